package solve

// This file finds the chances of the 50/50s that may lie ahead.

// traps are the chances of a view's 50/50s, summed by cell and by region.
type traps struct {
	tossed  []float64 // by spot: the chance that the cell is part of one
	walling []float64 // by spot: the chance that it is a mine that shuts one in
	regions []regionTraps
	joint   joint
}

type regionTraps struct{ pairs, squares, boxes, worst float64 }

// weigh takes the survey of v, or of the view that v is an outcome of. Each
// chance is estimated first, and counted exactly if it is large enough to matter.
// The two layouts of a 50/50 are equally likely, so only one is counted.
func (t *traps) weigh(v *view, ground *survey) {
	const leastCounted = 0.02
	t.tossed, t.walling = zeroed(t.tossed, len(v.state)), zeroed(t.walling, len(v.state))
	t.regions = zeroed(t.regions, len(ground.inner))
	exact := v.suitsJoint()
	for _, p := range ground.pairs {
		ends, second := p.ends(), p.first+p.along
		chance := v.pairChance(p.first, second, &ends)
		if chance > leastCounted && exact {
			chance = 2 * t.joint.chance(v, []spot{p.first, ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]}, []spot{second})
		}
		if r := &t.regions[ground.region[p.first]]; chance > 0 {
			r.pairs, r.squares, r.worst = r.pairs+chance, r.squares+float64(chance*chance), max(r.worst, chance)
			t.add(chance, []spot{p.first, second}, ends[:])
		}
	}
	for _, first := range ground.boxes {
		corners, below := v.boxCorners(first), first+spot(v.stride)
		chance := v.boxChance(first, &corners)
		if chance > leastCounted && exact {
			chance = 2 * t.joint.chance(v, []spot{first, below + 1, corners[0], corners[1], corners[2], corners[3]}, []spot{first + 1, below})
		}
		if r := &t.regions[ground.region[first]]; chance > 0 {
			r.boxes, r.worst = r.boxes+chance, max(r.worst, chance)
			t.add(chance, []spot{first, first + 1, below, below + 1}, corners[:])
		}
	}
}

func (t *traps) add(chance float64, cells, walls []spot) {
	for _, at := range cells {
		t.tossed[at] += chance
	}
	for _, at := range walls {
		t.walling[at] += chance
	}
}

// around returns the chance that a cell is in a 50/50, or is a mine that shuts one in.
func (t *traps) around(at spot) float64 { return t.tossed[at] + t.walling[at] }

// A pair is two cells side by side. They become a 50/50 if they hold one mine,
// and so do all six cells that touch only one of them.
type pair struct {
	first         spot
	along, across spot // the step to the second cell, and one at right angles
}

// ends returns the six cells.
func (p pair) ends() [6]spot {
	before, after := p.first-p.along, p.first+2*p.along
	return [6]spot{before - p.across, before, before + p.across, after - p.across, after, after + p.across}
}

// boxCorners returns the four cells that touch only one cell of a 2x2 block.
func (f *field) boxCorners(first spot) [4]spot {
	down := spot(f.stride)
	return [4]spot{first - down - 1, first - down + 2, first + 2*down - 1, first + 2*down + 2}
}

// findTosses notes the pairs and the block that start at a cell, unless they are
// too unlikely to matter.
func (s *survey) findTosses(v *view, at spot) {
	down := spot(v.stride)
	consider := func(p pair) {
		if ends := p.ends(); v.mayAllBeMines(ends[:], 4) {
			s.pairs = append(s.pairs, p)
		}
	}
	if v.undecided[at]&maskRight != 0 {
		consider(pair{at, 1, down})
	}
	if v.undecided[at]&maskDown != 0 {
		consider(pair{at, down, 1})
	}
	if corners := v.boxCorners(at); v.undecided[at]&maskBox == maskBox && v.mayAllBeMines(corners[:], 1) {
		s.boxes = append(s.boxes, at)
	}
}

func (v *view) mayAllBeMines(cells []spot, mostInterior int) bool {
	for _, at := range cells {
		if v.risks[at] == inInterior {
			mostInterior--
		}
		if v.risks[at] == 0 || mostInterior < 0 {
			return false
		}
	}
	return true
}

// pairChance estimates the chance that a pair is or will be a 50/50.
func (v *view) pairChance(first, second spot, ends *[6]spot) float64 {
	chance := v.allMined(ends[:])
	if chance == 0 {
		return 0
	}
	return float64(chance * v.oneMine(first, second))
}

// boxChance estimates the chance that a 2x2 block is or will be a 50/50.
func (v *view) boxChance(first spot, corners *[4]spot) float64 {
	chance, below := v.allMined(corners[:]), first+spot(v.stride)
	if chance == 0 {
		return 0
	}
	rows := v.oneMine(first, first+1) * v.oneMine(below, below+1)
	cols := v.oneMine(first, below) * v.oneMine(first+1, below+1)
	return float64(chance * max(rows, cols) * (1 + min(rows, cols)) / 2)
}

// allMined estimates the chance that all the cells are mines. It takes them to
// be independent unless a clue forbids it, and rounds a slight chance to 0.
func (v *view) allMined(cells []spot) float64 {
	chance := 1.0
	for _, at := range cells {
		if chance *= v.risk(at); chance < 0.01 {
			return 0
		}
	}
	for _, change := range [...]int8{-1, +1} { // take the mines from the clues' needs, then put them back
		for _, at := range cells {
			if v.state[at] != spotUndecided {
				continue
			}
			for around := v.clues[at]; around != 0; around &= around - 1 {
				clue := v.neighbour(at, around)
				if v.need[clue] += change; v.need[clue] < 0 {
					chance = 0
				}
			}
		}
	}
	return chance
}

// oneMine estimates the chance that two undecided cells hold just one mine. The
// smaller a clue that they share, the more one's mine clears the other.
func (v *view) oneMine(a, b spot) float64 {
	if v.state[a]&v.state[b] != spotUndecided {
		return 0
	}
	ra, rb := v.risk(a), v.risk(b)
	boost := 1.0
	for around := v.clues[a]; around != 0; around &= around - 1 {
		if clue := v.neighbour(a, around); v.adjacent(clue, b) {
			boost = max(boost, float64(v.room(clue))/float64(v.room(clue)-1))
		}
	}
	return min(boost*(float64(ra*(1-rb))+float64(rb*(1-ra))), ra+rb, 2-ra-rb)
}
