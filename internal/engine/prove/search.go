package prove

import (
	"cmp"
	"slices"

	"github.com/mines/mines"
)

// The limits on searches, in looks at a clue. Past them a cell gets a proof
// that is right but cites more clues than it needs.
const (
	workPerSearch = 100_000
	workInAll     = 3_000_000
	longestCase   = 30 // steps and cases; nobody follows a longer proof
)

// A refutation shows that the suppositions on the trail cannot all hold.
type refutation struct {
	clues []int
	given []int // the cells decided before it that it rests on
	Case        // its reasoning, if that was recorded
}

// A refuter looks for refutations.
type refuter struct {
	*prover
	recorded bool // the reasoning is wanted, and not only the clues
	counting bool // the mine total may be used
}

// search runs one search within the limits, and appends what it finds.
func (v *prover) search(found []deduction, run func() (deduction, bool)) []deduction {
	if v.allowance <= 0 || v.ctx.Err() != nil {
		return found
	}
	v.work = workPerSearch
	d, ok := run()
	v.allowance -= workPerSearch - v.work
	if ok {
		found = append(found, d)
	}
	return found
}

// refuteOpposite proves a cell by the clues near it. It widens a window of them
// until they force the cell.
func (v *prover) refuteOpposite(at int, mine bool) (deduction, bool) {
	for limit, tried := 4, 0; ; limit *= 2 {
		clues := v.cluesFrom(at, limit)
		if tried == len(clues) || v.work < 0 {
			return deduction{}, false
		}
		tried = len(clues)
		if d, ok := v.refuteWith(clues, at, mine); ok {
			return d, true
		}
	}
}

// refuteWith proves a cell by some of the given clues, from which none can be
// left out. It drops the last ones first, and overwrites the slice.
func (v *prover) refuteWith(clues []int, at int, mine bool) (deduction, bool) {
	defer v.setFocus(nil)
	try := func(clues []int, recorded bool) *refutation {
		v.setFocus(clues)
		return refuter{prover: v, recorded: recorded}.suppose(at, !mine)
	}
	found := try(clues, false)
	if found == nil {
		return deduction{}, false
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
	v.work += workPerSearch // recording a proof that has been found is free
	found = cmp.Or(try(clues, true), found)
	v.work -= workPerSearch
	return v.refuted(at, mine, found, nil), true
}

// refuted returns the deduction that a refutation of its opposite gives.
func (v *prover) refuted(at int, mine bool, r *refutation, count *Count) deduction {
	a := &argument{clues: r.clues, given: slices.DeleteFunc(r.given, func(given int) bool { return given == at }), safe: []int{at}, count: count}
	if mine {
		a.safe, a.mined = nil, a.safe
	}
	length := r.length()
	if length > 0 && length <= longestCase {
		a.opposite = &r.Case
	}
	return v.complete(deduction{rule: Refuted, argument: a}, len(r.clues)+length)
}

func (v *prover) setFocus(clues []int) {
	for _, clue := range v.focus {
		v.grid[clue].focused = false
	}
	v.focus = slices.Clone(clues)
	for _, clue := range clues {
		v.grid[clue].focused = true
	}
}

// cluesFrom returns the clues that are tied to a cell through undecided cells,
// the nearest first, and stops soon after it has limit of them.
func (v *prover) cluesFrom(at, limit int) []int {
	var clues []int
	met := map[int]bool{at: true}
	for queue := []int{at}; len(queue) > 0 && len(clues) < limit; queue = queue[1:] {
		fromClue := v.grid[queue[0]].clue
		for _, n := range v.block(queue[0]) {
			if (fromClue && v.undecided(n) || !fromClue && v.grid[n].clue) && !met[n] {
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
	const centre = 1 << (centreShift + 8 + 1)
	d := deduction{rule: supposed, clues: [4]int32{int32(at)}, safe: centre}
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
		if r.recorded {
			end.Clash = new(r.step(d))
		}
	} else if end = r.refuteByTotal(); end == nil && r.work >= 0 {
		end = r.split()
	}
	if end != nil {
		end.Cell, end.Mine = r.cell(at), mine
		r.traceBack(end, start+1)
	}
	return end
}

// split refutes both cases of a cell of the clue that has the fewest left.
func (r refuter) split() *refutation {
	tightest, fewest := 0, 9
	for _, clue := range r.focus {
		if n := r.unknown(clue, 0, 0).count(); n > 0 && n < fewest {
			tightest, fewest = clue, n
		}
	}
	if tightest == 0 {
		return nil
	}
	at := r.appendSet(nil, tightest, r.unknown(tightest, 0, 0))[0]
	both := &refutation{}
	for _, mine := range []bool{true, false} {
		one := r.suppose(at, mine)
		if one == nil {
			return nil
		} else if !slices.Contains(one.given, at) { // the cell has no part in it
			return one
		}
		both.clues = append(both.clues, one.clues...)
		both.given = append(both.given, slices.DeleteFunc(one.given, func(given int) bool { return given == at })...)
		if r.recorded {
			both.Cases = append(both.Cases, one.Case)
		}
	}
	return both
}

// traceBack puts before a refutation those deductions of trail[from:] that it needs.
func (r refuter) traceBack(end *refutation, from int) {
	for place := len(r.trail) - 1; place >= from; place-- {
		var used []int
		end.given = slices.DeleteFunc(end.given, func(at int) bool {
			if int(r.grid[at].by) != place+1 {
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
		if r.recorded {
			end.Steps = slices.Insert(end.Steps, 0, r.stepFor(d, used))
		}
	}
	end.clues, end.given = distinct(end.clues), distinct(end.given)
}

// stepFor returns d with only those of its findings that are used, and those
// that they follow from.
func (v *prover) stepFor(d *deduction, used []int) Step {
	s := v.step(d)
	unused := func(c mines.Cell) bool { return !slices.Contains(used, v.index(c)) }
	s.Safe = slices.DeleteFunc(s.Safe, unused)
	if s.Rule == AllMines {
		s.Mined = slices.DeleteFunc(s.Mined, unused)
	}
	return s
}
