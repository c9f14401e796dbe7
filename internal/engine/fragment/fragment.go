// Package fragment analyses a part of a larger board, and proves only what
// holds whatever lies beyond it.
//
// A clue sees one cell far. So the fragment gets a line of covered cells along
// each open side, and no mine total: every way to fill those cells stands for
// some larger board, and every larger board fills them in some way.
//
// All cells that go in and out count from the fragment's own top left. A proof
// may name cells just outside it, such as (-1,2).
package fragment

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/prove"
)

// An Analysis is what a fragment proves about its own cells.
type Analysis struct {
	Odds   *count.Odds  // never Known, as odds depend on the rest of the board
	Proofs []prove.Step // if they were asked for
}

// Analyze analyses p, whose mine total it does not use. If no board can hold
// the fragment, the error is a [*count.ContradictionError].
func Analyze(ctx context.Context, p mines.Position, open Sides, withProofs bool) (Analysis, error) {
	whole, corner, err := surround(p, open)
	if err != nil {
		return Analysis{}, err
	}
	var steps []prove.Step
	odds, err := new(count.Counter).Analyze(ctx, whole)
	if err == nil && withProofs {
		steps, err = prove.Explain(ctx, whole, odds)
	}
	if clash, ok := errors.AsType[*count.ContradictionError](err); ok {
		return Analysis{}, &count.ContradictionError{Clues: shift(corner).cells(clash.Clues)}
	} else if err != nil {
		return Analysis{}, err
	}
	return Analysis{odds.Crop(corner, p.Size()), stepsAbout(p.Size(), shift(corner).steps(steps))}, nil
}

// surround returns p with covered cells along its open sides, and where in that
// position p starts.
func surround(p mines.Position, open Sides) (whole mines.Position, corner mines.Cell, err error) {
	corner = mines.Cell{Row: open.count(Top), Col: open.count(Left)}
	size := mines.Size{Rows: p.Size().Rows + open.count(Top|Bottom), Cols: p.Size().Cols + open.count(Left|Right)}
	if size.Validate() != nil {
		return whole, corner, fmt.Errorf("a %v fragment is too large: with a cell beyond each open side, the limit is %d a side", p.Size(), mines.MaxSide)
	}
	tiles := slices.Repeat([]mines.Tile{mines.Covered}, size.Area())
	for c := range p.Size().Cells() {
		tiles[size.Index(mines.Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col})] = p.Tile(c)
	}
	whole, err = mines.NewPosition(size, mines.UnknownMines, tiles)
	return whole, corner, err
}
