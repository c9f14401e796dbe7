package hint

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// lineWidth is the column at which prose is wrapped.
const lineWidth = 80

// A Page says what text may look like.
type Page struct {
	Colour bool
	Width  int // the columns that a heat map may take; 0 for as many as prose has
}

// Odds returns the heat map and the findings of a position.
func Odds(ctx context.Context, p mines.Position, colour bool) (string, error) {
	odds, err := solve.Analyze(ctx, p)
	if err != nil {
		return "", err
	}
	return heatMap(p, odds, Page{Colour: colour}) + findings(p, odds), nil
}

// WriteText writes the report for a person to read.
func (r *Report) WriteText(w io.Writer, page Page) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
	fmt.Fprint(out, r.Title())
	if r.Assumed {
		fmt.Fprint(out, " (assumed from the size; set another total with --mines)")
	} else if r.Position.Mines() == mines.UnknownMines {
		fmt.Fprint(out, " (give it with --mines)")
	}
	fmt.Fprint(out, "\n\n", heatMap(r.Position, r.Odds, page), findings(r.Position, r.Odds))
	if r.Move != nil {
		fmt.Fprint(out, text.Wrap("Move: open "+Move(*r.Move).Text, lineWidth, "  "))
	} else if r.NoMove {
		fmt.Fprint(out, "Move: none, as every covered cell is a mine.\n")
	}
	if len(r.Proofs) > 0 {
		fmt.Fprint(out, "\nProofs:\n")
		writeProofs(out, r.Proofs)
	}
	if r.Layouts != nil {
		fmt.Fprint(out, "\n", layoutsText(r.Position, r.Move.Cell, r.Layouts[0], r.Layouts[1]))
	}
	return out.Flush()
}

// findings returns lines that list every safe cell, mine and wrong flag, and
// say so if the odds are not known.
func findings(p mines.Position, odds *solve.Odds) string {
	list := func(heading string, cells []mines.Cell) string {
		line := fmt.Sprintf("%s: %s", heading, strings.Trim(fmt.Sprint(cells), "[]"))
		if len(cells) == 0 {
			line += "none proved"
		}
		return text.Wrap(line, lineWidth, "  ")
	}
	s := list("Safe", odds.Safe()) + list("Mines", odds.Mined())
	if wrong := WrongFlags(p, odds); len(wrong) > 0 {
		s += list("Wrong flags", wrong)
	}
	if caveat := Caveat(odds); caveat != "" {
		s += text.Wrap("Note: "+caveat+".", lineWidth, "  ")
	}
	return s
}

// Caveat says why the odds are not known, or returns "" if they are.
func Caveat(odds *solve.Odds) string {
	switch {
	case odds.Partial():
		return "the answer is partial, as the position is past the work limit: the cells listed are proved, but there may be more"
	case !odds.Known():
		return "odds need the mine total; this is what the clues alone prove"
	}
	return ""
}
