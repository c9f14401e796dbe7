package solve

import "math"

// Products that are then added are wrapped in float64() throughout this
// package. That forbids fused multiply-add, so every platform rounds alike and
// the bot plays the same moves.

// A series holds a weight for each number of mines from fewest on.
type series struct {
	fewest int
	terms  []float64
}

func (s series) most() int { return s.fewest + len(s.terms) - 1 }

func (s series) at(mines int) float64 {
	if i := mines - s.fewest; 0 <= i && i < len(s.terms) {
		return s.terms[i]
	}
	return 0
}

// A tally weighs the layouts in which a cell is a mine against those in which it
// is safe. Each side is 0 only if it has no layout.
type tally struct{ mined, safe float64 }

// almostOne is the largest float64 below 1.
const almostOne = 1 - 0x1p-53

// risk returns a probability that is 0 or 1 only if that is certain.
func (t tally) risk() float64 {
	switch risk := t.mined / (t.mined + t.safe); {
	case risk == 0 && t.mined > 0:
		return math.SmallestNonzeroFloat64
	case risk == 1 && t.safe > 0:
		return almostOne
	default:
		return risk
	}
}

// ways returns the component's layouts by their number of mines, once counted.
func (c *component) ways() series {
	first := c.nodes[0]
	return series{int(first.fewest), c.counts[:first.span]}
}

// count fills in counts, from the last node to the first.
func (c *component) count(tilted bool) {
	counts, nodes := c.counts, c.nodes
	clear(counts)
	counts[len(counts)-1] = 1
	for i := range c.edges {
		e := &c.edges[i]
		from, to := &nodes[e.from], &nodes[e.to]
		later := counts[to.offset:][:to.span]
		sums := counts[from.offset+to.fewest+e.mines-from.fewest:][:len(later)]
		for j, ways := range later {
			sums[j] += float64(e.weight * ways)
		}
		if tilted {
			lift(sums)
		}
	}
}

// tally sets each group's tally, given what the rest of the position
// weighs for each term of c.ways. It needs zeroed scratch as long as c.counts.
func (c *component) tally(rest, scratch []float64, tilted bool) {
	counts, nodes := c.counts, c.nodes
	for i := range c.groups {
		c.groups[i].tally = tally{}
	}
	copy(scratch, rest)
	for i := range c.edges {
		e := &c.edges[len(c.edges)-1-i]
		from, to := &nodes[e.from], &nodes[e.to]
		later := counts[to.offset:][:to.span]
		earlier := scratch[from.offset+to.fewest+e.mines-from.fewest:][:len(later)]
		sums := scratch[to.offset:][:len(later)]
		through := 0.0
		for j, ways := range later {
			weight := float64(e.weight * earlier[j])
			sums[j] += weight
			through += float64(weight * ways)
		}
		if tilted {
			lift(sums)
		}
		g := &c.groups[e.group]
		g.mined += float64(through * float64(e.mines))
		g.safe += float64(through * float64(int32(g.size)-e.mines))
	}
}
