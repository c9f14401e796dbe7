package mines

import (
	"fmt"
	"slices"
	"strings"
)

// A Board is where the mines lie. It never changes once made.
type Board struct {
	level Level
	cells []uint8 // at Size.Index: the count of adjacent mines, plus mineBit on a mine
}

const mineBit = 16

// NewBoard returns a board with a mine on each of the given cells, which must
// be distinct and on the board.
func NewBoard(size Size, mines []Cell) (Board, error) {
	if err := size.Validate(); err != nil {
		return Board{}, err
	}
	b := Board{Level{size, len(mines)}, make([]uint8, size.Area())}
	for _, c := range mines {
		if !size.Contains(c) {
			return Board{}, fmt.Errorf("mine %v is outside the %v board", c, size)
		}
		if b.IsMine(c) {
			return Board{}, fmt.Errorf("mine %v is listed twice", c)
		}
		b.cells[size.Index(c)] |= mineBit
		for n := range size.Neighbours(c) {
			b.cells[size.Index(n)]++
		}
	}
	return b, nil
}

// ParseBoard reads a board from its rows: '*' is a mine and '.' is safe.
func ParseBoard(rows ...string) (Board, error) {
	size, err := drawnSize(rows)
	if err != nil {
		return Board{}, err
	}
	var mines []Cell
	for row, line := range rows {
		for col, char := range line {
			switch char {
			case '*':
				mines = append(mines, Cell{row, col})
			case '.':
			default:
				return Board{}, fmt.Errorf("row %d, column %d: found %q, expected '*' or '.'", row, col, char)
			}
		}
	}
	return NewBoard(size, mines)
}

// Size returns the board's shape.
func (b Board) Size() Size { return b.level.Size }

// Level returns the board's shape and its number of mines.
func (b Board) Level() Level { return b.level }

// IsMine reports whether c, which must be on the board, holds a mine.
func (b Board) IsMine(c Cell) bool { return b.cells[b.level.Size.Index(c)] >= mineBit }

// Adjacent returns how many mines touch c, which must be on the board.
func (b Board) Adjacent(c Cell) int { return int(b.cells[b.level.Size.Index(c)] &^ mineBit) }

// Mines returns the cells that hold a mine, in row order.
func (b Board) Mines() []Cell {
	mines := make([]Cell, 0, b.level.Mines)
	for c := range b.Size().Cells() {
		if b.IsMine(c) {
			mines = append(mines, c)
		}
	}
	return mines
}

// Equal reports whether two boards have the same size and mines.
func (b Board) Equal(other Board) bool {
	return b.level == other.level && slices.Equal(b.cells, other.cells)
}

// Lines returns the board's rows as [ParseBoard] reads them.
func (b Board) Lines() []string {
	return b.Size().draw(func(c Cell) byte {
		if b.IsMine(c) {
			return '*'
		}
		return '.'
	})
}

// String returns the board's rows, one a line.
func (b Board) String() string { return strings.Join(b.Lines(), "\n") }
