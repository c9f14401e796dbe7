package count

import (
	"math/bits"
	"slices"
)

// A LayoutList spells out the layouts of up to 64 undecided cells, each as the
// set of its mines.
type LayoutList struct {
	Cells   []Spot // bit i of a set stands for Cells[i]
	Layouts []uint64

	snapshot   *Snapshot
	components []component
	interior   int
}

// ListAll lists the layouts of v, unless it has too many undecided cells.
func (l *LayoutList) ListAll(v *Snapshot) bool {
	if v.UndecidedCount > 64 {
		return false
	}
	l.gather(v, v.components, v.interior)
	fewest, most := v.frontierRange()
	l.enter(0, partLayout{0, v.interior, v.mines, fewest, most + v.interior})
	return true
}

// ListSealed lists the layouts of the first sealed component of v that has at
// most the given number, if there is one. All its layouts have the same number
// of mines, and its undecided cells, 1 to 64 of them, touch no others.
func (l *LayoutList) ListSealed(v *Snapshot, mostLayouts float64) bool {
	if v.rescaled { // its ways are not counts
		return false
	}
	for i := range v.components {
		if v.components[i].ways().terms[0] <= mostLayouts && l.listIfSealed(v, i) {
			return true
		}
	}
	return false
}

func (l *LayoutList) listIfSealed(v *Snapshot, index int) bool {
	ways := v.components[index].ways()
	l.gather(v, v.components[index:index+1], 0)
	if len(ways.terms) > 1 || len(l.Cells) == 0 || len(l.Cells) > 64 {
		return false
	}
	for _, at := range l.Cells {
		if bits.OnesCount64(l.Around(at)) != v.UndecidedAround(at) {
			return false
		}
	}
	l.enter(0, partLayout{0, 0, ways.fewest, ways.fewest, ways.fewest})
	return true
}

// gather starts a list of some components of v, and of all or none of its interior.
func (l *LayoutList) gather(v *Snapshot, components []component, interior int) {
	l.snapshot, l.components, l.interior = v, components, interior
	l.Cells, l.Layouts = l.Cells[:0], l.Layouts[:0]
	for at := Spot(0); len(l.Cells) < interior; at++ {
		if v.IsInterior(at) {
			l.Cells = append(l.Cells, at)
		}
	}
	for i := range components {
		for j := range components[i].groups {
			if g := &components[i].groups[j]; v.State[g.cells[0]] == Undecided {
				l.Cells = append(l.Cells, g.cells[:g.size]...)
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
func (l *LayoutList) enter(index int, p partLayout) {
	if index == len(l.components) {
		for subset := firstSubset(p.mines); ; subset = nextSubset(subset) {
			l.Layouts = append(l.Layouts, p.set|subset)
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
func (l *LayoutList) extend(index int, from int32, p partLayout) {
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
		if l.snapshot.State[g.cells[0]] != Undecided {
			if float64(e.mines) == l.snapshot.Risk(g.cells[0])*float64(g.size) {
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

// Around returns the set of the listed cells that touch a cell.
func (l *LayoutList) Around(at Spot) (set uint64) {
	for mask := l.snapshot.Undecided[at]; mask != 0; mask &= mask - 1 {
		if i := slices.Index(l.Cells, l.snapshot.Neighbour(at, mask)); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}
