package prove

import (
	"context"
	"math/bits"
	"slices"

	"github.com/mines/mines"
)

// A prover reasons about a position as a player would, one deduction after
// another. It finds words for what the odds have already shown to be certain.
type prover struct {
	ctx      context.Context
	position mines.Position
	odds     Odds
	count    Counter

	stride int         // spots has a border of proofBorder, so that no offset needs a check
	spots  []proofSpot // an index into spots is called a spot
	clues  []int       // the spots of the counts that touch a covered cell
	trail  []deduction // everything deduced or supposed so far, in order

	focus     []int // if not nil, the only clues that may be used
	work      int   // what is left of the current search's limit
	allowance int   // what is left for all searches together
}

const proofBorder = 2

type proofSpot struct {
	by          int32  // for a decided cell, 1 + its deduction's place in the trail
	open        uint32 // for a clue, its undecided neighbours: a nearby, shifted by nearbyShift
	need        int8   // for a clue, the mines that it still lacks
	clue        bool
	covered     bool
	mine        bool // for a decided cell
	focused     bool
	beyondClues bool // a search with the clues alone has failed on it
}

// A nearby is a set of cells within three steps of a centre: bit 8*(3+rows
// down) + (3+columns right).
type nearby uint64

// nearbyShift moves the 3x3 block in the corner of a nearby to its centre.
const nearbyShift = 2*8 + 2

func (n nearby) count() int { return bits.OnesCount64(uint64(n)) }

func newProver(ctx context.Context, p mines.Position, odds Odds) *prover {
	size := p.Size()
	v := &prover{ctx: ctx, position: p, odds: odds, allowance: proofWorkInAll, stride: size.Cols + 2*proofBorder}
	v.spots = make([]proofSpot, v.stride*(size.Rows+2*proofBorder))
	for c := range size.Cells() {
		v.spots[v.spot(c)].covered = !p.Tile(c).IsOpen()
	}
	for c := range size.Cells() {
		at := v.spot(c)
		s := &v.spots[at]
		if s.covered {
			continue
		}
		for i, n := range v.block(at) {
			if v.spots[n].covered {
				s.open |= 1 << (i/3*8 + i%3)
			}
		}
		if s.open != 0 {
			s.clue, s.need = true, int8(p.Tile(c))
			v.clues = append(v.clues, at)
		}
	}
	return v
}

func (v *prover) spot(c mines.Cell) int { return (c.Row+proofBorder)*v.stride + c.Col + proofBorder }

func (v *prover) cell(spot int) mines.Cell {
	return mines.Cell{Row: spot/v.stride - proofBorder, Col: spot%v.stride - proofBorder}
}

// block returns a spot and its neighbours, in row order.
func (v *prover) block(at int) [9]int {
	up, down := at-v.stride, at+v.stride
	return [9]int{up - 1, up, up + 1, at - 1, at, at + 1, down - 1, down, down + 1}
}

func (v *prover) undecided(at int) bool { return v.spots[at].covered && v.spots[at].by == 0 }

// usable reports whether at is a clue that the current search may use.
func (v *prover) usable(at int) bool {
	return v.spots[at].clue && (v.focus == nil || v.spots[at].focused)
}

func (v *prover) need(clue int) int { return int(v.spots[clue].need) }

// open returns a clue's undecided neighbours, for a centre that lies the given
// number of rows above it and columns to its left.
func (v *prover) open(clue, rows, cols int) nearby {
	return nearby(v.spots[clue].open) << (nearbyShift + 8*rows + cols)
}

// appendNearby appends the spots of a set, in row order.
func (v *prover) appendNearby(spots []int, centre int, set nearby) []int {
	for ; set != 0; set &= set - 1 {
		bit := bits.TrailingZeros64(uint64(set))
		spots = append(spots, centre+(bit/8-3)*v.stride+bit%8-3)
	}
	return spots
}

// appendAround appends the covered neighbours of a clue that keep accepts.
func (v *prover) appendAround(spots []int, clue int, keep func(proofSpot) bool) []int {
	for _, at := range v.block(clue) {
		if s := v.spots[at]; s.covered && keep(s) {
			spots = append(spots, at)
		}
	}
	return spots
}

// distinctSpots sorts spots and drops repeats, in place.
func distinctSpots(spots []int) []int {
	slices.Sort(spots)
	return slices.Compact(spots)
}
