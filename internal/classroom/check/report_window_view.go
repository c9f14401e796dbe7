package check

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines/internal/text"
)

func (w window) view(caption string, origin int) view {
	return view{caption, w.column("expected", w.expected, origin, green), w.column("found", w.found, origin, red)}
}

// column draws one side, with its rows and columns labelled and the entries
// that differ in brackets.
func (w window) column(title string, rows [][]string, origin int, style string) []string {
	digits, width, cols := len(fmt.Sprint(w.corner.Row+len(rows)-1+origin)), 1, 0
	for _, row := range rows {
		cols = max(cols, len(row))
		for _, entry := range row {
			width = max(width, ansi.StringWidth(shown(entry)))
		}
	}
	margin := strings.Repeat(" ", digits+2)
	column := []string{margin + " " + paint(bold, title), margin + paint(faint, ruler(w.corner.Col+origin, cols, width+2))}
	for r, row := range rows {
		var line strings.Builder
		line.WriteString(paint(faint, fmt.Sprintf(" %*d ", digits, w.corner.Row+r+origin)))
		for c, entry := range row {
			if expected, found := w.at(cell(r, c)); expected != found {
				line.WriteString(paint(style, fmt.Sprintf("[%*s]", width, shown(entry))))
			} else {
				fmt.Fprintf(&line, " %*s ", width, shown(entry))
			}
		}
		column = append(column, line.String())
	}
	if len(rows) == 0 {
		column[1] = margin + " (nothing)"
	}
	return column
}

func shown(entry string) string { return ansi.Truncate(text.Printable(entry), 4, "…") }

// ruler returns the labels of as many columns as have room for one.
func ruler(first, cols, pitch int) string {
	var labels string
	for col := range cols {
		label := fmt.Sprint(first + col)
		start := max(0, (col+1)*pitch-2-len(label)/2)
		if col == 0 || start > len(labels) {
			labels += strings.Repeat(" ", start-len(labels)) + label
		}
	}
	return labels
}
