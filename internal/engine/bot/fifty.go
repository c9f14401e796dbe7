package bot

import (
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/scratch"
)

// This file finds the chances of the 50/50s that may lie ahead.

// fiftyChances are the chances of a snapshot's 50/50s, summed by cell and by region.
type fiftyChances struct {
	member    []float64 // by spot: the chance that the cell is part of one
	enclosing []float64 // by spot: the chance that it is a mine that shuts one in
	regions   []regionFifties
	joint     count.Joint
}

type regionFifties struct{ pairs, squares, boxes, worst float64 }

// weigh takes the geometry of v, or of the snapshot that v is an outcome of. Each
// chance is estimated first, and counted exactly if it is large enough to matter.
// The two layouts of a 50/50 are equally likely, so only one is counted.
func (t *fiftyChances) weigh(v *count.Snapshot, geo *geometry) {
	const leastCounted = 0.02
	t.member, t.enclosing = scratch.Zeroed(t.member, len(v.State)), scratch.Zeroed(t.enclosing, len(v.State))
	t.regions = scratch.Zeroed(t.regions, len(geo.inner))
	exact := v.SuitsJoint()
	for _, p := range geo.pairs {
		ends, second := p.ends(), p.first+p.along
		chance := pairChance(v, p.first, second, &ends)
		if chance > leastCounted && exact {
			chance = 2 * t.joint.Chance(v, []count.Spot{p.first, ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]}, []count.Spot{second})
		}
		if r := &t.regions[geo.region[p.first]]; chance > 0 {
			r.pairs, r.squares, r.worst = r.pairs+chance, r.squares+float64(chance*chance), max(r.worst, chance)
			t.add(chance, []count.Spot{p.first, second}, ends[:])
		}
	}
	for _, first := range geo.boxes {
		corners, below := boxCorners(&v.Field, first), first+count.Spot(v.Stride)
		chance := boxChance(v, first, &corners)
		if chance > leastCounted && exact {
			chance = 2 * t.joint.Chance(v, []count.Spot{first, below + 1, corners[0], corners[1], corners[2], corners[3]}, []count.Spot{first + 1, below})
		}
		if r := &t.regions[geo.region[first]]; chance > 0 {
			r.boxes, r.worst = r.boxes+chance, max(r.worst, chance)
			t.add(chance, []count.Spot{first, first + 1, below, below + 1}, corners[:])
		}
	}
}

func (t *fiftyChances) add(chance float64, cells, enclosing []count.Spot) {
	for _, at := range cells {
		t.member[at] += chance
	}
	for _, at := range enclosing {
		t.enclosing[at] += chance
	}
}

// around returns the chance that a cell is in a 50/50, or is a mine that shuts one in.
func (t *fiftyChances) around(at count.Spot) float64 { return t.member[at] + t.enclosing[at] }

// A pair is two cells side by side. They become a 50/50 if they hold one mine,
// and so do all six cells that touch only one of them.
type pair struct {
	first         count.Spot
	along, across count.Spot // the step to the second cell, and one at right angles
}

// ends returns the six cells.
func (p pair) ends() [6]count.Spot {
	before, after := p.first-p.along, p.first+2*p.along
	return [6]count.Spot{before - p.across, before, before + p.across, after - p.across, after, after + p.across}
}

// boxCorners returns the four cells that touch only one cell of a 2x2 block.
func boxCorners(f *count.Field, first count.Spot) [4]count.Spot {
	down := count.Spot(f.Stride)
	return [4]count.Spot{first - down - 1, first - down + 2, first + 2*down - 1, first + 2*down + 2}
}

// findFiftyShapes notes the pairs and the block that start at a cell, unless they are
// too unlikely to matter.
func (s *geometry) findFiftyShapes(v *count.Snapshot, at count.Spot) {
	down := count.Spot(v.Stride)
	consider := func(p pair) {
		if ends := p.ends(); mayAllBeMines(v, ends[:], 4) {
			s.pairs = append(s.pairs, p)
		}
	}
	if v.Undecided[at]&maskRight != 0 {
		consider(pair{at, 1, down})
	}
	if v.Undecided[at]&maskDown != 0 {
		consider(pair{at, down, 1})
	}
	if corners := boxCorners(&v.Field, at); v.Undecided[at]&maskBox == maskBox && mayAllBeMines(v, corners[:], 1) {
		s.boxes = append(s.boxes, at)
	}
}

func mayAllBeMines(v *count.Snapshot, cells []count.Spot, mostInterior int) bool {
	for _, at := range cells {
		if v.IsInterior(at) {
			mostInterior--
		}
		if v.Risk(at) == 0 || mostInterior < 0 {
			return false
		}
	}
	return true
}

// pairChance estimates the chance that a pair is or will be a 50/50.
func pairChance(v *count.Snapshot, first, second count.Spot, ends *[6]count.Spot) float64 {
	chance := allMined(v, ends[:])
	if chance == 0 {
		return 0
	}
	return float64(chance * oneMine(v, first, second))
}

// boxChance estimates the chance that a 2x2 block is or will be a 50/50.
func boxChance(v *count.Snapshot, first count.Spot, corners *[4]count.Spot) float64 {
	chance, below := allMined(v, corners[:]), first+count.Spot(v.Stride)
	if chance == 0 {
		return 0
	}
	rows := oneMine(v, first, first+1) * oneMine(v, below, below+1)
	cols := oneMine(v, first, below) * oneMine(v, first+1, below+1)
	return float64(chance * max(rows, cols) * (1 + min(rows, cols)) / 2)
}

// allMined estimates the chance that all the cells are mines. It takes them to
// be independent unless a clue forbids it, and rounds a slight chance to 0.
func allMined(v *count.Snapshot, cells []count.Spot) float64 {
	chance := 1.0
	for _, at := range cells {
		if chance *= v.Risk(at); chance < 0.01 {
			return 0
		}
	}
	if !v.CluesAllowMines(cells) {
		return 0
	}
	return chance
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
