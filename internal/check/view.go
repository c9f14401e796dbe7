package check

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines/internal/text"
)

// The styles of a report. It is composed in colour, which is stripped where it
// is not wanted; the program's own text is made printable first.
const (
	bold  = "\x1b[1m"
	faint = "\x1b[2m"
	green = "\x1b[1;32m"
	red   = "\x1b[1;31m"
)

func paint(style, s string) string { return style + s + ansi.ResetStyle }

// A view shows part of the right output beside the program's.
type view struct {
	caption         string
	expected, found []string
}

func (v view) String() string {
	var b strings.Builder
	if v.caption != "" {
		b.WriteString(v.caption + "\n")
	}
	width := 0
	for _, line := range v.expected {
		width = max(width, ansi.StringWidth(line))
	}
	for i := range max(len(v.expected), len(v.found)) {
		line := itemOr(v.expected, i)
		if found := itemOr(v.found, i); found != "" {
			line += strings.Repeat(" ", width+3-ansi.StringWidth(line)) + found
		}
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return b.String()
}

// itemOr returns an item, or the zero value past the last.
func itemOr[T any](items []T, i int) (item T) {
	if i < len(items) {
		return items[i]
	}
	return item
}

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
	for i := range min(len(e.lines)+1, e.height) {
		number, line := fmt.Sprintf("%*d", digits, e.corner.line+i+1), "(end of output)"
		if i < len(e.lines) {
			line = e.visible(i)
		} else if e.cut {
			break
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

// quote names a character of an output.
func quote(char rune) string {
	if char == ' ' {
		return "a space"
	}
	return quoteText(string(char))
}

func quoteText(s string) string {
	const longest = 40
	if utf8.RuneCountInString(s) > longest {
		s = string([]rune(s)[:longest]) + "…"
	}
	return `"` + text.Printable(s) + `"`
}
