package count

import (
	"slices"

	"github.com/mines/mines/internal/engine/scratch"
)

// A Joint works out the chance that some cells are mines while others are safe,
// by counting the layouts again with those cells fixed. The graphs stay as they
// are: only the weights of some edges change.
type Joint struct {
	fixed     []fixedCells
	floats    scratch.Arena[float64]
	binomials binomials
}

// A place is where a layoutCount keeps a cell of the frontier.
type place struct{ component, group int32 }

// fixedCells counts the fixed cells of one group, or of the interior.
type fixedCells struct {
	place
	mined, safe int32
}

// mostJointCost also keeps out the graphs that share counts, whose weights may not change.
const mostJointCost = 1000

// SuitsJoint reports whether v is small enough to be counted many times over.
func (v *Snapshot) SuitsJoint() bool {
	return !v.rescaled && len(v.components) <= 24 && v.Cost() <= mostJointCost
}

// Chance returns the chance that all of mined are mines and all of safe are safe.
// The cells must differ, and each be undecided or already as it is wanted.
func (j *Joint) Chance(v *Snapshot, mined, safe []Spot) float64 {
	j.fixed, j.floats.Used = append(j.fixed[:0], fixedCells{place: place{component: -1}}), 0
	for _, at := range mined {
		if v.State[at] == Undecided {
			j.entry(v, at).mined++
		}
	}
	for _, at := range safe {
		if v.State[at] == Undecided {
			j.entry(v, at).safe++
		}
	}
	inner := j.fixed[0]
	frontier := emptyProduct(&j.floats)
	for i := range v.components {
		frontier = j.ways(&v.components[i], int32(i)).times(frontier, &j.floats)
	}
	interior, total := series{int(inner.mined), j.binomials.row(v.interior - int(inner.mined+inner.safe))}, 0.0
	for i, ways := range frontier.terms {
		total += float64(ways * interior.at(v.mines-frontier.fewest-i))
	}
	return total / v.layouts.Fraction
}

// entry returns the count that a cell belongs to. The first is the interior's.
func (j *Joint) entry(v *Snapshot, at Spot) *fixedCells {
	if v.risks[at] == inInterior {
		return &j.fixed[0]
	}
	for i := range j.fixed {
		if j.fixed[i].place == v.places[at] {
			return &j.fixed[i]
		}
	}
	j.fixed = append(j.fixed, fixedCells{place: v.places[at]})
	return &j.fixed[len(j.fixed)-1]
}

// ways returns the layouts of a component that agree with the fixed cells.
func (j *Joint) ways(c *component, index int32) series {
	last := int32(-1) // of the fixed groups
	for _, f := range j.fixed {
		if f.component == index {
			last = max(last, f.group)
		}
	}
	if last < 0 {
		return c.ways()
	}
	edges := c.edges
	for edges[0].group > last { // the ways from a later group on are as they were
		edges = edges[1:]
	}
	recount := component{nodes: c.nodes, counts: j.floats.TakeDirty(len(c.counts))}
	changed := c.nodes[edges[0].from].offset + c.nodes[edges[0].from].span
	clear(recount.counts[:changed])
	copy(recount.counts[changed:], c.counts[changed:])
	for len(edges) > 0 {
		group := edges[0].group
		fixed := slices.IndexFunc(j.fixed, func(f fixedCells) bool { return f.place == place{index, group} })
		for ; len(edges) > 0 && edges[0].group == group; edges = edges[1:] {
			weight := edges[0].weight
			if fixed >= 0 {
				weight = j.fixed[fixed].ways(c.groups[group].size, edges[0].mines)
			}
			recount.countEdge(&edges[0], weight)
		}
	}
	return recount.ways()
}

// ways returns in how many ways a group with these fixed cells can hold some mines.
func (f fixedCells) ways(size uint8, mines int32) float64 {
	free := int32(size) - f.mined - f.safe
	if mines -= f.mined; mines < 0 || mines > free {
		return 0
	}
	return choose(uint8(free), mines)
}
