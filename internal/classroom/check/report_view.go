package check

import (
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
