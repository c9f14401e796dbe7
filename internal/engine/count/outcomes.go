package count

import (
	"context"
	"iter"
	"slices"
)

// Outcomes makes next, in turn, each position that opening a cell of v may lead
// to, and yields its chance. The components that the cell does not touch are
// kept as they are, and the others are planned once for all outcomes. An outcome
// that is past the work limit is left out.
func (a *Counter) Outcomes(ctx context.Context, v, next *Snapshot, at Spot) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		a.PlanOutcomes(v, next, at)
		remaining := 1 - v.Risk(at)
		for shown := int8(0); int(shown) <= v.UndecidedAround(at) && remaining > 1e-12; shown++ {
			if !a.Outcome(ctx, v, next, at, shown) {
				continue
			}
			chance := next.layouts.over(v.layouts)
			if remaining -= chance; !yield(chance) {
				return
			}
		}
	}
}

// PlanOutcomes prepares next for [Counter.Outcome]. It ends the life of every
// snapshot that was made after v.
func (a *Counter) PlanOutcomes(v, next *Snapshot, at Spot) {
	a.release(v.end)
	next.plan, next.kept = a.planOutcomes(v, next, at)
	next.planEnd = a.mark()
}

// Outcome makes next the one planned outcome for which [Snapshot.Shown] is the given
// count. It fails if no layout fits that, or past the work limit.
func (a *Counter) Outcome(ctx context.Context, v, next *Snapshot, at Spot, shown int8) bool {
	a.release(next.planEnd)
	next.opened.Need[at], next.layoutCount = shown, next.plan
	if !a.sweepOutcome(ctx, next) {
		return false
	}
	next.follow(v, at)
	next.end = a.mark()
	return true
}

// planOutcomes returns the layoutCount of v once a cell is open, not yet weighed, and how many of its
// components, which come first, are those of v.
func (a *Counter) planOutcomes(v, next *Snapshot, at Spot) (c layoutCount, kept int) {
	f := &next.opened
	f.CopyFrom(&v.Field)
	f.open(at)
	c = layoutCount{components: next.components[:0], interior: v.interior, mines: v.mines, rescaled: v.rescaled}
	cells := next.replaced[:0]
	for i := range v.components {
		if !v.components[i].touches(f, at) {
			c.components = append(c.components, v.components[i])
			continue
		}
		for j := range v.components[i].groups {
			g := &v.components[i].groups[j]
			for _, cell := range g.cells[:g.size] {
				switch f.State[cell] {
				case Undecided:
					cells = append(cells, cell)
				case Mine:
					c.mines--
				}
			}
		}
	}
	next.LeftInterior = next.LeftInterior[:0]
	for around := v.Inner[at] & v.Undecided[at]; around != 0; around &= around - 1 {
		next.LeftInterior = append(next.LeftInterior, f.Neighbour(at, around))
	}
	cells = append(cells, next.LeftInterior...)
	if v.IsInterior(at) {
		next.LeftInterior = append(next.LeftInterior, at)
	}
	c.interior -= len(next.LeftInterior)
	next.Inner = append(next.Inner[:0], v.Inner...)
	for _, cell := range next.LeftInterior {
		f.unmask(next.Inner, cell)
	}
	kept, next.replaced = len(c.components), cells
	c.components = a.planner.plan(c.components, f, cells, &a.groups)
	return c, kept
}

// touches reports whether the component holds an open cell or a neighbour of it.
func (c *component) touches(f *Field, opened Spot) bool {
	for i := range c.groups {
		g := &c.groups[i]
		for _, at := range g.cells[:g.size] {
			if f.Adjacent(at, opened) {
				return true
			}
		}
	}
	return false
}

func (a *Counter) sweepOutcome(ctx context.Context, next *Snapshot) bool {
	for i := next.kept; i < len(next.components); i++ {
		c := &next.components[i]
		if a.sweeper.sweep(ctx, c, next.opened.Need, mostComponentEdges) != swept {
			return false
		}
		if !next.rescaled {
			c.count(false)
		}
	}
	return a.weigher.weigh(&next.layoutCount) && !next.imprecise
}

// follow completes v, whose layouts have been weighed, as an outcome of opening a
// cell of before.
func (v *Snapshot) follow(before *Snapshot, opened Spot) {
	v.CopyFrom(&v.opened)
	v.risks = append(v.risks[:0], before.risks...)
	v.risks[opened] = 0
	v.Safe = slices.DeleteFunc(append(v.Safe[:0], before.Safe...), func(at Spot) bool { return at == opened })
	v.readTallies()
}
