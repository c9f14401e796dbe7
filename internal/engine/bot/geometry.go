package bot

import (
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/lanes"
	"github.com/mines/mines/internal/engine/scratch"
)

// A geometry is the shape of a snapshot's undecided cells. It is made once, and serves
// for all the outcomes of opening one more cell.
type geometry struct {
	// A region is undecided cells that are joined by touching, or by a clue or a safe cell.
	inner    []int   // by region: its cells in the interior
	edgeLike []int   // by region: those of them that have four or five undecided neighbours
	runs     []run   // in row order
	runAt    []int32 // by spot, for the undecided cells
	apart    int     // how many regions the runs make so far

	innerGuesses []count.Spot // the interior; of the cells far from all clues, only one of each kind
	cornerLike   []count.Spot // the cells of the interior that have at most three undecided neighbours

	fiftyShapes
}

// A run is the undecided cells of a row from first to last.
type run struct {
	first, last count.Spot
	root        int32 // an earlier run of the same region, or else itself; in the end, the region
}

// Some bits of a mask of neighbours. A box is the three that make a 2x2 block with the cell.
const (
	maskLeft  = 1 << 3
	maskRight = 1 << 4
	maskDown  = 1 << 6
	maskBox   = maskRight | maskDown | 1<<7
)

// region returns the region of an undecided cell.
func (s *geometry) region(at count.Spot) int32 { return s.runs[s.runAt[at]].root }

func (s *geometry) fill(v *count.Snapshot) {
	s.findRegions(v)
	s.findInterior(v)
	s.findShapes(v)
}

func (s *geometry) findInterior(v *count.Snapshot) {
	s.innerGuesses, s.cornerLike = s.innerGuesses[:0], s.cornerLike[:0]
	for _, r := range s.runs {
		s.inner[r.root] += int(r.last-r.first) + 1
	}
	for _, at := range v.Frontier {
		s.inner[s.region(at)]--
	}
	var listed [9]bool // by neighbours: whether innerGuesses has a cell that is far from all clues
	for word, end := v.CellSpan(); word < end; word += 8 {
		cells := v.InteriorLanes(word)
		if listed[8] { // most of a young game
			cells &^= lanes.Equal(lanes.Load(v.Inner, word), 0xff)
		}
		for ; cells != 0; cells &= cells - 1 {
			s.addInterior(v, count.Spot(word+lanes.First(cells)), &listed)
		}
	}
}

func (s *geometry) addInterior(v *count.Snapshot, at count.Spot, listed *[9]bool) {
	neighbours := v.UndecidedAround(at)
	if neighbours <= 3 {
		s.cornerLike = append(s.cornerLike, at)
	} else if neighbours <= 5 {
		s.edgeLike[s.region(at)]++
	}
	if neighbours <= 3 || v.Undecided[at]&^v.Inner[at] != 0 {
		s.innerGuesses = append(s.innerGuesses, at)
	} else if !listed[neighbours] {
		s.innerGuesses, listed[neighbours] = append(s.innerGuesses, at), true
	}
}

// findRegions joins the runs into regions, which it numbers in row order.
func (s *geometry) findRegions(v *count.Snapshot) {
	s.findRuns(v)
	for i := 0; i < len(v.Frontier) && s.apart > 1; i++ {
		at := v.Frontier[i]
		for around := v.Clues[at]; around != 0; around &= around - 1 {
			clue := v.Neighbour(at, around)
			s.join(s.runAt[at], s.runAt[v.Neighbour(clue, v.Undecided[clue])])
		}
	}
	for _, at := range v.Safe { // which will be clues
		for around := v.Undecided[at]; around&(around-1) != 0 && s.apart > 1; around &= around - 1 {
			s.join(s.runAt[v.Neighbour(at, around)], s.runAt[v.Neighbour(at, around&(around-1))])
		}
	}
	regions := int32(0)
	for i := range s.runs {
		if r := &s.runs[i]; int(r.root) == i {
			r.root = regions
			regions++
		} else {
			r.root = s.runs[r.root].root
		}
	}
	s.inner, s.edgeLike = scratch.Zeroed(s.inner, int(regions)), scratch.Zeroed(s.edgeLike, int(regions))
}

// findRuns lists the runs, and joins those that touch.
func (s *geometry) findRuns(v *count.Snapshot) {
	if len(s.runAt) < len(v.State) {
		s.runAt = make([]int32, len(v.State))
	}
	s.runs = s.runs[:0]
	ended := 0
	for word, end := v.CellSpan(); word < end; word += 8 {
		cells, masks := lanes.With(lanes.Load(v.State, word), count.Undecided), lanes.Load(v.Undecided, word)
		for firsts := cells &^ lanes.With(masks, maskLeft); firsts != 0; firsts &= firsts - 1 {
			s.runs = append(s.runs, run{first: count.Spot(word + lanes.First(firsts)), root: int32(len(s.runs))})
		}
		for lasts := cells &^ lanes.With(masks, maskRight); lasts != 0; lasts &= lasts - 1 {
			s.runs[ended].last = count.Spot(word + lanes.First(lasts))
			ended++
		}
	}
	s.apart = len(s.runs)
	above, up := 0, count.Spot(v.Stride)
	for i, r := range s.runs {
		cells := s.runAt[r.first : r.last+1]
		for j := range cells {
			cells[j] = int32(i)
		}
		for s.runs[above].last < r.first-up-1 {
			above++
		}
		for j := above; s.runs[j].first <= r.last-up+1; j++ {
			s.join(int32(i), int32(j))
		}
	}
}

// join puts two runs into one region.
func (s *geometry) join(a, b int32) {
	root := func(i int32) int32 {
		for s.runs[i].root != i {
			s.runs[i].root = s.runs[s.runs[i].root].root
			i = s.runs[i].root
		}
		return i
	}
	if a, b = root(a), root(b); a != b {
		s.runs[max(a, b)].root = min(a, b)
		s.apart--
	}
}
