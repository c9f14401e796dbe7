// Package formats reads and writes boards and game codes as text
// and bytes. docs/formats.md describes the formats.
package formats

import (
	"fmt"

	"github.com/mines/mines"
)

// A Puzzle is a board and, if it has one, the cell to open first. A start that
// was read is always safe.
type Puzzle struct {
	Board mines.Board
	Start *mines.Cell
}

// safeStart returns the start, or nil where an unprotected first click has
// fallen on a mine, as that is no start to pass on.
func (p Puzzle) safeStart() *mines.Cell {
	if p.Start != nil && p.Board.Size().Contains(*p.Start) && p.Board.IsMine(*p.Start) {
		return nil
	}
	return p.Start
}

func newPuzzle(size mines.Size, cells []mines.Cell, start *mines.Cell) (Puzzle, error) {
	b, err := mines.NewBoard(size, cells)
	if err != nil {
		return Puzzle{}, err
	}
	return startingAt(b, start)
}

func startingAt(b mines.Board, start *mines.Cell) (Puzzle, error) {
	switch {
	case start == nil:
	case !b.Size().Contains(*start):
		return Puzzle{}, fmt.Errorf("the start %v is outside the %v board", *start, b.Size())
	case b.IsMine(*start):
		return Puzzle{}, fmt.Errorf("the start %v is a mine", *start)
	}
	return Puzzle{b, start}, nil
}
