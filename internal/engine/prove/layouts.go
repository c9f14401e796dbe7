package prove

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/mines/mines"
)

// ErrNoLayouts says that [TwoLayouts] has nothing to show: the cell is open or
// certain, or the search ran into its work limit.
var ErrNoLayouts = errors.New("found no two layouts that differ at the cell")

// TwoLayouts shows that c needs a guess. Both boards fit p and are much alike,
// but c is a mine only in the second. The odds must be those of p.
func TwoLayouts(ctx context.Context, p mines.Position, odds Odds, c mines.Cell) (safe, mined mines.Board, err error) {
	if !p.Size().Contains(c) || p.Tile(c).IsOpen() || odds.IsSafe(c) || odds.IsMine(c) {
		return safe, mined, ErrNoLayouts
	}
	v := newProver(ctx, p, odds)
	safe, ok := v.layout(v.index(c), false, func(c mines.Cell) bool { return odds.Probability(c) > 0.5 })
	if ok {
		mined, ok = v.layout(v.index(c), true, safe.IsMine)
	}
	if !ok {
		return mines.Board{}, mines.Board{}, cmp.Or(ctx.Err(), ErrNoLayouts)
	}
	return safe, mined, nil
}

// A layoutSearch decides the cells beside clues, one after another.
type layoutSearch struct {
	*prover
	order    []int
	likely   func(mines.Cell) bool // whether to try a mine first
	interior []int                 // the undecided cells that touch no clue
}

// layout returns a board that fits the position and has or lacks a mine at one cell.
func (v *prover) layout(at int, mine bool, likely func(mines.Cell) bool) (mines.Board, bool) {
	defer v.undo(0)
	v.apply(supposition(at, mine))
	for _, certain := range v.unproved(v.odds) {
		v.apply(supposition(certain, v.odds.IsMine(v.cell(certain))))
	}
	if v.propagate(everyClue, func() bool { return false }) != nil {
		return mines.Board{}, false
	}
	s := layoutSearch{prover: v, likely: likely}
	// Cells that share clues stay together, so that a dead end is soon mended.
	listed := make([]bool, len(v.grid))
	for from := range v.grid {
		if !v.undecided(from) || listed[from] {
			continue
		}
		if !v.touchesClue(from) {
			s.interior = append(s.interior, from)
			continue
		}
		for _, clue := range v.cluesFrom(from, len(v.clues)) {
			for _, n := range v.block(clue) {
				if v.undecided(n) && !listed[n] {
					listed[n], s.order = true, append(s.order, n)
				}
			}
		}
	}
	v.work = workInAll + 100*len(s.order)
	if !s.extend(0, v.minesSince(0), len(s.order)) {
		return mines.Board{}, false
	}
	return s.board(), true
}

func (v *prover) touchesClue(at int) bool {
	for _, n := range v.block(at) {
		if v.grid[n].clue {
			return true
		}
	}
	return false
}

func (v *prover) minesSince(from int) (n int) {
	for _, at := range v.appendDecidedSince(nil, from) {
		if v.grid[at].mine {
			n++
		}
	}
	return n
}

// extend decides order[next:], of which unknown are undecided, given the mines placed so far.
func (s layoutSearch) extend(next, placed, unknown int) bool {
	if total := s.position.Mines(); total != mines.UnknownMines && (placed > total || placed+unknown+len(s.interior) < total) {
		return false
	}
	if unknown == 0 {
		return true
	}
	for !s.undecided(s.order[next]) {
		next++
	}
	at, start := s.order[next], len(s.trail)
	first := s.likely(s.cell(at))
	for _, mine := range []bool{first, !first} {
		if s.work < 0 || s.ctx.Err() != nil {
			return false
		}
		s.apply(supposition(at, mine))
		if s.propagate(start, func() bool { return false }) == nil &&
			s.extend(next+1, placed+s.minesSince(start), unknown-len(s.appendDecidedSince(nil, start))) {
			return true
		}
		s.undo(start)
	}
	return false
}

// board adds the rest of the total to the mines on the trail, on likely cells first.
func (s layoutSearch) board() mines.Board {
	var cells []mines.Cell
	for at, state := range s.grid {
		if state.by != 0 && state.mine {
			cells = append(cells, s.cell(at))
		}
	}
	for _, likely := range []bool{true, false} {
		spots := slices.DeleteFunc(slices.Clone(s.interior), func(at int) bool { return s.likely(s.cell(at)) != likely })
		for i, count := 0, min(len(spots), s.position.Mines()-len(cells)); i < count; i++ {
			cells = append(cells, s.cell(spots[int64(i)*int64(len(spots))/int64(count)])) // spread out, as on a real board
		}
	}
	board, _ := mines.NewBoard(s.position.Size(), cells) // the cells are distinct and on the board
	return board
}
