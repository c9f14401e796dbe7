package count

import "github.com/mines/mines/internal/engine/scratch"

// mostPlainCells is the most undecided cells whose layouts are counted as they
// are. No count then exceeds 2^1000, which a float64 holds, and as counts are
// whole numbers that are only added and multiplied, none is 0 by rounding.
const mostPlainCells = 1000

// A layoutCount is all that is undecided in a position.
type layoutCount struct {
	components []component
	interior   int // cells that touch no clue
	mines      int // in the components and the interior
	rescaled   bool

	// Set by weigh:
	layouts      Wide
	rests        [][]float64 // the weigher's own, so valid only until it weighs again
	inside       tally       // of the interior
	interiorWays series      // by its number of mines; the weigher's own too
	imprecise    bool        // only the certain cells can be trusted
}

// frontierRange returns the fewest and most mines that the components can hold.
func (c *layoutCount) frontierRange() (fewest, most int) {
	for i := range c.components {
		ways := c.components[i].ways()
		fewest, most = fewest+ways.fewest, most+ways.most()
	}
	return fewest, most
}

// A weigher joins components and the interior under the mine total.
type weigher struct {
	floats        scratch.Arena[float64]
	products      []series    // of the ways of a range of components, at the index of its middle
	rests         [][]float64 // for each component, the weight of all else by the terms of its ways
	binomials     binomials
	spreads       []spread
	rescaledEdges int // weighted in the last search for a factor
}

// weigh tallies every group and the interior, and reports whether any layout
// fits. The components of a count that is not rescaled must have been counted.
func (w *weigher) weigh(c *layoutCount) bool {
	fewest, most := c.frontierRange()
	if c.mines < fewest || c.mines > most+c.interior {
		return false
	}
	w.floats.Used = 0
	n := len(c.components)
	w.products, w.rests = scratch.Zeroed(w.products, n), scratch.Zeroed(w.rests, n)
	c.rests = w.rests
	if c.rescaled {
		return w.weighRescaled(c)
	}
	frontier, interior := w.multiply(c, 0, n), series{0, w.binomials.row(c.interior)}
	total := w.join(c, frontier, interior)
	if total == 0 {
		return false
	}
	c.layouts = Wide{total, 0}
	w.tally(c)
	return true
}

// join shares the mines between the frontier and the interior. It tallies the
// interior, sets rests, and returns the weight of all layouts.
func (w *weigher) join(c *layoutCount, frontier, interior series) (total float64) {
	rest := series{frontier.fewest, w.floats.TakeDirty(len(frontier.terms))}
	c.inside, c.interiorWays = tally{}, interior
	for i, ways := range frontier.terms {
		inside := c.mines - frontier.fewest - i
		rest.terms[i] = interior.at(inside)
		weight := float64(ways * rest.terms[i])
		total += weight
		c.inside.mined += float64(weight * float64(inside))
		c.inside.safe += float64(weight * float64(c.interior-inside))
	}
	if len(c.components) > 0 {
		w.distribute(c, 0, len(c.components), rest)
	}
	return total
}

func (w *weigher) tally(c *layoutCount) {
	for i := range c.components {
		c.components[i].tally(w.rests[i], &w.floats, c.rescaled)
	}
}

// multiply returns the ways of the components from lo up to hi, taken together.
// Halving the range keeps the series short where there are thousands.
func (w *weigher) multiply(c *layoutCount, lo, hi int) series {
	switch hi - lo {
	case 0:
		return emptyProduct(&w.floats)
	case 1:
		return c.components[lo].ways()
	}
	mid := (lo + hi) / 2
	product := w.multiply(c, lo, mid).times(w.multiply(c, mid, hi), &w.floats)
	if c.rescaled {
		product = product.trimmed()
	}
	w.products[mid] = product
	return product
}

// product returns what multiply returned.
func (w *weigher) product(c *layoutCount, lo, hi int) series {
	if hi-lo == 1 {
		return c.components[lo].ways()
	}
	return w.products[(lo+hi)/2]
}

// distribute sets rests for the components from lo up to hi, given the weight
// of all else by the number of mines that they hold together.
func (w *weigher) distribute(c *layoutCount, lo, hi int, rest series) {
	if hi-lo == 1 {
		w.rests[lo] = rest.terms
		return
	}
	mid := (lo + hi) / 2
	a, b := w.product(c, lo, mid), w.product(c, mid, hi)
	w.distribute(c, lo, mid, w.absorb(rest, b, a))
	w.distribute(c, mid, hi, w.absorb(rest, a, b))
}

// absorb returns the weight of rest and other together, for each term of own.
func (w *weigher) absorb(rest, other, own series) series {
	result := series{own.fewest, w.floats.TakeDirty(len(own.terms))}
	for i := range result.terms {
		shift := own.fewest + i + other.fewest - rest.fewest
		sum := 0.0
		for j := max(0, -shift); j < min(len(other.terms), len(rest.terms)-shift); j++ {
			sum += float64(other.terms[j] * rest.terms[j+shift])
		}
		result.terms[i] = sum
	}
	return result
}

// weighAlone tallies a component as if any number of mines were allowed.
func (w *weigher) weighAlone(c *component) {
	w.floats.Used = 0
	for i := range c.edges {
		c.edges[i].weight = tiny // only whether a tally is 0 matters
	}
	c.count(true)
	rest := w.floats.TakeDirty(len(c.ways().terms))
	for i := range rest {
		rest[i] = 1
	}
	c.tally(rest, &w.floats, true)
}
