package bot

import (
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/scratch"
)

// This file finds the chances of the 50/50s that may lie ahead.

// fiftyChances are the chances of a snapshot's 50/50s, summed by cell and by region.
type fiftyChances struct {
	member    []float64    // by spot: the chance that the cell is part of one
	enclosing []float64    // by spot: the chance that it is a mine that shuts one in
	used      []count.Spot // where either may be above 0
	regions   []regionFifties
	joint     count.Joint
}

type regionFifties struct{ pairs, squares, boxes, worst float64 }

// weigh takes the geometry of v, or of the snapshot that v is an outcome of. Each
// chance is estimated first, and counted exactly if it is large enough to matter.
// The estimate takes the mines around a shape to be independent, unless a clue
// forbids them, and rounds a slight chance of them to 0.
// The two layouts of a 50/50 are equally likely, so only one is counted.
func (t *fiftyChances) weigh(v *count.Snapshot, geo *geometry) {
	const slight, leastCounted = 0.01, 0.02
	t.clear(len(v.State))
	t.regions = scratch.Zeroed(t.regions, len(geo.inner))
	exact := v.SuitsJoint()
	for i := range geo.pairs {
		p := &geo.pairs[i]
		ends := &p.ends
		chance := v.Risk(ends[0]) * v.Risk(ends[1]) * v.Risk(ends[2]) * v.Risk(ends[3]) * v.Risk(ends[4]) * v.Risk(ends[5])
		if chance < slight || v.State[p.first]&v.State[p.second] != count.Undecided || !v.CluesAllowMines(ends[:]) {
			continue
		}
		if chance = float64(chance * oneMine(v, p.first, p.second)); chance > leastCounted && exact {
			chance = 2 * t.joint.Chance(v, []count.Spot{p.first, ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]}, []count.Spot{p.second})
		}
		if r := &t.regions[geo.region(p.first)]; chance > 0 {
			r.pairs, r.squares, r.worst = r.pairs+chance, r.squares+float64(chance*chance), max(r.worst, chance)
			t.add(chance, []count.Spot{p.first, p.second}, ends[:])
		}
	}
	for i := range geo.boxes {
		first, corners := geo.boxes[i].first, &geo.boxes[i].corners
		chance, below := v.Risk(corners[0])*v.Risk(corners[1])*v.Risk(corners[2])*v.Risk(corners[3]), first+count.Spot(v.Stride)
		if chance < slight || !v.CluesAllowMines(corners[:]) {
			continue
		}
		if chance = boxChance(v, first, chance); chance > leastCounted && exact {
			chance = 2 * t.joint.Chance(v, []count.Spot{first, below + 1, corners[0], corners[1], corners[2], corners[3]}, []count.Spot{first + 1, below})
		}
		if r := &t.regions[geo.region(first)]; chance > 0 {
			r.boxes, r.worst = r.boxes+chance, max(r.worst, chance)
			t.add(chance, []count.Spot{first, first + 1, below, below + 1}, corners[:])
		}
	}
}

// clear makes member and enclosing 0 for a number of spots. Few are ever anything else.
func (t *fiftyChances) clear(spots int) {
	for _, at := range t.used {
		t.member[at], t.enclosing[at] = 0, 0
	}
	if t.used = t.used[:0]; len(t.member) < spots {
		t.member, t.enclosing = make([]float64, spots), make([]float64, spots)
	}
}

func (t *fiftyChances) add(chance float64, cells, enclosing []count.Spot) {
	for _, at := range cells {
		t.member[at] += chance
		t.used = append(t.used, at)
	}
	for _, at := range enclosing {
		t.enclosing[at] += chance
		t.used = append(t.used, at)
	}
}

// around returns the chance that a cell is in a 50/50, or is a mine that shuts one in.
func (t *fiftyChances) around(at count.Spot) float64 { return t.member[at] + t.enclosing[at] }

// boxChance estimates the chance that a box is or will be a 50/50, given that of mines at its corners.
func boxChance(v *count.Snapshot, first count.Spot, corners float64) float64 {
	below := first + count.Spot(v.Stride)
	rows := oneMine(v, first, first+1) * oneMine(v, below, below+1)
	cols := oneMine(v, first, below) * oneMine(v, first+1, below+1)
	return float64(corners * max(rows, cols) * (1 + min(rows, cols)) / 2)
}

// oneMine estimates the chance that two undecided cells hold just one mine. The
// smaller a clue that they share, the more one's mine clears the other.
func oneMine(v *count.Snapshot, a, b count.Spot) float64 {
	if v.State[a]&v.State[b] != count.Undecided {
		return 0
	}
	ra, rb := v.Risk(a), v.Risk(b)
	boost := 1.0
	for around := v.Clues[a]; around != 0; around &= around - 1 {
		if clue := v.Neighbour(a, around); v.Adjacent(clue, b) {
			boost = max(boost, float64(v.UndecidedAround(clue))/float64(v.UndecidedAround(clue)-1))
		}
	}
	return min(boost*(float64(ra*(1-rb))+float64(rb*(1-ra))), ra+rb, 2-ra-rb)
}
