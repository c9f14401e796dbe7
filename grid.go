package mines

import (
	"encoding/json"
	"fmt"
	"iter"
)

// MaxSide is the most rows or columns that a board or a position may have.
const MaxSide = 1000

// A Cell is a place on a board. Rows and columns count from 0 at the top left.
type Cell struct{ Row, Col int }

// String returns the cell as "(row,col)".
func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row, c.Col) }

// MarshalJSON writes the cell as [row, col].
func (c Cell) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", c.Row, c.Col), nil
}

// UnmarshalJSON reads a cell written as [row, col].
func (c *Cell) UnmarshalJSON(data []byte) error {
	var pair []*int // pointers, so that a null is not taken for a 0
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 || pair[0] == nil || pair[1] == nil {
		return fmt.Errorf("found %.40q, expected a cell as [row, col]", data)
	}
	*c = Cell{*pair[0], *pair[1]}
	return nil
}

// A Size is the shape of a board.
type Size struct{ Rows, Cols int }

// String returns the size as "ROWSxCOLS".
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// Validate returns an error if no board can have this size.
func (s Size) Validate() error {
	if s.Rows < 1 || s.Cols < 1 || s.Rows > MaxSide || s.Cols > MaxSide {
		return fmt.Errorf("a board cannot be %v: rows and columns must each be 1 to %d", s, MaxSide)
	}
	return nil
}

// Area returns the number of cells.
func (s Size) Area() int { return s.Rows * s.Cols }

// Contains reports whether c is on the board.
func (s Size) Contains(c Cell) bool {
	return 0 <= c.Row && c.Row < s.Rows && 0 <= c.Col && c.Col < s.Cols
}

// Index returns the place of c in row order.
func (s Size) Index(c Cell) int { return c.Row*s.Cols + c.Col }

// Cell is the inverse of [Size.Index].
func (s Size) Cell(index int) Cell { return Cell{index / s.Cols, index % s.Cols} }

// Cells yields every cell in row order.
func (s Size) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range s.Rows {
			for col := range s.Cols {
				if !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}

// Neighbours yields the up to eight cells that touch c, in row order.
func (s Size) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := max(c.Row-1, 0); row <= min(c.Row+1, s.Rows-1); row++ {
			for col := max(c.Col-1, 0); col <= min(c.Col+1, s.Cols-1); col++ {
				if n := (Cell{row, col}); n != c && !yield(n) {
					return
				}
			}
		}
	}
}

// draw returns a string for each row, with a character for each cell.
func (s Size) draw(char func(Cell) byte) []string {
	lines := make([]string, s.Rows)
	line := make([]byte, s.Cols)
	for row := range lines {
		for col := range line {
			line[col] = char(Cell{row, col})
		}
		lines[row] = string(line)
	}
	return lines
}

// drawnSize returns the size of a drawing with one character for each cell.
func drawnSize(lines []string) (Size, error) {
	size := Size{Rows: len(lines)}
	for row, line := range lines {
		width := len([]rune(line))
		if row == 0 {
			size.Cols = width
		} else if width != size.Cols {
			return Size{}, fmt.Errorf("row %d has %d cells, expected %d as in row 0", row, width, size.Cols)
		}
	}
	return size, size.Validate()
}
