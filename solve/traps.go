package solve

// This file estimates the chances of the 50/50s that may lie ahead.

// A pair is two cells side by side. They become a 50/50 if they hold one mine,
// and so do all six cells that touch only one of them.
type pair struct {
	first         spot
	along, across spot // the step to the second cell, and one at right angles
}

// ends returns the six cells, in the given memory.
func (p pair) ends(room *[6]spot) []spot {
	before, after := p.first-p.along, p.first+2*p.along
	room[0], room[1], room[2] = before-p.across, before, before+p.across
	room[3], room[4], room[5] = after-p.across, after, after+p.across
	return room[:]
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
	if p := (pair{at, 1, down}); v.undecided[at]&maskRight != 0 && v.mayAllBeMines(p.ends(new([6]spot)), 4) {
		s.pairs = append(s.pairs, p)
	}
	if p := (pair{at, down, 1}); v.undecided[at]&maskDown != 0 && v.mayAllBeMines(p.ends(new([6]spot)), 4) {
		s.pairs = append(s.pairs, p)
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
func (v *view) pairChance(p pair) float64 {
	chance := v.allMined(p.ends(new([6]spot)))
	if chance == 0 {
		return 0
	}
	return float64(chance * v.oneMine(p.first, p.first+p.along))
}

// boxChance estimates the chance that a 2x2 block is or will be a 50/50.
func (v *view) boxChance(first spot) float64 {
	corners, below := v.boxCorners(first), first+spot(v.stride)
	chance := v.allMined(corners[:])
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
		chance *= v.risk(at)
	}
	if chance < 0.01 {
		return 0
	}
	for _, change := range [...]int8{-1, +1} {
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
