package solve

import "github.com/mines/mines"

// A survey is the shape of a view's undecided cells. It is made once, and serves
// for all the outcomes of opening one more cell.
type survey struct {
	// A region is undecided cells that are joined by touching, or by a clue or a safe cell.
	region  []int32 // by spot
	inner   []int   // by region: its cells in the interior
	borders []int   // by region: those of them that have four or five undecided neighbours
	roots   []int32 // by label: in findRegions a lower label of the same region, and then the region

	rim   []spot // the interior; of the cells far from all clues, only one of each kind
	nooks []spot // the cells of the interior that have at most three undecided neighbours

	pairs []pair
	boxes []spot // the top left cells of 2x2 blocks that may become a 50/50
}

// Some bits of a mask of neighbours. The earlier ones come before the cell in row
// order, and a box is the three that make a 2x2 block with it.
const (
	maskEarlier = 1<<4 - 1
	maskUp      = 1 << 1
	maskRight   = 1 << 4
	maskDown    = 1 << 6
	maskBox     = maskRight | maskDown | 1<<7
)

func (s *survey) fill(v *view) {
	s.rim, s.nooks, s.pairs, s.boxes = s.rim[:0], s.nooks[:0], s.pairs[:0], s.boxes[:0]
	s.findRegions(v)
	var listed [9]bool // by room: whether the rim has a cell that is far from all clues
	for i, state := range v.state {
		if state != spotUndecided {
			continue
		}
		at := spot(i)
		s.region[at] = s.roots[s.region[at]]
		below := at + spot(v.stride)
		if listed[8] && v.inner[at]&v.inner[at+1]&v.inner[below]&v.inner[below+1] == 0xff { // most of a young game
			s.inner[s.region[at]]++
			continue
		}
		if !v.isRemote(at) || !v.isRemote(at+1) || !v.isRemote(below) || !v.isRemote(below+1) {
			s.findTosses(v, at)
		}
		if v.clues[at] == 0 {
			s.addInterior(v, at, &listed)
		}
	}
}

func (s *survey) addInterior(v *view, at spot, listed *[9]bool) {
	s.inner[s.region[at]]++
	room := v.room(at)
	if room <= 3 {
		s.nooks = append(s.nooks, at)
	} else if room <= 5 {
		s.borders[s.region[at]]++
	}
	if room <= 3 || v.undecided[at]&^v.inner[at] != 0 {
		s.rim = append(s.rim, at)
	} else if !listed[room] {
		s.rim, listed[room] = append(s.rim, at), true
	}
}

// isRemote reports whether a spot has no clue or known mine around it, and the
// interior on at least three sides. No 50/50 is likely there.
func (v *view) isRemote(at spot) bool {
	const noTop, noLeft, noRight, noBottom = 0xf8, 0xd6, 0x6b, 0x1f
	if v.state[at] == 0 {
		return true
	}
	switch v.inner[at] {
	case 0xff, noTop, noLeft, noRight, noBottom:
		return v.need[at] >= int8(mines.Covered) && v.clues[at] == 0 // each mine found has lowered need
	}
	return false
}

// findRegions labels the undecided cells, and maps the labels to regions.
func (s *survey) findRegions(v *view) {
	s.region, s.roots = zeroed(s.region, len(v.state)), s.roots[:0]
	for i, state := range v.state {
		if state != spotUndecided {
			continue
		}
		at, earlier := spot(i), v.undecided[i]&maskEarlier
		switch {
		case earlier == 0:
			s.region[at] = int32(len(s.roots))
			s.roots = append(s.roots, s.region[at])
		case earlier&maskUp != 0: // which touches the other three
			s.region[at] = s.region[at+v.step[1]]
		default:
			s.region[at] = s.region[v.neighbour(at, earlier)]
			for ; earlier != 0; earlier &= earlier - 1 {
				s.join(at, v.neighbour(at, earlier))
			}
		}
	}
	for _, at := range v.frontier {
		for around := v.clues[at]; around != 0; around &= around - 1 {
			clue := v.neighbour(at, around)
			s.join(at, v.neighbour(clue, v.undecided[clue]))
		}
	}
	for _, at := range v.safe { // which will be clues
		for around := v.undecided[at]; around&(around-1) != 0; around &= around - 1 {
			s.join(v.neighbour(at, around), v.neighbour(at, around&(around-1)))
		}
	}
	regions := int32(0)
	for label, root := range s.roots {
		if int(root) == label {
			s.roots[label] = regions
			regions++
		} else {
			s.roots[label] = s.roots[root]
		}
	}
	s.inner, s.borders = zeroed(s.inner, int(regions)), zeroed(s.borders, int(regions))
}

func (s *survey) join(a, b spot) {
	root := func(label int32) int32 {
		for s.roots[label] != label {
			s.roots[label] = s.roots[s.roots[label]]
			label = s.roots[label]
		}
		return label
	}
	x, y := root(s.region[a]), root(s.region[b])
	s.roots[max(x, y)] = min(x, y)
}
