package solve

import (
	"context"
	"iter"
	"slices"
)

// outcomes makes next, in turn, each position that opening a cell of v may lead
// to, and yields its chance. The components that the cell does not touch are
// kept as they are, and the others are planned once for all outcomes. An outcome
// that is past the work limit is left out.
func (a *analysis) outcomes(ctx context.Context, v, next *view, at spot) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		defer a.release(a.mark())
		base, kept := a.planOutcomes(v, next, at)
		planned, remaining := a.mark(), 1-v.risk(at)
		for need := 0; need <= v.room(at) && remaining > 1e-12; need++ {
			a.release(planned)
			next.opened.need[at], next.census = int8(need), base
			if !a.sweepOutcome(ctx, next, kept) {
				continue
			}
			next.follow(v, at)
			chance := next.layouts.over(v.layouts)
			if remaining -= chance; !yield(chance) {
				return
			}
		}
	}
}

// planOutcomes returns the census of v once a cell is open, and how many of its
// components, which come first, are those of v.
func (a *analysis) planOutcomes(v, next *view, at spot) (c census, kept int) {
	f := &next.opened
	f.copyFrom(&v.field)
	f.open(at)
	c = census{components: next.components[:0], interior: v.interior, mines: v.mines, tilted: v.tilted}
	cells := next.replaced[:0]
	for i := range v.components {
		if !v.components[i].touches(f, at) {
			c.components = append(c.components, v.components[i])
			continue
		}
		for j := range v.components[i].groups {
			g := &v.components[i].groups[j]
			for _, cell := range g.cells[:g.size] {
				switch f.state[cell] {
				case spotUndecided:
					cells = append(cells, cell)
				case spotMine:
					c.mines--
				}
			}
		}
	}
	next.taken = next.taken[:0]
	for around := v.inner[at] & v.undecided[at]; around != 0; around &= around - 1 {
		next.taken = append(next.taken, f.neighbour(at, around))
	}
	cells = append(cells, next.taken...)
	if v.isInterior(at) {
		next.taken = append(next.taken, at)
	}
	c.interior -= len(next.taken)
	next.inner = append(next.inner[:0], v.inner...)
	for _, cell := range next.taken {
		f.unmask(next.inner, cell)
	}
	kept, next.replaced = len(c.components), cells
	c.components = a.planner.plan(c.components, f, cells, &a.groups)
	return c, kept
}

// touches reports whether the component holds an open cell or a neighbour of it.
func (c *component) touches(f *field, opened spot) bool {
	for i := range c.groups {
		g := &c.groups[i]
		for _, at := range g.cells[:g.size] {
			if f.adjacent(at, opened) {
				return true
			}
		}
	}
	return false
}

func (a *analysis) sweepOutcome(ctx context.Context, next *view, kept int) bool {
	for i := kept; i < len(next.components); i++ {
		c := &next.components[i]
		if a.sweeper.sweep(ctx, c, next.opened.need, mostComponentEdges) != swept {
			return false
		}
		if !next.tilted {
			c.count(false)
		}
	}
	return a.weigher.weigh(&next.census) && !next.imprecise
}

// follow completes v, whose census has been weighed, as an outcome of opening a
// cell of before.
func (v *view) follow(before *view, opened spot) {
	v.copyFrom(&v.opened)
	v.risks = append(v.risks[:0], before.risks...)
	v.risks[opened] = 0
	v.safe = slices.DeleteFunc(append(v.safe[:0], before.safe...), func(at spot) bool { return at == opened })
	v.absorb()
}
