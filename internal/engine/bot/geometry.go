package bot

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/scratch"
)

// A geometry is the shape of a snapshot's undecided cells. It is made once, and serves
// for all the outcomes of opening one more cell.
type geometry struct {
	// A region is undecided cells that are joined by touching, or by a clue or a safe cell.
	region   []int32 // by spot
	inner    []int   // by region: its cells in the interior
	edgeLike []int   // by region: those of them that have four or five undecided neighbours
	roots    []int32 // by label: in findRegions a lower label of the same region, and then the region

	innerGuesses []count.Spot // the interior; of the cells far from all clues, only one of each kind
	cornerLike   []count.Spot // the cells of the interior that have at most three undecided neighbours

	pairs []pair
	boxes []count.Spot // the top left cells of 2x2 blocks that may become a 50/50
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

func (s *geometry) fill(v *count.Snapshot) {
	s.innerGuesses, s.cornerLike, s.pairs, s.boxes = s.innerGuesses[:0], s.cornerLike[:0], s.pairs[:0], s.boxes[:0]
	s.findRegions(v)
	var listed [9]bool // by neighbours: whether innerGuesses has a cell that is far from all clues
	for i, state := range v.State {
		if state != count.Undecided {
			continue
		}
		at := count.Spot(i)
		s.region[at] = s.roots[s.region[at]]
		below := at + count.Spot(v.Stride)
		if listed[8] && v.Inner[at]&v.Inner[at+1]&v.Inner[below]&v.Inner[below+1] == 0xff { // most of a young game
			s.inner[s.region[at]]++
			continue
		}
		if !isRemote(v, at) || !isRemote(v, at+1) || !isRemote(v, below) || !isRemote(v, below+1) {
			s.findFiftyShapes(v, at)
		}
		if v.Clues[at] == 0 {
			s.addInterior(v, at, &listed)
		}
	}
}

func (s *geometry) addInterior(v *count.Snapshot, at count.Spot, listed *[9]bool) {
	s.inner[s.region[at]]++
	neighbours := v.UndecidedAround(at)
	if neighbours <= 3 {
		s.cornerLike = append(s.cornerLike, at)
	} else if neighbours <= 5 {
		s.edgeLike[s.region[at]]++
	}
	if neighbours <= 3 || v.Undecided[at]&^v.Inner[at] != 0 {
		s.innerGuesses = append(s.innerGuesses, at)
	} else if !listed[neighbours] {
		s.innerGuesses, listed[neighbours] = append(s.innerGuesses, at), true
	}
}

// isRemote reports whether a spot has no clue or known mine around it, and the
// interior on at least three sides. No 50/50 is likely there.
func isRemote(v *count.Snapshot, at count.Spot) bool {
	const noTop, noLeft, noRight, noBottom = 0xf8, 0xd6, 0x6b, 0x1f
	if v.State[at] == 0 {
		return true
	}
	switch v.Inner[at] {
	case 0xff, noTop, noLeft, noRight, noBottom:
		return v.Need[at] >= int8(mines.Covered) && v.Clues[at] == 0 // each mine found has lowered need
	}
	return false
}

// findRegions labels the undecided cells, and maps the labels to regions.
func (s *geometry) findRegions(v *count.Snapshot) {
	s.region, s.roots = scratch.Zeroed(s.region, len(v.State)), s.roots[:0]
	for i, state := range v.State {
		if state != count.Undecided {
			continue
		}
		at, earlier := count.Spot(i), v.Undecided[i]&maskEarlier
		switch {
		case earlier == 0:
			s.region[at] = int32(len(s.roots))
			s.roots = append(s.roots, s.region[at])
		case earlier&maskUp != 0: // which touches the other three
			s.region[at] = s.region[at-count.Spot(v.Stride)]
		default:
			s.region[at] = s.region[v.Neighbour(at, earlier)]
			for ; earlier != 0; earlier &= earlier - 1 {
				s.join(at, v.Neighbour(at, earlier))
			}
		}
	}
	for _, at := range v.Frontier {
		for around := v.Clues[at]; around != 0; around &= around - 1 {
			clue := v.Neighbour(at, around)
			s.join(at, v.Neighbour(clue, v.Undecided[clue]))
		}
	}
	for _, at := range v.Safe { // which will be clues
		for around := v.Undecided[at]; around&(around-1) != 0; around &= around - 1 {
			s.join(v.Neighbour(at, around), v.Neighbour(at, around&(around-1)))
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
	s.inner, s.edgeLike = scratch.Zeroed(s.inner, int(regions)), scratch.Zeroed(s.edgeLike, int(regions))
}

func (s *geometry) join(a, b count.Spot) {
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
