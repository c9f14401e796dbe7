package prove

import "slices"

// A tally counts one kind of cell, mines or safe cells, against the mine total.
type tally struct {
	mine  bool
	known []int // the decided cells of this kind
	left  int   // how many of the undecided cells are of this kind
}

// tally counts a kind among the covered cells.
func (v *prover) tally(mine bool) tally {
	t := tally{mine: mine, left: v.position.Mines()}
	covered := 0
	for at, s := range v.grid {
		if s.covered {
			covered++
		}
		if s.by != 0 && s.mine == mine {
			t.known = append(t.known, at)
		}
	}
	if !mine {
		t.left = covered - t.left
	}
	t.left -= len(t.known)
	v.work -= len(v.grid) / 16
	return t
}

// share returns how many of a clue's undecided cells are of the tally's kind.
func (v *prover) share(t tally, clue int) int {
	if t.mine {
		return v.need(clue)
	}
	return v.unknown(clue, 0, 0).count() - v.need(clue)
}

// disjointClues returns clues that share no undecided cell, and hold at least goal cells
// of a kind between them.
func (v *prover) disjointClues(t tally, goal int) (disjoint []int, ok bool) {
	clues := slices.DeleteFunc(slices.Clone(v.clues), func(clue int) bool { return v.grid[clue].unknown == 0 || !v.usable(clue) })
	v.work -= len(v.clues) / 16
	overlap := func(a, b int) bool {
		rows, cols := v.cell(b).Row-v.cell(a).Row, v.cell(b).Col-v.cell(a).Col
		return max(rows, -rows, cols, -cols) <= 2 && v.unknown(a, 0, 0)&v.unknown(b, rows, cols) != 0
	}
	var extend func(free []int, goal int) bool
	extend = func(free []int, goal int) bool {
		within := 0
		for _, clue := range free {
			within += v.share(t, clue)
		}
		for i := 0; goal > 0 && within >= goal && v.work >= 0; i++ {
			clue := free[i]
			v.work -= 1 + len(free)/4
			disjoint = append(disjoint, clue)
			rest := slices.DeleteFunc(slices.Clone(free[i+1:]), func(other int) bool { return overlap(clue, other) })
			if extend(rest, goal-v.share(t, clue)) {
				return true
			}
			disjoint, within = disjoint[:len(disjoint)-1], within-v.share(t, clue)
		}
		return goal <= 0
	}
	ok = extend(clues, goal)
	return disjoint, ok
}

// givenFor returns the decided cells that a count over disjoint clues rests on.
func (v *prover) givenFor(t tally, disjoint []int) []int {
	given := t.known
	for _, clue := range disjoint {
		given = v.appendAround(given, clue, func(s cellState) bool { return s.by != 0 })
	}
	return distinct(given)
}

// countRest looks for clues that account for all the mines left, which clears
// every other cell, or for all the safe cells left.
func (v *prover) countRest(mine bool) (deduction, bool) {
	t := v.tally(mine)
	disjoint, ok := v.disjointClues(t, t.left)
	if !ok {
		return deduction{}, false
	}
	inside := map[int]bool{}
	for _, clue := range disjoint {
		for _, at := range v.block(clue) {
			inside[at] = true
		}
	}
	var rest []int
	for at := range v.grid {
		if v.undecided(at) && !inside[at] {
			rest = append(rest, at)
		}
	}
	a := &argument{clues: disjoint, given: v.givenFor(t, disjoint), safe: rest, count: v.countOf(t, disjoint)}
	if !mine {
		a.safe, a.mined = nil, rest
	}
	return v.complete(deduction{rule: Counted, argument: a}, 1+len(disjoint)), len(rest) > 0
}

// refuteByTotal refutes the trail by clues that hold more of a kind than is left.
func (r refuter) refuteByTotal() *refutation {
	if !r.counting {
		return nil
	}
	for _, mine := range []bool{true, false} {
		t := r.tally(mine)
		if disjoint, ok := r.disjointClues(t, t.left+1); ok {
			clash := r.step(&deduction{rule: Counted, seen: int32(len(r.trail)), argument: &argument{clues: disjoint, count: r.countOf(t, disjoint)}})
			return &refutation{clues: disjoint, given: r.givenFor(t, disjoint), Case: Case{Clash: &clash}}
		}
	}
	return nil
}

// refuteWithTotal proves a cell by cases, with all the clues and the total.
func (v *prover) refuteWithTotal(at int, mine bool) (deduction, bool) {
	v.setFocus(append([]int{}, v.clues...))
	defer v.setFocus(nil)
	found := refuter{prover: v, recorded: true, counting: true}.suppose(at, !mine)
	if found == nil || found.length() > longestCase {
		return deduction{}, false
	}
	return v.refuted(at, mine, found, &Count{Total: v.position.Mines()}), true
}

func (v *prover) countOf(t tally, disjoint []int) *Count {
	c := &Count{Total: v.position.Mines(), Mines: t.mine, Found: v.cells(slices.Clone(t.known)), Left: t.left}
	for _, clue := range disjoint {
		c.Held += v.share(t, clue)
	}
	return c
}
