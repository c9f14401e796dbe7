package prove

// A deduction decides some cells, or finds that the clues cannot be met.
type deduction struct {
	rule   Rule
	broken bool  // the rule cannot be met, so a supposition is wrong
	depth  Depth // of the hardest deduction that this one rests on, itself included
	seen   int32 // it may rest on trail[:seen]
	length int32 // its own length and that of all that it rests on

	// A rule of a few clues has these, centred on clues[0].
	clues       [4]int32 // 0 where there is none
	safe, mined cellSet

	// Any other has this.
	argument *argument
}

// An argument is the body of a deduction that was found by search.
type argument struct {
	clues, given []int // given are the decided cells that it rests on
	safe, mined  []int
	count        *Count // if it uses the mine total
	opposite     *Case
}

// ownDepth returns the depth of d, apart from what it rests on.
func (d *deduction) ownDepth() Depth {
	switch {
	case d.argument != nil && d.argument.count != nil:
		return MineTotal
	case d.argument != nil:
		return ManyClues
	case d.rule == Pair || d.rule == Line:
		return TwoClues
	}
	return OneClue
}

// knownMine and knownSafe say what d could know of a covered cell.
func (d *deduction) knownMine(s cellState) bool { return s.by != 0 && s.by <= d.seen && s.mine }
func (d *deduction) knownSafe(s cellState) bool { return s.by != 0 && s.by <= d.seen && !s.mine }

// appendClues appends the clues that d cites.
func (d *deduction) appendClues(indexes []int) []int {
	if d.argument != nil {
		return append(indexes, d.argument.clues...)
	}
	for _, clue := range d.clues {
		if clue != 0 {
			indexes = append(indexes, int(clue))
		}
	}
	return indexes
}

// appendDecided appends the cells that d finds to be mines, or to be safe.
func (v *prover) appendDecided(indexes []int, d *deduction, mine bool) []int {
	switch {
	case d.argument != nil && mine:
		return append(indexes, d.argument.mined...)
	case d.argument != nil:
		return append(indexes, d.argument.safe...)
	case mine:
		return v.appendSet(indexes, int(d.clues[0]), d.mined)
	}
	return v.appendSet(indexes, int(d.clues[0]), d.safe)
}

// appendGiven appends the decided cells that d rests on, some perhaps twice. A
// clue that is short of cells rests on its safe ones, and one that is short of
// room on its mines.
func (v *prover) appendGiven(indexes []int, d *deduction) []int {
	if d.argument != nil {
		return append(indexes, d.argument.given...)
	}
	for i, clue := range d.clues {
		if clue != 0 && d.rule != AllMines {
			indexes = v.appendAround(indexes, int(clue), d.knownMine)
		}
		if clue != 0 && d.rule != Satisfied && (i == 0 || d.rule == Line) {
			indexes = v.appendAround(indexes, int(clue), d.knownSafe)
		}
	}
	return indexes
}

// placesOf returns the places in the trail of the deductions that decided some
// cells, in order and each once. It overwrites the cells.
func (v *prover) placesOf(decided []int) []int {
	for i, at := range decided {
		decided[i] = int(v.grid[at].by) - 1
	}
	return distinct(decided)
}

// complete gives its depth and length to a deduction that rests on the trail as it is now.
func (v *prover) complete(d deduction, length int) deduction {
	const longest = 1 << 24
	d.seen, d.depth = int32(len(v.trail)), d.ownDepth()
	var buffer [32]int
	for _, place := range v.placesOf(v.appendGiven(buffer[:0], &d)) {
		d.depth = max(d.depth, v.trail[place].depth)
		length = min(length+int(v.trail[place].length), longest)
	}
	d.length = int32(length)
	return d
}

// apply adds d to the trail, unless it tells nothing new or, as can happen
// under a wrong supposition, goes against what was found in the same round.
func (v *prover) apply(d deduction) {
	var buffer [16]int
	cells := v.appendDecided(buffer[:0], &d, false)
	safe := len(cells)
	cells = v.appendDecided(cells, &d, true)
	isNew := false
	for i, at := range cells {
		if s := v.grid[at]; s.by == 0 {
			isNew = true
		} else if s.mine != (i >= safe) {
			return
		}
	}
	if !isNew {
		return
	}
	v.trail = append(v.trail, d)
	for i, at := range cells {
		if s := &v.grid[at]; s.by == 0 {
			s.by, s.mine = int32(len(v.trail)), i >= safe
			v.updateClues(at, -1)
		}
	}
}

// undo takes back all but the first length deductions.
func (v *prover) undo(length int) {
	var buffer [16]int
	for _, at := range v.appendDecidedSince(buffer[:0], length) {
		v.updateClues(at, +1)
		v.grid[at].by = 0
	}
	v.trail = v.trail[:length]
}

// appendDecidedSince appends the cells that were first decided by trail[from:].
func (v *prover) appendDecidedSince(indexes []int, from int) []int {
	var buffer [16]int
	for place := from; place < len(v.trail); place++ {
		d := &v.trail[place]
		for _, at := range v.appendDecided(v.appendDecided(buffer[:0], d, false), d, true) {
			if int(v.grid[at].by) == place+1 {
				indexes = append(indexes, at)
			}
		}
	}
	return indexes
}

// updateClues takes a cell from its clues (step -1), or gives it back (step +1).
func (v *prover) updateClues(at int, step int8) {
	for i, n := range v.block(at) {
		if s := &v.grid[n]; s.clue {
			s.unknown ^= 1 << ((8-i)/3*8 + (8-i)%3)
			if v.grid[at].mine {
				s.need += step
			}
		}
	}
}
