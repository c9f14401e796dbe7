package report

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/text"
)

// showBoards draws the same part of a board from both outputs.
func showBoards(caption string, w *compare.Window, origin int) sideBySide {
	return sideBySide{caption, boardColumn(w, "expected", w.Expected, origin, green), boardColumn(w, "found", w.Found, origin, red)}
}

// boardColumn draws one side, with its rows and columns labelled and the entries
// that differ in brackets.
func boardColumn(w *compare.Window, title string, rows [][]string, origin int, style string) []string {
	digits, width, cols := len(fmt.Sprint(w.Corner.Row+len(rows)-1+origin)), 1, 0
	for _, row := range rows {
		cols = max(cols, len(row))
		for _, entry := range row {
			width = max(width, ansi.StringWidth(shown(entry)))
		}
	}
	margin := strings.Repeat(" ", digits+2)
	column := []string{margin + " " + paint(bold, title), margin + paint(faint, ruler(w.Corner.Col+origin, cols, width+2))}
	for r, row := range rows {
		var line strings.Builder
		line.WriteString(paint(faint, fmt.Sprintf(" %*d ", digits, w.Corner.Row+r+origin)))
		for c, entry := range row {
			if expected, found := w.At(mines.Cell{Row: r, Col: c}); expected != found {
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
