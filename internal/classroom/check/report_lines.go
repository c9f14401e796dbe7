package check

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines/internal/text"
)

// The extent of a view of lines.
const (
	linesAround = 2
	lineWidth   = 28
)

// linesView shows the lines round a place in each output, with their white space.
func (t *trial) linesView(want, got place) (view, error) {
	above := min(linesAround, want.line, got.line)
	left := max(0, min(want.col, got.col)-lineWidth*3/4)
	expected := excerpt{corner: place{want.line - above, left}, height: above + 1 + linesAround}
	found := excerpt{corner: place{got.line - above, left}, height: expected.height}
	if err := t.readExpected(&expected); err != nil {
		return view{}, err
	}
	err := t.readFound(&found)
	return view{expected: expected.column("expected", want.line, green), found: found.column("found", got.line, red)}, err
}

// column returns the lines with their numbers, and points to one.
func (e *excerpt) column(title string, marked int, style string) []string {
	digits := len(fmt.Sprint(e.corner.line + e.height))
	column := []string{strings.Repeat(" ", digits+4) + paint(bold, title)}
	rows := min(len(e.lines)+1, e.height) // one more says where the text ends
	if e.cut {
		rows = len(e.lines)
	}
	for i := range rows {
		number, line := fmt.Sprintf("%*d", digits, e.corner.line+i+1), "(end of output)"
		if i < len(e.lines) {
			line = e.visible(i)
		} else {
			number = strings.Repeat(" ", digits)
		}
		if e.corner.line+i == marked {
			column = append(column, paint(style, "> "+number+"  "+line))
		} else {
			column = append(column, "  "+paint(faint, number)+"  "+line)
		}
	}
	return column
}

// visible returns a line with "·" for each space and "¶" for its end.
func (e *excerpt) visible(i int) string {
	line := text.Printable(strings.NewReplacer(" ", "·", "\u00a0", "°").Replace(e.lines[i]))
	if i < e.ended {
		line += "¶"
	}
	if e.corner.col > 0 && e.lines[i] != "" {
		line = "…" + line
	}
	return ansi.Truncate(line, lineWidth+2, "…")
}
