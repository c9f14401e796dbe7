package count

import (
	"math/bits"
	"slices"
)

// ListRegion lists the layouts of the sealed region around an undecided cell, if
// there is one with at most the given number. Unlike [LayoutList.ListSealed] it
// allows for safe cells that are still covered, and joins components. The region
// is sealed in that its number of mines is fixed, and every covered cell outside
// it counts the same number of them in all its layouts.
func (l *LayoutList) ListRegion(v *Snapshot, at Spot, mostLayouts float64) bool {
	const mostRescaledCells = 16 // where ways are not counts, this bounds the layouts
	var region []component
	layouts, mines := 1.0, 0
	for ; at != 0; at = l.informant() {
		i := slices.IndexFunc(v.components, func(c component) bool {
			return slices.ContainsFunc(c.groups, func(g group) bool { return slices.Contains(g.cells[:g.size], at) })
		})
		if i < 0 || v.State[at] != Undecided {
			return false
		}
		ways := v.components[i].ways()
		region, layouts, mines = append(region, v.components[i]), layouts*ways.terms[0], mines+ways.fewest
		l.gather(v, region, 0)
		if len(ways.terms) > 1 || len(l.Cells) > 64 || !v.rescaled && layouts > mostLayouts || v.rescaled && len(l.Cells) > mostRescaledCells {
			return false
		}
		l.enter(0, partLayout{0, 0, mines, mines, mines})
	}
	return true
}

// informant returns a covered cell outside the list, and no proved mine, whose
// number would tell its layouts apart; or 0 if there is none.
func (l *LayoutList) informant() Spot {
	v := l.snapshot
	for _, at := range l.Cells {
		for _, step := range &v.step {
			other := at + step
			if v.State[other]&(Undecided|Safe) == 0 || slices.Contains(l.Cells, other) {
				continue
			}
			around := l.Around(other)
			first := bits.OnesCount64(l.Layouts[0] & around)
			if slices.ContainsFunc(l.Layouts, func(layout uint64) bool { return bits.OnesCount64(layout&around) != first }) {
				return other
			}
		}
	}
	return 0
}

// AddSafe adds to the list the covered cells beside it that are proved safe, unless
// that makes more than 64.
func (l *LayoutList) AddSafe() bool {
	for _, at := range l.snapshot.Safe {
		if l.snapshot.Undecided[at] != 0 {
			l.Cells = append(l.Cells, at)
		}
	}
	return len(l.Cells) <= 64
}
