package mines

// Measures say how much work a board is.
//
// An opening is a connected group of 0s, which one click opens together with
// the counts on its rim. A lone cell is a safe cell that no opening reveals,
// and an island is a connected group of those.
type Measures struct {
	BBBV     int // the 3BV, the fewest clicks that win without chords: openings plus lone cells
	Openings int // how many openings
	Islands  int // how many islands
}

// Measure returns the board's measures, in time proportional to its area.
func (b Board) Measure() Measures { return b.regionMap().Measures }

// SolvedBBBV returns how much of the board's 3BV is done: the open lone cells,
// and the openings whose 0s are all open. It looks at the whole board.
func (g *Game) SolvedBBBV() int {
	b, dealt := g.Board()
	if !dealt {
		return 0
	}
	s := b.regionMap()
	solved := s.BBBV
	unfinished := make([]bool, s.Openings+1)
	for i, region := range s.regions {
		switch {
		case g.tiles[i].IsOpen():
		case region < 0:
			solved--
		case region > 0 && !unfinished[region]:
			unfinished[region] = true
			solved--
		}
	}
	return solved
}

// A regionMap divides a board into its openings and islands.
type regionMap struct {
	Measures
	// At Size.Index: k on the 0s of opening k, -k on the cells of island k, and
	// 0 on mines and rims.
	regions []int32
}

func (b Board) regionMap() regionMap {
	size := b.Size()
	s := regionMap{regions: make([]int32, size.Area())}
	zero := make([]bool, size.Area())
	lone := make([]bool, size.Area())
	for c := range size.Cells() {
		i := size.Index(c)
		zero[i], lone[i] = b.cells[i] == 0, b.isLone(c)
		if lone[i] {
			s.BBBV++
		}
	}
	s.Openings = s.number(size, zero, +1)
	s.Islands = s.number(size, lone, -1)
	s.BBBV += s.Openings
	return s
}

func (b Board) isLone(c Cell) bool {
	if b.IsMine(c) || b.Adjacent(c) == 0 {
		return false
	}
	for n := range b.Size().Neighbours(c) {
		if b.cells[b.Size().Index(n)] == 0 {
			return false
		}
	}
	return true
}

// number labels the connected groups of members step, 2*step and so on, and
// returns how many there are.
func (s regionMap) number(size Size, members []bool, step int32) (groups int) {
	var stack []Cell
	for first, member := range members {
		if !member || s.regions[first] != 0 {
			continue
		}
		groups++
		label := int32(groups) * step
		s.regions[first] = label
		for stack = append(stack, size.Cell(first)); len(stack) > 0; {
			c := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for n := range size.Neighbours(c) {
				if i := size.Index(n); members[i] && s.regions[i] == 0 {
					s.regions[i] = label
					stack = append(stack, n)
				}
			}
		}
	}
	return groups
}
