package solve

import (
	"math/bits"
	"slices"
)

// A layoutList spells out the layouts of up to 64 undecided cells, each as the
// set of its mines.
type layoutList struct {
	cells   []spot // bit i of a set stands for cells[i]
	layouts []uint64

	view       *view
	components []component
	interior   int
}

// listAll lists the layouts of v, unless it has too many undecided cells.
func (l *layoutList) listAll(v *view) bool {
	if v.undecidedCount > 64 {
		return false
	}
	l.gather(v, v.components, v.interior)
	fewest, most := v.frontierRange()
	l.enter(0, partLayout{0, v.interior, v.mines, fewest, most + v.interior})
	return true
}

// listSealed lists the layouts of a component of v, if they all have the same
// number of mines and its undecided cells, 1 to 64 of them, touch no others.
func (l *layoutList) listSealed(v *view, index int) bool {
	ways := v.components[index].ways()
	l.gather(v, v.components[index:index+1], 0)
	if len(ways.terms) > 1 || len(l.cells) == 0 || len(l.cells) > 64 {
		return false
	}
	for _, at := range l.cells {
		if bits.OnesCount64(l.around(at)) != v.room(at) {
			return false
		}
	}
	l.enter(0, partLayout{0, 0, ways.fewest, ways.fewest, ways.fewest})
	return true
}

// gather starts a list of some components of v, and of all or none of its interior.
func (l *layoutList) gather(v *view, components []component, interior int) {
	l.view, l.components, l.interior = v, components, interior
	l.cells, l.layouts = l.cells[:0], l.layouts[:0]
	for at := spot(0); len(l.cells) < interior; at++ {
		if v.isInterior(at) {
			l.cells = append(l.cells, at)
		}
	}
	for i := range components {
		for j := range components[i].groups {
			if g := &components[i].groups[j]; v.state[g.cells[0]] == spotUndecided {
				l.cells = append(l.cells, g.cells[:g.size]...)
			}
		}
	}
}

// A partLayout is a layout under way.
type partLayout struct {
	set          uint64
	nextBit      int
	mines        int // still to be placed
	fewest, most int // what the later components and the interior can hold
}

// enter completes a layout from a component on.
func (l *layoutList) enter(index int, p partLayout) {
	if index == len(l.components) {
		for subset := firstSubset(p.mines); ; subset = nextSubset(subset) {
			l.layouts = append(l.layouts, p.set|subset)
			if subset == firstSubset(p.mines)<<(l.interior-p.mines) {
				return
			}
		}
	}
	ways := l.components[index].ways()
	p.fewest, p.most = p.fewest-ways.fewest, p.most-ways.most()
	l.extend(index, 0, p)
}

// extend completes a layout from a node of a component on.
func (l *layoutList) extend(index int, from int32, p partLayout) {
	c := &l.components[index]
	n := c.nodes[from]
	if left := p.mines - int(n.fewest); left < p.fewest || left-int(n.span-1) > p.most {
		return
	}
	if int(from) == len(c.nodes)-1 {
		l.enter(index+1, p)
		return
	}
	for _, e := range c.edges[n.firstEdge:] {
		if e.from != from {
			break
		}
		g, next := &c.groups[e.group], p
		next.mines -= int(e.mines)
		if l.view.state[g.cells[0]] != spotUndecided {
			if float64(e.mines) == l.view.risk(g.cells[0])*float64(g.size) {
				l.extend(index, e.to, next)
			}
			continue
		}
		next.nextBit += int(g.size)
		for subset, ways := firstSubset(int(e.mines)), choose(g.size, e.mines); ways > 0; subset, ways = nextSubset(subset), ways-1 {
			next.set = p.set | subset<<p.nextBit
			l.extend(index, e.to, next)
		}
	}
}

// firstSubset returns the lowest set with the given number of members.
func firstSubset(members int) uint64 { return 1<<members - 1 }

// nextSubset returns the next higher set with as many members, by Gosper's hack.
func nextSubset(set uint64) uint64 {
	if set == 0 {
		return 0
	}
	lowest := set & -set
	return set + lowest | (set^(set+lowest))>>2/lowest
}

// around returns the set of the listed cells that touch a cell.
func (l *layoutList) around(at spot) (set uint64) {
	for mask := l.view.undecided[at]; mask != 0; mask &= mask - 1 {
		if i := slices.Index(l.cells, l.view.neighbour(at, mask)); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}
