package hint

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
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
	return heatMap(p, odds, Page{Colour: colour}) + findings(p, odds, Caveat(odds)), nil
}

// WriteText writes the report for a person to read.
func (r *Report) WriteText(w io.Writer, page Page) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
	caveat, lacksTotal := r.Caveat(), r.Position.Mines() == mines.UnknownMines && r.Open == 0
	if lacksTotal {
		caveat += ". If the board goes on, name those sides with --open"
	}
	fmt.Fprint(out, r.Title())
	if r.Assumed {
		fmt.Fprint(out, " (assumed to be a whole board; set another total with --mines)")
	} else if lacksTotal {
		fmt.Fprint(out, " (give it with --mines)")
	}
	fmt.Fprint(out, "\n\n", heatMap(r.Position, r.Odds, page), findings(r.Position, r.Odds, caveat))
	if r.Move != nil {
		fmt.Fprint(out, text.Wrap("Move: open "+Move(*r.Move).Text, lineWidth, "  "))
	} else if r.NoMove {
		fmt.Fprint(out, "Move: none, as every covered cell is a mine.\n")
	}
	if r.Answer == nil {
		fmt.Fprint(out, r.table())
	}
	if len(r.Proofs) > 0 {
		fmt.Fprint(out, "\nProofs:\n")
		writeProofs(out, r.Proofs)
	}
	if r.Answer != nil {
		fmt.Fprint(out, "\n", r.Answer.List(), "\n")
	} else if r.Layouts != nil {
		fmt.Fprint(out, "\n", layoutsText(r.Position, r.Move.Cell, r.Layouts[0], r.Layouts[1]))
	}
	return out.Flush()
}

// findings returns lines that list the safe cells, the mines that have no flag
// yet and the wrong flags, and then the caveat.
func findings(p mines.Position, odds *solve.Odds, caveat string) string {
	names := func(cells []mines.Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }
	list := func(heading, cells string) string {
		return text.Wrap(heading+": "+cmp.Or(cells, "none proved"), lineWidth, "  ")
	}
	mined := odds.Mined()
	unflagged := slices.DeleteFunc(slices.Clone(mined), func(c mines.Cell) bool { return p.Tile(c) == mines.Flagged })
	found := names(unflagged)
	if flagged := len(mined) - len(unflagged); flagged > 0 {
		found = strings.TrimPrefix(fmt.Sprintf("%s, and %d already flagged", found, flagged), ", and ")
	}
	s := list("Safe", names(odds.Safe())) + list("Mines", found)
	if wrong := WrongFlags(p, odds); len(wrong) > 0 {
		s += list("Wrong flags", names(wrong))
	}
	if caveat != "" {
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
