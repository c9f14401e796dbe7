package screenshot

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/fragment"
	"github.com/mines/mines/internal/text"
)

// Correct sets a cell to what the user says that it is, which ends any doubt about it.
func (r *Reading) Correct(c mines.Cell, tile mines.Tile) (err error) {
	size := r.Position.Size()
	if !size.Contains(c) {
		return fmt.Errorf("cell %v is outside the %v board that was read", c, size)
	}
	tiles := r.Position.AppendTiles(nil)
	tiles[size.Index(c)] = tile
	r.Doubts = slices.DeleteFunc(r.Doubts, func(doubt mines.Cell) bool { return doubt == c })
	r.Position, err = mines.NewPosition(size, mines.UnknownMines, tiles)
	return err
}

// DoubtError names the cells in doubt, if there are any.
func (r *Reading) DoubtError() error {
	const mostNamed = 8
	if len(r.Doubts) == 0 {
		return nil
	}
	return fmt.Errorf("cannot tell what is in %s", text.List(r.Doubts, "and", mostNamed))
}

// CutError names the sides that are cut through their cells, unless the board is known to go on there.
func (r *Reading) CutError(open fragment.Sides) error {
	if r.Cut&^open == 0 {
		return nil
	}
	return fmt.Errorf("the board is cut through its cells at the %s", text.List(r.Cut.Names(), "and", 4))
}
