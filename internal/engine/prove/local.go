package prove

import (
	"cmp"
	"slices"
)

// everyClue, as a place in the trail, asks for all usable clues to be looked at.
const everyClue = -1

// propagate deduces from one clue and from two until nothing is left, done says
// so, or it finds a contradiction, which it returns. It starts from the clues
// that trail[from:] touched.
//
// It works in rounds that see only earlier rounds, and turns to two clues only
// when no one clue helps. So a cell gets its easiest and most direct proof.
func (v *prover) propagate(from int, done func() bool) (contradiction *deduction) {
	rules := [...]func([]deduction, int) []deduction{v.appendSingle, v.appendPairs}
	looked := [...]int{from, from}
	var found []deduction
	for level := 0; level < len(rules) && !done(); {
		clues := v.touchedSince(looked[level])
		looked[level] = len(v.trail)
		v.work -= 1 + len(clues)<<(2*level)
		found = slices.Grow(found[:0], len(clues))
		for _, clue := range clues {
			found = rules[level](found, clue)
		}
		slices.SortStableFunc(found, easierDeduction)
		if i := slices.IndexFunc(found, func(d deduction) bool { return d.broken }); i >= 0 {
			return &found[i]
		}
		v.trail = slices.Grow(v.trail, len(found)/2) // about half are repeats
		for _, d := range found {
			v.apply(d)
		}
		if level++; len(found) > 0 {
			level = 0
		}
	}
	return nil
}

func easierDeduction(a, b deduction) int {
	return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.weight, b.weight))
}

// touchedSince returns the usable clues beside the cells of trail[from:].
func (v *prover) touchedSince(from int) []int {
	if from == everyClue && v.focus != nil {
		return v.focus
	} else if from == everyClue {
		return v.clues
	}
	var clues []int
	for _, at := range v.appendDecidedSince(nil, from) {
		for _, n := range v.block(at) {
			if v.usable(n) {
				clues = append(clues, n)
			}
		}
	}
	return distinctSpots(clues)
}

func (v *prover) appendSingle(found []deduction, clue int) []deduction {
	open, need := v.open(clue, 0, 0), v.need(clue)
	d := deduction{clues: [4]int32{int32(clue)}}
	switch {
	case need < 0, need == 0 && open != 0:
		d.rule, d.safe, d.broken = ruleFull, open, need < 0
	case need > 0 && need >= open.count():
		d.rule, d.mined, d.broken = ruleAll, open, need > open.count()
	default:
		return found
	}
	return append(found, v.weigh(d, 1))
}

// appendPairs tries a clue with each clue that shares a cell with it, both ways round.
func (v *prover) appendPairs(found []deduction, clue int) []deduction {
	open := v.open(clue, 0, 0)
	for i := 0; i < 25 && open != 0; i++ {
		rows, cols := i/5-2, i%5-2
		if other := clue + rows*v.stride + cols; other != clue && v.usable(other) && open&v.open(other, rows, cols) != 0 {
			found = v.appendPair(found, clue, rows, cols)
			found = v.appendPair(found, other, -rows, -cols)
		}
	}
	return found
}

// appendPair applies the one rule that two clues have: if the first needs so
// many more mines than the second that they fill the cells that are its own,
// then the second has none in its own.
func (v *prover) appendPair(found []deduction, first, rows, cols int) []deduction {
	second := first + rows*v.stride + cols
	a, b := v.open(first, 0, 0), v.open(second, rows, cols)
	surplus, room := v.need(first)-v.need(second), (a &^ b).count()
	if surplus < room || a == b && surplus == 0 {
		return found
	}
	d := deduction{rule: rulePair, clues: [4]int32{int32(first), int32(second)}, mined: a &^ b, safe: b &^ a, broken: surplus > room}
	if line, ok := v.line(d, rows, cols); ok {
		d = line
	}
	return append(found, v.weigh(d, 2))
}

// line extends a 2 beside a 1 to a 1-2-1 or a 1-2-2-1: the same again at the
// other end, so that the two mines found fill every clue in the line.
func (v *prover) line(pair deduction, rows, cols int) (deduction, bool) {
	two, one := int(pair.clues[0]), int(pair.clues[1])
	if v.focus != nil || rows*rows+cols*cols != 1 || v.need(two) != 2 || v.need(one) != 1 {
		return pair, false
	}
	d := deduction{rule: ruleLine, clues: pair.clues}
	opens := []nearby{v.open(two, 0, 0), v.open(one, rows, cols)}
	inner := opens[0]
	for steps := 1; steps <= 2; steps++ {
		next := two + steps*(two-one)
		if !v.usable(next) || v.need(next) > 2 {
			break
		}
		open := v.open(next, -steps*rows, -steps*cols)
		d.clues[1+steps], opens = int32(next), append(opens, open)
		if v.need(next) == 2 {
			inner = open
			continue
		}
		d.mined = pair.mined | inner&^open
		fills := v.need(next) == 1 && (inner&^open).count() == 1 && d.mined.count() == 2
		for i, open := range opens {
			fills = fills && (open&d.mined).count() == v.need(int(d.clues[i]))
			d.safe |= open &^ d.mined
		}
		return d, fills
	}
	return pair, false
}
