package hint

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// lineWidth is the column at which prose is wrapped.
const lineWidth = 80

// Odds returns the heat map and the findings of a position.
func Odds(ctx context.Context, p mines.Position, colour bool) (string, error) {
	odds, err := solve.Analyze(ctx, p)
	if err != nil {
		return "", err
	}
	return heatMap(p, odds, colour) + "\n" + findings(p, odds), nil
}

// heatMap returns the lines of a position with each covered cell's chance of a
// mine, and a key. Colour adds nothing that the characters do not say.
func heatMap(p mines.Position, odds *solve.Odds, colour bool) string {
	size := p.Size()
	labelWidth, width := len(strconv.Itoa(size.Rows-1)), len(strconv.Itoa(size.Cols-1))
	entries := make([]string, 0, size.Area())
	used := map[byte]bool{}
	for c := range size.Cells() {
		entry := heatEntry(p.Tile(c), odds.Probability(c))
		entries, width = append(entries, entry), max(width, len(entry))
		if len(entry) > 1 && entry[len(entry)-1] == 'F' {
			used['f'] = true
		} else {
			used[entry[len(entry)-1]] = true
		}
	}
	var b strings.Builder
	b.WriteString(strings.Repeat(" ", labelWidth+1))
	for col := range size.Cols {
		fmt.Fprintf(&b, " %*d", width, col)
	}
	for c := range size.Cells() {
		if c.Col == 0 {
			fmt.Fprintf(&b, "\n%*d ", labelWidth, c.Row)
		}
		if entry := entries[size.Index(c)]; colour && !p.Tile(c).IsOpen() && !math.IsNaN(odds.Probability(c)) {
			fmt.Fprintf(&b, " \x1b[38;5;16;48;5;%dm%*s\x1b[m", heatColour(odds.Probability(c)), width, entry)
		} else {
			fmt.Fprintf(&b, " %*s", width, entry)
		}
	}
	return b.String() + "\n" + heatKey(used)
}

func heatEntry(tile mines.Tile, risk float64) string {
	flagged := tile == mines.Flagged
	switch {
	case tile.IsOpen():
		return ".12345678"[tile : tile+1]
	case risk == 0 && flagged:
		return "!"
	case risk == 0:
		return "S"
	case risk == 1 && flagged:
		return "F"
	case risk == 1:
		return "M"
	case math.IsNaN(risk) && flagged:
		return "?F"
	case math.IsNaN(risk):
		return "?"
	case flagged:
		return Hundredths(risk) + "F"
	}
	return Percent(risk)
}

// heatKey explains the entries that end in the used characters; 'f' stands for
// a flag that is not settled.
func heatKey(used map[byte]bool) string {
	var meanings []string
	for i, meaning := range []string{
		"% chance of a mine", "S safe (0%)", "M mine (100%)", "F right flag", "! wrong flag", "? not known", "nF flag with an n% chance",
	} {
		if used["%SMF!?f"[i]] {
			meanings = append(meanings, meaning)
		}
	}
	if meanings == nil {
		return ""
	}
	return "\n" + text.Wrap("Key: "+strings.Join(meanings, ", "), lineWidth, "  ")
}

// heatColour returns one of a terminal's 256 colours: green for safe, then
// from pale yellow to red.
func heatColour(risk float64) int {
	switch risk {
	case 0:
		return 114
	case 1:
		return 196
	}
	return [...]int{230, 229, 228, 222, 221, 215, 215, 209, 209, 203}[min(int(10*risk), 9)]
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
