package prove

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

// placesOf returns the places in the trail of the deductions that decided some
// cells, in order and each once. It overwrites the cells.
func (v *prover) placesOf(decided []int) []int {
	for i, at := range decided {
		decided[i] = int(v.spots[at].by) - 1
	}
	return distinctSpots(decided)
}

// weigh completes a deduction that rests on the trail as it is now.
func (v *prover) weigh(d deduction, length int) deduction {
	const heaviest = 1 << 24
	d.seen, d.depth = int32(len(v.trail)), d.rule.depth()
	var buffer [32]int
	for _, place := range v.placesOf(v.appendGiven(buffer[:0], &d)) {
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
