package count

import (
	"math"

	"github.com/mines/mines/internal/engine/scratch"
)

// Products that are then added are wrapped in float64() throughout this
// package and the bot. That forbids fused multiply-add, so every platform rounds alike and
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

// emptyProduct returns the weights of no cells at all.
func emptyProduct(memory *scratch.Arena[float64]) series {
	one := memory.TakeDirty(1)
	one[0] = 1
	return series{0, one}
}

// times returns the weights of two independent parts taken together.
func (s series) times(other series, memory *scratch.Arena[float64]) series {
	product := series{s.fewest + other.fewest, memory.Take(len(s.terms) + len(other.terms) - 1)}
	for i, x := range s.terms {
		sums := product.terms[i:][:len(other.terms)]
		for j, y := range other.terms {
			sums[j] += float64(x * y)
		}
	}
	return product
}

// binomials are the rows of Pascal's triangle that were asked for.
type binomials [][]float64

// row returns the ways to put each number of mines into n cells.
func (b *binomials) row(n int) []float64 {
	for len(*b) <= n {
		*b = append(*b, nil)
	}
	if (*b)[n] == nil {
		row := make([]float64, n+1)
		row[0], row[n] = 1, 1
		for k := 1; k <= n/2; k++ {
			row[k] = row[k-1] * float64(n-k+1) / float64(k)
			row[n-k] = row[k]
		}
		(*b)[n] = row
	}
	return (*b)[n]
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
func (c *component) ways() series { return c.waysFrom(0) }

// waysFrom returns the ways to fill the groups after a node.
func (c *component) waysFrom(from int32) series {
	n := &c.nodes[from]
	return series{int(n.fewest), c.counts[n.offset:][:n.span]}
}

// count fills in counts, from the last node to the first.
func (c *component) count(rescaled bool) {
	clear(c.counts)
	c.counts[c.nodes[len(c.nodes)-1].offset] = 1
	for i := range c.edges {
		if c.sharing && c.nodes[c.edges[i].from].offset == c.nodes[c.edges[i].to].offset {
			continue
		}
		if sums := c.countEdge(&c.edges[i], c.edges[i].weight); rescaled {
			keepPositive(sums)
		}
	}
}

// countEdge adds the ways through an edge to those of the node that it leaves,
// and returns the counts that it changed.
func (c *component) countEdge(e *edge, weight float64) []float64 {
	from, to := &c.nodes[e.from], &c.nodes[e.to]
	sums := c.counts[from.offset+to.fewest+e.mines-from.fewest:][:to.span]
	for j, ways := range c.counts[to.offset:][:len(sums)] {
		sums[j] += float64(weight * ways)
	}
	return sums
}

// tally sets each group's tally, given what the rest of the position
// weighs for each term of c.ways.
func (c *component) tally(rest []float64, memory *scratch.Arena[float64], rescaled bool) {
	counts, nodes, used := c.counts, c.nodes, memory.Used
	for i := range c.groups {
		c.groups[i].tally = tally{}
	}
	earlierWays := memory.Take(len(counts))
	copy(earlierWays[nodes[0].offset:], rest)
	var reaching []float64 // with sharing: the weight of the layouts through each node
	if c.sharing {
		reaching = memory.Take(len(nodes))
		for j, ways := range c.ways().terms {
			reaching[0] += float64(rest[j] * ways)
		}
	}
	for i := range c.edges {
		e := &c.edges[len(c.edges)-1-i]
		from, to := &nodes[e.from], &nodes[e.to]
		through := 0.0
		if from.offset == to.offset {
			through = reaching[e.from]
		} else {
			later, factor := counts[to.offset:][:to.span], e.weight
			earlier := earlierWays[from.offset+to.fewest+e.mines-from.fewest:][:len(later)]
			sums := earlierWays[to.offset:][:len(later)]
			for j, ways := range later {
				weight := float64(factor * earlier[j])
				sums[j] += weight
				through += float64(weight * ways)
			}
			if rescaled {
				keepPositive(sums)
			}
		}
		if reaching != nil {
			reaching[e.to] += through
		}
		g := &c.groups[e.group]
		g.mined += float64(through * float64(e.mines))
		g.safe += float64(through * float64(int32(g.size)-e.mines))
	}
	memory.Used = used
}
