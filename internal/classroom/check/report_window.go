package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mines/mines"
)

// The most of a board that is shown: two windows fit in 80 columns.
const (
	windowRows = 16
	windowCols = 10
)

// A window is the same part of a board in both outputs, as rows of entries.
type window struct {
	corner          mines.Cell
	expected, found [][]string
	line            int // of the first found row in the output, from 0
}

// wrongCell returns the cell at which the comparison stopped, if that was at one.
func (t *trial) wrongCell() (mines.Cell, bool) {
	s, at := &t.survey, t.comparison.difference()
	if s.style.spaced() {
		at.col /= 2
	}
	c := cell(at.line-s.wrongLine, at.col)
	return c, s.wrongAt > 0 && s.wrong.size.Contains(c)
}

// windowAt reads the part of the wrong board that lies round a cell.
func (t *trial) windowAt(c mines.Cell) (window, error) {
	s := &t.survey
	size := mines.Size{Rows: min(s.wrong.size.Rows, windowRows), Cols: min(s.wrong.size.Cols, windowCols)}
	w := window{corner: cell(
		min(max(c.Row-windowRows/3, 0), s.wrong.size.Rows-size.Rows),
		min(max(c.Col-windowCols/3, 0), s.wrong.size.Cols-size.Cols))}

	// Comparing all that lies above the window finds its place in the output.
	above := t.newComparer()
	expected := excerpt{corner: place{s.wrongLine + w.corner.Row, w.corner.Col}, height: size.Rows, before: above}
	if s.style.spaced() {
		expected.corner.col *= 2
	}
	if err := t.readExpected(&expected); err != nil {
		return w, err
	}
	found := excerpt{corner: place{line: above.nextLine()}, height: 2 * windowRows}
	found.corner.col = t.foundColumn(w.corner.Col, c.Col)
	err := t.readFound(&found)
	w.line = found.corner.line

	width := windowCols + 1 // so that a row with an entry too many shows it
	if s.wrong.size.Cols > windowCols {
		width = windowCols
	}
	spread := 1
	if cols := len(itemOr(expected.lines, 0)); cols > 2 && len(itemOr(found.lines, 0)) >= 2*cols-1 {
		spread = 2
	}
	w.expected = t.entries(expected.lines, width, 1)
	w.found = t.entries(t.rowsOfBoard(found.lines, size), width, spread)
	return w, err
}

// foundColumn returns where a board's column lies in the output's lines. It goes
// by where the wrong one lies, as they may be indented or spaced out.
func (t *trial) foundColumn(col, wrongCol int) int {
	at := t.comparison.got.col
	if col == 0 || at < wrongCol || t.comparison.spacesAreCells {
		return col
	}
	return at - (wrongCol-col)*(at/wrongCol)
}

// nextLine returns the line of the output that answers to the next expected one.
func (c *comparer) nextLine() int {
	if c.spacesAreCells {
		return c.got.from.line + c.want.gap.breaks
	}
	c.next()
	return c.got.line
}

// rowsOfBoard returns those of the lines that belong to the board that they start.
func (t *trial) rowsOfBoard(lines []string, size mines.Size) []string {
	if t.comparison.spacesAreCells {
		return lines[:min(len(lines), size.Rows)]
	}
	isBlank := func(line string) bool { return strings.TrimSpace(line) == "" }
	if size.Rows > 2 && len(lines) > 3 && isBlank(lines[1]) && isBlank(lines[3]) { // double-spaced
		lines = slices.DeleteFunc(lines, isBlank)
	}
	endsBoard := func(line string) bool { return isBlank(line) || strings.Contains(line, " #") }
	if end := slices.IndexFunc(lines, endsBoard); end >= 0 {
		lines = lines[:end]
	}
	// Further rows may be the next board's, unless the board has another shape.
	if len(lines) > 0 && len(splitEntries(lines[0])) < size.Cols {
		size.Rows = windowRows
	}
	return lines[:min(len(lines), size.Rows)]
}

// entries splits lines into rows of at most width entries.
func (t *trial) entries(lines []string, width, spread int) [][]string {
	rows := make([][]string, len(lines))
	for i, line := range lines {
		row := splitEntries(line)
		if t.comparison.spacesAreCells {
			row = splitCells(line, min(t.survey.wrong.size.Cols, width), spread)
		}
		rows[i] = row[:min(len(row), width)]
	}
	return rows
}

// splitCells splits a row whose spaces are cells, and puts back any that were trimmed.
func splitCells(line string, cols, spread int) (cells []string) {
	for group := range slices.Chunk([]rune(strings.TrimRight(line, " ")), spread) {
		cells = append(cells, string(group[0]))
	}
	return append(cells, slices.Repeat([]string{" "}, max(0, cols-len(cells)))...)
}

// splitEntries splits a row at its spaces if it has them, and else into characters.
func splitEntries(line string) []string {
	words := strings.Fields(line)
	chars := strings.Split(strings.Join(words, ""), "")
	if len(words) > 1 && 3*len(words) > len(chars) {
		return words
	}
	return chars
}

// hasWords reports whether the program printed a message among the rows.
func (w window) hasWords() bool {
	found := strings.Join(slices.Concat(w.found...), "")
	return strings.ContainsFunc(found, func(char rune) bool {
		return unicode.IsLower(char) && char != 'm' && char != 'x' // those may be meant for mines
	})
}

func (w window) at(c mines.Cell) (expected, found string) {
	return itemOr(itemOr(w.expected, c.Row), c.Col), itemOr(itemOr(w.found, c.Row), c.Col)
}

// firstDifference returns the first cell that differs, counted from the corner.
func (w window) firstDifference() (mines.Cell, bool) {
	for row := range max(len(w.expected), len(w.found)) {
		for col := range windowCols + 1 {
			if expected, found := w.at(cell(row, col)); expected != found {
				return cell(row, col), true
			}
		}
	}
	return mines.Cell{}, false
}
