package compare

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

// A Window is the same part of a board in both outputs, as rows of entries.
type Window struct {
	Corner          mines.Cell // on the board
	First           mines.Cell // the first cell that differs, counted from the corner
	Expected, Found [][]string
	Line            int  // of the first found row in the output, from 0
	Partial         bool // the board is larger
}

// WrongWindow returns the part of the wrong board round the first wrong cell,
// or nil if what is wrong is not a cell.
func (c *Comparison) WrongWindow() (*Window, error) {
	at, _, ok := c.WrongCell()
	if !ok || c.lineRunsOn(at) {
		return nil, nil
	}
	w, err := c.windowAt(at)
	if err != nil {
		return nil, err
	}
	if w.First, ok = w.firstDifference(); !ok || w.hasWords() || w.hasExtraRow() && !c.EndsEarly() {
		return nil, nil
	}
	return &w, nil
}

// lineRunsOn reports whether what stands in place of a cell is in the line
// above its board.
func (c *Comparison) lineRunsOn(at mines.Cell) bool {
	return at == cell(0, 0) && c.stopped.got.gap.breaks == 0 && c.stopped.want.gap.breaks > 0
}

// windowAt reads the part of the wrong board that lies round a cell.
func (c *Comparison) windowAt(at mines.Cell) (Window, error) {
	s := &c.Input
	size := mines.Size{Rows: min(s.WrongBoard.Size.Rows, windowRows), Cols: min(s.WrongBoard.Size.Cols, windowCols)}
	w := Window{Partial: size != s.WrongBoard.Size, Corner: cell(
		min(max(at.Row-windowRows/3, 0), s.WrongBoard.Size.Rows-size.Rows),
		min(max(at.Col-windowCols/3, 0), s.WrongBoard.Size.Cols-size.Cols))}

	// Comparing all that lies above the window finds its place in the output.
	above := c.newComparer()
	expected := excerpt{corner: place{s.wrongLine + w.Corner.Row, w.Corner.Col}, height: size.Rows, before: above}
	if s.Style.Spaced() {
		expected.corner.col *= 2
	}
	if err := c.readExpected(&expected); err != nil {
		return w, err
	}
	found := excerpt{corner: place{line: above.nextLine()}, height: 2 * windowRows}
	found.corner.col = c.foundColumn(w.Corner.Col, at.Col)
	err := c.readFound(&found)
	w.Line = found.corner.line

	width := windowCols + 1 // so that a row with an entry too many shows it
	if s.WrongBoard.Size.Cols > windowCols {
		width = windowCols
	}
	spread := 1
	if cols := len(itemOr(expected.lines, 0)); cols > 2 && len(itemOr(found.lines, 0)) >= 2*cols-1 {
		spread = 2
	}
	w.Expected = c.entries(expected.lines, width, 1)
	w.Found = c.entries(c.rowsOfBoard(found.lines, size), width, spread)
	return w, err
}

// foundColumn returns where a board's column lies in the output's lines. It goes
// by where the wrong one lies, as they may be indented or spaced out.
func (c *Comparison) foundColumn(col, wrongCol int) int {
	at := c.stopped.got.col
	if col == 0 || at < wrongCol || c.stopped.spacesAreCells {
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
func (c *Comparison) rowsOfBoard(lines []string, size mines.Size) []string {
	if c.stopped.spacesAreCells {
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
func (c *Comparison) entries(lines []string, width, spread int) [][]string {
	rows := make([][]string, len(lines))
	for i, line := range lines {
		row := splitEntries(line)
		if words := strings.Fields(line); len(words) > 1 && len(words) == c.Input.WrongBoard.Size.Cols {
			row = words // however long they are
		}
		if c.stopped.spacesAreCells {
			row = splitCells(line, min(c.Input.WrongBoard.Size.Cols, width), spread)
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

// hasExtraRow reports whether the first wrong row is a line of another length
// that stands before the right row, as a debugging line does.
func (w Window) hasExtraRow() bool {
	row := w.First.Row
	expected := itemOr(w.Expected, row)
	return len(itemOr(w.Found, row)) != len(expected) && len(expected) > 0 && slices.Equal(itemOr(w.Found, row+1), expected)
}

// hasWords reports whether the program printed a message among the rows.
func (w Window) hasWords() bool {
	found := strings.Join(slices.Concat(w.Found...), "")
	return strings.ContainsFunc(found, func(char rune) bool {
		return unicode.IsLower(char) && char != 'm' && char != 'x' // those may be meant for mines
	})
}

// At returns both entries of a cell that is counted from the corner; "" for one that is missing.
func (w Window) At(c mines.Cell) (expected, found string) {
	return itemOr(itemOr(w.Expected, c.Row), c.Col), itemOr(itemOr(w.Found, c.Row), c.Col)
}

// firstDifference returns the first cell that differs, counted from the corner.
func (w Window) firstDifference() (mines.Cell, bool) {
	for row := range max(len(w.Expected), len(w.Found)) {
		for col := range windowCols + 1 {
			if expected, found := w.At(cell(row, col)); expected != found {
				return cell(row, col), true
			}
		}
	}
	return mines.Cell{}, false
}

// itemOr returns an item, or the zero value past the last.
func itemOr[T any](items []T, i int) (item T) {
	if i < len(items) {
		return items[i]
	}
	return item
}
