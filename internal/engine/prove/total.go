package prove

import (
	"fmt"
	"slices"

	"github.com/mines/mines/internal/text"
)

// A proofTally counts one kind of cell, mines or safe cells, against the mine total.
type proofTally struct {
	mine  bool
	known []int // the decided cells of this kind
	left  int   // how many of the undecided cells are of this kind
}

// tally counts a kind among the covered cells.
func (v *prover) tally(mine bool) proofTally {
	t := proofTally{mine: mine, left: v.position.Mines()}
	covered := 0
	for at, s := range v.spots {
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
	v.work -= len(v.spots) / 16
	return t
}

// share returns how many of a clue's undecided cells are of the tally's kind.
func (v *prover) share(t proofTally, clue int) int {
	if t.mine {
		return v.need(clue)
	}
	return v.open(clue, 0, 0).count() - v.need(clue)
}

// pack returns clues that share no undecided cell, and hold at least goal cells
// of a kind between them.
func (v *prover) pack(t proofTally, goal int) (packed []int, ok bool) {
	clues := slices.DeleteFunc(slices.Clone(v.clues), func(clue int) bool { return v.spots[clue].open == 0 })
	v.work -= len(v.clues) / 16
	overlap := func(a, b int) bool {
		rows, cols := v.cell(b).Row-v.cell(a).Row, v.cell(b).Col-v.cell(a).Col
		return max(rows, -rows, cols, -cols) <= 2 && v.open(a, 0, 0)&v.open(b, rows, cols) != 0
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
			packed = append(packed, clue)
			rest := slices.DeleteFunc(slices.Clone(free[i+1:]), func(other int) bool { return overlap(clue, other) })
			if extend(rest, goal-v.share(t, clue)) {
				return true
			}
			packed, within = packed[:len(packed)-1], within-v.share(t, clue)
		}
		return goal <= 0
	}
	ok = extend(clues, goal)
	return packed, ok
}

// givenFor returns the decided cells that a count over packed clues rests on.
func (v *prover) givenFor(t proofTally, packed []int) []int {
	given := t.known
	for _, clue := range packed {
		given = v.appendAround(given, clue, func(s proofSpot) bool { return s.by != 0 })
	}
	return distinctSpots(given)
}

// countOut looks for clues that account for all the mines left, which clears
// every other cell, or for all the safe cells left.
func (v *prover) countOut(mine bool) (deduction, bool) {
	t := v.tally(mine)
	packed, ok := v.pack(t, t.left)
	if !ok {
		return deduction{}, false
	}
	inside := map[int]bool{}
	for _, clue := range packed {
		for _, at := range v.block(clue) {
			inside[at] = true
		}
	}
	var rest []int
	for at := range v.spots {
		if v.undecided(at) && !inside[at] {
			rest = append(rest, at)
		}
	}
	a := &argument{clues: packed, given: v.givenFor(t, packed), safe: rest}
	if !mine {
		a.safe, a.mined = nil, rest
	}
	so := "So"
	if len(packed) > 0 {
		so = fmt.Sprintf("%s That leaves none for other cells, so", text.Capital(v.packedText(t, packed)))
	}
	a.text = fmt.Sprintf("Count the mines. %s %s %s.", v.leftText(t), so, v.verdict(rest, !mine))
	return v.weigh(deduction{rule: ruleTotal, argument: a}, 1+len(packed)), len(rest) > 0
}

// miscount refutes the trail by clues that hold more of a kind than is left.
func (r refuter) miscount() *refutation {
	if !r.counting {
		return nil
	}
	for _, mine := range []bool{true, false} {
		t := r.tally(mine)
		if packed, ok := r.pack(t, t.left+1); ok {
			walk := r.leftText(t)
			if len(packed) > 0 {
				walk += " But " + r.packedText(t, packed)
			}
			return &refutation{clues: packed, given: r.givenFor(t, packed), walk: []string{"Now count the mines. " + walk + impossible}}
		}
	}
	return nil
}

// refuteByCount proves a cell by cases, with all the clues and the total.
func (v *prover) refuteByCount(at int, mine bool) (deduction, bool) {
	v.setFocus(append([]int{}, v.clues...))
	defer v.setFocus(nil)
	found := refuter{prover: v, worded: true, counting: true}.suppose(at, !mine)
	if found == nil || len(found.walk) > longestWalk {
		return deduction{}, false
	}
	return v.refuted(ruleTotal, at, mine, found), true
}

// leftText says how many cells of a kind are still to be found.
func (v *prover) leftText(t proofTally) string {
	total, known := v.position.Mines(), len(t.known)
	board := "The board has " + text.Count(total, "mine")
	switch cells := total + t.left; {
	case t.mine && known == 0:
		return board + " in all."
	case t.mine && t.left < 0:
		return fmt.Sprintf("%s, but this makes %d.", board, known)
	case t.mine && t.left == 0:
		return board + text.Plural(total, ", and it has been found.", ", and all have been found.")
	case t.mine:
		return fmt.Sprintf("%s; with %d found, that leaves %d.", board, known, t.left)
	case t.left < 0:
		return fmt.Sprintf("%s, but this leaves room for only %d.", board, cells)
	case t.left == 0:
		return fmt.Sprintf("%s, and only %s can hold one.", board, text.Count(cells, "covered cell"))
	default:
		return fmt.Sprintf("%s and %s that could hold one, so only %d of those %s safe.",
			board, text.Count(cells, "covered cell"), t.left, text.Plural(t.left, "is", "are"))
	}
}

// packedText says how many cells of a kind some clues hold between them. It
// starts in lower case.
func (v *prover) packedText(t proofTally, packed []int) string {
	sum := 0
	for _, clue := range packed {
		sum += v.share(t, clue)
	}
	what := "must have " + text.Count(sum, "safe cell")
	if t.mine {
		what = text.Plural(len(packed), "needs ", "need ") + text.Count(sum, "mine")
		if len(t.known) > 0 {
			what = "still " + what
		}
	}
	if len(packed) == 1 {
		return fmt.Sprintf("the %s %s beside it.", v.clueName(packed[0]), what)
	}
	return fmt.Sprintf("the numbers at %s share no cell that is in doubt, and between them they %s.", v.cellList(packed, "and"), what)
}
