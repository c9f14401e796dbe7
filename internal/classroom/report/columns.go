package report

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

// A sideBySide shows part of the right output beside the program's.
type sideBySide struct {
	caption         string
	expected, found []string
}

func (v sideBySide) String() string {
	var b strings.Builder
	if v.caption != "" {
		b.WriteString(v.caption + "\n")
	}
	width := 0
	for _, line := range v.expected {
		width = max(width, ansi.StringWidth(line))
	}
	for i := range max(len(v.expected), len(v.found)) {
		var line string
		if i < len(v.expected) {
			line = v.expected[i]
		}
		if i < len(v.found) {
			line += strings.Repeat(" ", width+3-ansi.StringWidth(line)) + v.found[i]
		}
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return b.String()
}

func quoteText(s string) string {
	const longest = 40
	if utf8.RuneCountInString(s) > longest {
		s = string([]rune(s)[:longest]) + "…"
	}
	return `"` + text.Printable(s) + `"`
}
