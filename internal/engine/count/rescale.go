package count

import (
	"math"

	"github.com/mines/mines/internal/engine/scratch"
)

// The counts of a large position are far beyond a float64, so it is rescaled:
// every mine multiplies a layout's weight by the same factor. All layouts have
// the same total, so no probability changes. The factor is chosen to make that
// total a typical one; then the weights can be scaled to chances, and whatever
// is too small for a float64 is also too small to matter.
const (
	tiny       = 1e-100 // stands for any smaller weight but 0; its cube is still a float64
	negligible = 1e-50  // the tails of a product are dropped below this
	leastTotal = 1e-30  // a rarer total would let those errors show
)

// keepPositive keeps weights from rounding to 0, which must mean "impossible".
func keepPositive(weights []float64) {
	for i, weight := range weights {
		if weight < tiny && weight > 0 {
			weights[i] = tiny
		}
	}
}

func (s series) trimmed() series {
	for len(s.terms) > 1 && s.terms[0] < negligible {
		s.fewest, s.terms = s.fewest+1, s.terms[1:]
	}
	for len(s.terms) > 1 && s.terms[len(s.terms)-1] < negligible {
		s.terms = s.terms[:len(s.terms)-1]
	}
	return s
}

// weighRescaled is weigh for a position of any size.
func (w *weigher) weighRescaled(c *layoutCount) bool {
	factor, weight := w.findFactor(c)
	for i := range c.components {
		c.components[i].count(true)
	}
	frontier := w.multiply(c, 0, len(c.components))
	total := w.join(c, frontier, w.rescaledInterior(c, factor, frontier))
	if !w.keepPossible(c) {
		return false
	}
	c.layouts = weight.timesFloat(total).times(factor.power(c.mines).inverse())
	c.imprecise = total < leastTotal
	w.tally(c)
	return true
}

// A spread describes the rescaled layouts of a part of a position.
type spread struct {
	weight         Wide
	mean, variance float64 // of the number of mines
}

// findFactor finds the factor by Newton's method, and leaves the edges weighted with
// it. It also returns the weight of the layouts with any number of mines.
func (w *weigher) findFactor(c *layoutCount) (factor, weight Wide) {
	low, high := math.Inf(-1), math.Inf(1)
	exponent, stride := -2.0, 1.0
	edges := 0
	for i := range c.components {
		edges += len(c.components[i].edges)
	}
	w.rescaledEdges = 0
	for range min(100, max(1, mostRescaleEdges/(edges+1))) {
		w.rescaledEdges += edges
		whole := math.Floor(exponent)
		factor = Wide{1 + exponent - whole, int(whole)} // near 2^exponent, and exact on every platform
		cell := factor.plus(Wide{1, 0})
		risk := factor.over(cell)
		mean := float64(float64(c.interior) * risk)
		all := spread{cell.power(c.interior), mean, float64(mean * (1 - risk))}
		for i := range c.components {
			w.spreads = scratch.Zeroed(w.spreads, len(c.components[i].nodes))
			part := c.components[i].rescale(factor, w.spreads)
			all = spread{all.weight.times(part.weight), all.mean + part.mean, all.variance + part.variance}
		}
		weight = all.weight
		excess := all.mean - float64(c.mines)
		if excess*excess <= float64(16*all.variance)+0.01 {
			break
		}
		if excess > 0 {
			high = exponent
		} else {
			low = exponent
		}
		// The mean grows with the factor's logarithm at the rate of the variance.
		exponent -= max(-stride, min(excess*factor.Fraction/all.variance, stride))
		if exponent <= low || exponent >= high {
			exponent = (low + high) / 2
		}
		stride *= 2
	}
	return factor, weight
}

// rescale sets each edge's weight to the chance that a rescaled layout at its first
// node goes on by it. It needs a zero spread for each node.
func (c *component) rescale(factor Wide, spreads []spread) spread {
	var powers, weights [9]Wide
	powers[0] = Wide{1, 0}
	for k := 1; k < len(powers); k++ {
		powers[k] = powers[k-1].times(factor)
	}
	spreads[len(spreads)-1].weight = Wide{1, 0}
	for edges := c.edges; len(edges) > 0; {
		from, n := &spreads[edges[0].from], 0
		for ; n < len(edges) && edges[n].from == edges[0].from; n++ {
			e := &edges[n]
			weights[n] = spreads[e.to].weight.times(powers[e.mines]).timesFloat(choose(c.groups[e.group].size, e.mines))
			from.weight = from.weight.plus(weights[n])
		}
		for i := range n {
			e := &edges[i]
			e.weight = max(weights[i].over(from.weight), tiny)
			from.mean += float64(e.weight * (spreads[e.to].mean + float64(e.mines)))
		}
		for _, e := range edges[:n] {
			gap := spreads[e.to].mean + float64(e.mines) - from.mean
			from.variance += float64(e.weight * (spreads[e.to].variance + float64(gap*gap)))
		}
		edges = edges[n:]
	}
	return spreads[0]
}

// rescaledInterior returns the chance of each number of mines that the frontier
// may leave to the interior.
func (w *weigher) rescaledInterior(c *layoutCount, factor Wide, frontier series) series {
	fewest, most := max(0, c.mines-frontier.most()), min(c.interior, c.mines-frontier.fewest)
	chances := series{fewest, w.floats.Take(max(0, most-fewest+1))}
	chance := factor.plus(Wide{1, 0}).power(c.interior).inverse()
	for k := 0; k <= most; k++ {
		if k >= fewest {
			chances.terms[k-fewest] = chance.Float()
		}
		chance = chance.times(factor).timesFloat(float64(c.interior-k) / float64(k+1))
	}
	return chances
}
