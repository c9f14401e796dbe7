package report

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/text"
)

// showLines draws the lines round a place in each output, with their white space.
func showLines(caption string, pair compare.LinePair) sideBySide {
	return sideBySide{caption, lineColumn(pair.Expected, "expected", green), lineColumn(pair.Found, "found", red)}
}

// lineColumn returns the lines with their numbers, and points to one.
func lineColumn(l compare.Lines, title, style string) []string {
	digits := len(fmt.Sprint(l.First + l.Height))
	column := []string{strings.Repeat(" ", digits+4) + paint(bold, title)}
	rows := min(len(l.Text)+1, l.Height) // one more says where the text ends
	if l.Endless {
		rows = len(l.Text)
	}
	for i := range rows {
		number, line := fmt.Sprintf("%*d", digits, l.First+i+1), "(end of output)"
		if i < len(l.Text) {
			line = visible(l, i)
		} else {
			number = strings.Repeat(" ", digits)
		}
		if l.First+i == l.Marked {
			column = append(column, paint(style, "> "+number+"  "+line))
		} else {
			column = append(column, "  "+paint(faint, number)+"  "+line)
		}
	}
	return column
}

// visible returns a line with "·" for each space and "¶" for its end.
func visible(l compare.Lines, i int) string {
	line := text.Printable(strings.NewReplacer(" ", "·", "\u00a0", "°").Replace(l.Text[i]))
	if i < l.Ended {
		line += "¶"
	}
	if l.Indented && l.Text[i] != "" {
		line = "…" + line
	}
	return ansi.Truncate(line, compare.LineWidth+2, "…")
}
