package prove

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The limits on searches, in looks at a clue. Past them a cell gets a proof
// that is right but cites more clues than it needs.
const (
	proofWorkEach  = 100_000
	proofWorkInAll = 3_000_000
	longestWalk    = 30 // sentences; nobody follows a longer proof
)

// A refutation shows that the suppositions on the trail cannot all hold.
type refutation struct {
	clues []int
	given []int    // the cells decided before it that it rests on
	walk  []string // its sentences, if they were asked for
}

// A refuter looks for refutations.
type refuter struct {
	*prover
	worded   bool
	counting bool   // the mine total may be used
	within   string // the number of the case being tried, as in "2.1."
}

// search runs one search within the limits, and appends what it finds.
func (v *prover) search(found []deduction, run func() (deduction, bool)) []deduction {
	if v.allowance <= 0 || v.ctx.Err() != nil {
		return found
	}
	v.work = proofWorkEach
	d, ok := run()
	v.allowance -= proofWorkEach - v.work
	if ok {
		found = append(found, d)
	}
	return found
}

// refuteOpposite proves a cell by a set of clues from which none can be left
// out. It widens a window of clues around the cell until they force it, then
// drops what it can, the farthest first.
func (v *prover) refuteOpposite(at int, mine bool) (deduction, bool) {
	defer v.setFocus(nil)
	try := func(clues []int, worded bool) *refutation {
		v.setFocus(clues)
		return refuter{prover: v, worded: worded}.suppose(at, !mine)
	}
	var clues []int
	var found *refutation
	for limit := 4; found == nil; limit *= 2 {
		wider := v.cluesFrom(at, limit)
		if len(wider) == len(clues) || v.work < 0 {
			return deduction{}, false
		}
		clues, found = wider, try(wider, false)
	}
	unused := func(clue int) bool { return !slices.Contains(found.clues, clue) }
	clues = slices.DeleteFunc(clues, unused)
	for _, drop := range slices.Backward(slices.Clone(clues)) {
		if i := slices.Index(clues, drop); i >= 0 {
			if smaller := try(slices.Delete(slices.Clone(clues), i, i+1), false); smaller != nil {
				found = smaller
				clues = slices.DeleteFunc(clues, unused)
			}
		}
	}
	v.work += proofWorkEach // wording a proof that has been found is free
	found = cmp.Or(try(clues, true), found)
	v.work -= proofWorkEach
	return v.refuted(ruleRefuted, at, mine, found), true
}

// refuted returns the deduction that a refutation of its opposite gives.
func (v *prover) refuted(rule proofRule, at int, mine bool, r *refutation) deduction {
	a := &argument{clues: r.clues, given: slices.DeleteFunc(r.given, func(given int) bool { return given == at }), safe: []int{at}}
	if mine {
		a.safe, a.mined = nil, a.safe
	}
	a.text = v.refutationText(rule, at, mine, r)
	return v.weigh(deduction{rule: rule, argument: a}, len(r.clues)+len(r.walk))
}

func (v *prover) setFocus(clues []int) {
	for _, clue := range v.focus {
		v.spots[clue].focused = false
	}
	v.focus = slices.Clone(clues)
	for _, clue := range clues {
		v.spots[clue].focused = true
	}
}

// cluesFrom returns the clues that are tied to a cell through undecided cells,
// the nearest first, and stops soon after it has limit of them.
func (v *prover) cluesFrom(at, limit int) []int {
	var clues []int
	met := map[int]bool{at: true}
	for queue := []int{at}; len(queue) > 0 && len(clues) < limit; queue = queue[1:] {
		fromClue := v.spots[queue[0]].clue
		for _, n := range v.block(queue[0]) {
			if (fromClue && v.undecided(n) || !fromClue && v.spots[n].clue) && !met[n] {
				met[n], queue = true, append(queue, n)
				if !fromClue {
					clues = append(clues, n)
				}
			}
		}
	}
	v.work -= len(clues)
	return clues
}

func supposition(at int, mine bool) deduction {
	const centre = 1 << (nearbyShift + 8 + 1)
	d := deduction{rule: ruleSuppose, clues: [4]int32{int32(at)}, safe: centre}
	if mine {
		d.safe, d.mined = 0, centre
	}
	return d
}

// suppose refutes that a cell is a mine, or that it is safe. It returns nil if
// the usable clues allow that, or if the allowance runs out.
func (r refuter) suppose(at int, mine bool) *refutation {
	start := len(r.trail)
	defer r.undo(start)
	r.apply(supposition(at, mine))
	var end *refutation
	if d := r.propagate(start, func() bool { return r.work < 0 }); d != nil {
		end = &refutation{clues: d.appendClues(nil), given: r.appendGiven(nil, d)}
		if r.worded {
			end.walk = []string{r.contradictionText(d) + impossible}
		}
	} else if end = r.miscount(); end == nil && r.work >= 0 {
		end = r.split()
	}
	if end != nil {
		r.traceBack(end, start+1)
	}
	return end
}

// split refutes both cases of a cell of the clue that has the fewest left.
func (r refuter) split() *refutation {
	tightest, fewest := 0, 9
	for _, clue := range r.focus {
		if n := r.open(clue, 0, 0).count(); n > 0 && n < fewest {
			tightest, fewest = clue, n
		}
	}
	if tightest == 0 {
		return nil
	}
	at := r.appendNearby(nil, tightest, r.open(tightest, 0, 0))[0]
	both := &refutation{}
	for i, mine := range []bool{true, false} {
		inner := r
		if r.worded {
			inner.within += fmt.Sprint(i+1, ".")
		}
		one := inner.suppose(at, mine)
		if one == nil {
			return nil
		} else if !slices.Contains(one.given, at) { // the cell has no part in it
			for j, sentence := range one.walk {
				one.walk[j] = strings.Replace(sentence, "Case "+inner.within, "Case "+r.within, 1)
			}
			return one
		}
		both.clues = append(both.clues, one.clues...)
		both.given = append(both.given, slices.DeleteFunc(one.given, func(given int) bool { return given == at })...)
		if r.worded {
			opening := fmt.Sprintf("Case %s: %s.", strings.TrimSuffix(inner.within, "."), r.verdict([]int{at}, mine))
			both.walk = append(append(both.walk, opening), one.walk...)
		}
	}
	return both
}

// traceBack puts before a refutation those deductions of trail[from:] that it needs.
func (r refuter) traceBack(end *refutation, from int) {
	for place := len(r.trail) - 1; place >= from; place-- {
		var used []int
		end.given = slices.DeleteFunc(end.given, func(at int) bool {
			if int(r.spots[at].by) != place+1 {
				return false
			}
			used = append(used, at)
			return true
		})
		if used == nil {
			continue
		}
		d := &r.trail[place]
		end.clues, end.given = d.appendClues(end.clues), r.appendGiven(end.given, d)
		if r.worded {
			end.walk = slices.Insert(end.walk, 0, r.localText(d, used))
		}
	}
	end.clues, end.given = distinctSpots(end.clues), distinctSpots(end.given)
}

func (v *prover) refutationText(rule proofRule, at int, mine bool, r *refutation) string {
	suppose, so := "Suppose that "+v.verdict([]int{at}, !mine), v.verdict([]int{at}, mine)
	if len(r.walk) > 0 && len(r.walk) <= longestWalk {
		walk := strings.Join(r.walk, " ")
		if strings.Contains(walk, "Case 1:") {
			return fmt.Sprintf("%s. %s Every case fails, so %s.", suppose, walk, so)
		}
		return fmt.Sprintf("%s. %s So %s.", suppose, walk, so)
	}
	total := ""
	if rule == ruleTotal {
		total = " and the mine total"
	}
	return fmt.Sprintf("%s. Then no way of placing the mines fits the numbers at %s%s; there are too many cases to list. So %s.",
		suppose, v.cellList(r.clues, "and"), total, so)
}
