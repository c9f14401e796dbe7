package count

import "math/big"

// Rescaled products drop their tails, so they cannot tell a rare number of mines
// from an impossible one. This file does, with sets of numbers as bits. Bit 0
// stands for the fewest mines that the components in question can hold.

// keepPossible makes rests and the interior's tallies 0 exactly where no layout
// has the right total, and reports whether any has.
func (w *weigher) keepPossible(c *layoutCount) bool {
	fewest, most := c.frontierRange()
	lo, hi := max(c.mines-c.interior, fewest), min(c.mines, most)
	var canBeMine, canBeSafe bool
	if lo == fewest && hi == most { // the interior can make up for any frontier
		canBeMine, canBeSafe = c.mines > fewest, c.mines-most < c.interior
		for _, rest := range w.rests {
			for i := range rest {
				rest[i] = max(rest[i], tiny)
			}
		}
	} else {
		sets := totalSets{c.components, make([]*big.Int, len(c.components))}
		allowed := new(big.Int).Lsh(big.NewInt(1), uint(hi-lo+1))
		allowed.Sub(allowed, big.NewInt(1)).Lsh(allowed, uint(lo-fewest))
		if allowed.And(allowed, sets.totals(0, len(c.components))).Sign() == 0 {
			return false
		}
		canBeMine = fewest+int(allowed.TrailingZeroBits()) < c.mines
		canBeSafe = c.mines-(fewest+allowed.BitLen()-1) < c.interior
		sets.restrict(0, len(c.components), allowed, w.rests)
	}
	c.inside.mined, c.inside.safe = positiveIf(canBeMine, c.inside.mined), positiveIf(canBeSafe, c.inside.safe)
	return true
}

func positiveIf(possible bool, weight float64) float64 {
	if possible {
		return max(weight, tiny)
	}
	return 0
}

type totalSets struct {
	components []component
	known      []*big.Int // of a range of components, at the index of its middle
}

// totals returns the numbers of mines that the components from lo up to hi can
// hold together.
func (t totalSets) totals(lo, hi int) *big.Int {
	if hi-lo == 1 {
		set := new(big.Int)
		for i, ways := range t.components[lo].ways().terms {
			if ways > 0 {
				set.SetBit(set, i, 1)
			}
		}
		return set
	}
	mid := (lo + hi) / 2
	if t.known[mid] == nil {
		t.known[mid] = shiftedUnion(t.totals(lo, mid), t.totals(mid, hi), (*big.Int).Lsh)
	}
	return t.known[mid]
}

// restrict corrects the rests of the components from lo up to hi, given the
// numbers of mines that they may hold together.
func (t totalSets) restrict(lo, hi int, allowed *big.Int, rests [][]float64) {
	if hi-lo == 1 {
		for i, weight := range rests[lo] {
			rests[lo][i] = positiveIf(allowed.Bit(i) == 1, weight)
		}
		return
	}
	mid := (lo + hi) / 2
	a, b := t.totals(lo, mid), t.totals(mid, hi)
	forA, forB := shiftedUnion(allowed, b, (*big.Int).Rsh), shiftedUnion(allowed, a, (*big.Int).Rsh)
	t.restrict(lo, mid, forA.And(forA, a), rests)
	t.restrict(mid, hi, forB.And(forB, b), rests)
}

// shiftedUnion returns the union of set shifted by each member of by. It doubles its
// way through each run of members, as nearly every such set is one long run.
func shiftedUnion(set, by *big.Int, shift func(z, x *big.Int, n uint) *big.Int) *big.Int {
	var union, run, shifted big.Int
	for start := 0; start < by.BitLen(); start++ {
		length := 0
		for by.Bit(start+length) == 1 {
			length++
		}
		if length == 0 {
			continue
		}
		shift(&run, set, uint(start))
		for done := 1; done < length; done *= 2 {
			run.Or(&run, shift(&shifted, &run, uint(min(done, length-done))))
		}
		union.Or(&union, &run)
		start += length
	}
	return &union
}
