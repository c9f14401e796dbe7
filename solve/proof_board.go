package solve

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
	odds     *Odds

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

// A deduction decides some cells, or finds that the clues cannot be met.
type deduction struct {
	rule   proofRule
	broken bool  // the rule cannot be met, so a supposition is wrong
	depth  Depth // of the hardest deduction that this one rests on, itself included
	seen   int32 // it may rest on trail[:seen]
	weight int32 // its own length and that of all that it rests on

	// A rule of a few clues has these, centred on clues[0].
	clues       [4]int32 // 0 where there is none
	safe, mined nearby

	// Any other has this.
	argument *argument
}

// An argument is a deduction that was found by search and worded on the spot.
type argument struct {
	clues, given []int // given are the decided cells that it rests on
	safe, mined  []int
	text         string
}

type proofRule uint8

const (
	ruleFull    proofRule = iota // a clue has its mines
	ruleAll                      // a clue needs all its cells
	rulePair                     // clues[0] needs all the cells that it does not share with clues[1]
	ruleLine                     // 1-2-1 or 1-2-2-1
	ruleRefuted                  // the opposite ends in a contradiction
	ruleTotal                    // the mine total
	ruleSuppose                  // no deduction, but a case to try
)

func (r proofRule) depth() Depth {
	return [...]Depth{OneClue, OneClue, TwoClues, TwoClues, ManyClues, MineTotal, OneClue}[r]
}

func newProver(ctx context.Context, p mines.Position, odds *Odds) *prover {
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

// knownMine and knownSafe say what d could know of a covered cell.
func (d *deduction) knownMine(s proofSpot) bool { return s.by != 0 && s.by <= d.seen && s.mine }
func (d *deduction) knownSafe(s proofSpot) bool { return s.by != 0 && s.by <= d.seen && !s.mine }

// appendClues appends the clues that d cites.
func (d *deduction) appendClues(spots []int) []int {
	if d.argument != nil {
		return append(spots, d.argument.clues...)
	}
	for _, clue := range d.clues {
		if clue != 0 {
			spots = append(spots, int(clue))
		}
	}
	return spots
}

// appendDecided appends the cells that d finds to be mines, or to be safe.
func (v *prover) appendDecided(spots []int, d *deduction, mine bool) []int {
	switch {
	case d.argument != nil && mine:
		return append(spots, d.argument.mined...)
	case d.argument != nil:
		return append(spots, d.argument.safe...)
	case mine:
		return v.appendNearby(spots, int(d.clues[0]), d.mined)
	}
	return v.appendNearby(spots, int(d.clues[0]), d.safe)
}

// appendGiven appends the decided cells that d rests on, some perhaps twice. A
// clue that is short of cells rests on its safe ones, and one that is short of
// room on its mines.
func (v *prover) appendGiven(spots []int, d *deduction) []int {
	if d.argument != nil {
		return append(spots, d.argument.given...)
	}
	for i, clue := range d.clues {
		if clue != 0 && d.rule != ruleAll {
			spots = v.appendAround(spots, int(clue), d.knownMine)
		}
		if clue != 0 && d.rule != ruleFull && (i == 0 || d.rule == ruleLine) {
			spots = v.appendAround(spots, int(clue), d.knownSafe)
		}
	}
	return spots
}

// weigh completes a deduction that rests on the trail as it is now.
func (v *prover) weigh(d deduction, length int) deduction {
	const heaviest = 1 << 24
	d.seen, d.depth = int32(len(v.trail)), d.rule.depth()
	var buffer [32]int
	given := v.appendGiven(buffer[:0], &d)
	for i, at := range given {
		given[i] = int(v.spots[at].by) - 1
	}
	for _, place := range distinctSpots(given) {
		d.depth = max(d.depth, v.trail[place].depth)
		length = min(length+int(v.trail[place].weight), heaviest)
	}
	d.weight = int32(length)
	return d
}

// apply adds d to the trail, unless it tells nothing new or, as can happen
// under a wrong supposition, goes against what was found in the same round.
func (v *prover) apply(d deduction) {
	var buffer [16]int
	cells := v.appendDecided(buffer[:0], &d, false)
	safe := len(cells)
	cells = v.appendDecided(cells, &d, true)
	news := false
	for i, at := range cells {
		if s := v.spots[at]; s.by == 0 {
			news = true
		} else if s.mine != (i >= safe) {
			return
		}
	}
	if !news {
		return
	}
	v.trail = append(v.trail, d)
	for i, at := range cells {
		if s := &v.spots[at]; s.by == 0 {
			s.by, s.mine = int32(len(v.trail)), i >= safe
			v.tellClues(at, -1)
		}
	}
}

// undo takes back all but the first length deductions.
func (v *prover) undo(length int) {
	var buffer [16]int
	for _, at := range v.appendDecidedSince(buffer[:0], length) {
		v.tellClues(at, +1)
		v.spots[at].by = 0
	}
	v.trail = v.trail[:length]
}

// appendDecidedSince appends the cells that were first decided by trail[from:].
func (v *prover) appendDecidedSince(spots []int, from int) []int {
	var buffer [16]int
	for place := from; place < len(v.trail); place++ {
		d := &v.trail[place]
		for _, at := range v.appendDecided(v.appendDecided(buffer[:0], d, false), d, true) {
			if int(v.spots[at].by) == place+1 {
				spots = append(spots, at)
			}
		}
	}
	return spots
}

// tellClues takes a cell from its clues (step -1), or gives it back (step +1).
func (v *prover) tellClues(at int, step int8) {
	for i, n := range v.block(at) {
		if s := &v.spots[n]; s.clue {
			s.open ^= 1 << ((8-i)/3*8 + (8-i)%3)
			if v.spots[at].mine {
				s.need += step
			}
		}
	}
}

// distinctSpots sorts spots and drops repeats, in place.
func distinctSpots(spots []int) []int {
	slices.Sort(spots)
	return slices.Compact(spots)
}
