package bot

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/lanes"
	"github.com/mines/mines/internal/engine/scratch"
)

// fiftyShapes are the cells of a snapshot that may become a 50/50, in row order,
// without those that are too unlikely to matter.
type fiftyShapes struct {
	pairs []pair
	boxes []box

	// By spot:
	obstacles []uint8 // to its being a mine: 1 in the interior, and ruledOut if it is safe
	remote    []uint8 // 1 where no 50/50 is likely
}

// A pair is two cells side by side. They become a 50/50 if they hold one mine,
// and so do all six cells that touch only one of them.
type pair struct {
	first, second count.Spot
	ends          [6]count.Spot
}

// A box is a 2x2 block. It may become a 50/50 if the four cells that touch only
// one of its cells are mines.
type box struct {
	first   count.Spot // top left
	corners [4]count.Spot
}

// The most obstacles that the ends of a pair and the corners of a box may add up to.
const mostAtEnds, mostAtCorners, ruledOut = 4, 1, 8

func (s *fiftyShapes) findShapes(v *count.Snapshot) {
	s.pairs, s.boxes = s.pairs[:0], s.boxes[:0]
	s.markCells(v)
	w := v.Stride
	for word, end := v.CellSpan(); word < end; word += 8 {
		cells := lanes.With(lanes.Load(v.State, word), count.Undecided)
		cells &^= lanes.Load(s.remote, word) & lanes.Load(s.remote, word+1) & lanes.Load(s.remote, word+w) & lanes.Load(s.remote, word+w+1)
		if cells == 0 {
			continue
		}
		obstacles := func(step int) uint64 { return lanes.Load(s.obstacles, word+step) }
		masks := lanes.Load(v.Undecided, word)
		across := cells & lanes.With(masks, maskRight) &
			lanes.AtMost(obstacles(-w-1)+obstacles(-1)+obstacles(w-1)+obstacles(-w+2)+obstacles(2)+obstacles(w+2), mostAtEnds)
		down := cells & lanes.With(masks, maskDown) &
			lanes.AtMost(obstacles(-w-1)+obstacles(-w)+obstacles(-w+1)+obstacles(2*w-1)+obstacles(2*w)+obstacles(2*w+1), mostAtEnds)
		boxes := cells & lanes.Equal(masks&(maskBox*lanes.All), maskBox) &
			lanes.AtMost(obstacles(-w-1)+obstacles(-w+2)+obstacles(2*w-1)+obstacles(2*w+2), mostAtCorners)
		s.addShapes(word, count.Spot(w), across, down, boxes)
	}
}

// addShapes lists the shapes that start in three sets of lanes.
func (s *fiftyShapes) addShapes(word int, w count.Spot, across, down, boxes uint64) {
	for pairs := across | down<<1; pairs != 0; pairs &= pairs - 1 {
		at, along, aside := count.Spot(word+lanes.First(pairs)), count.Spot(1), w
		if pairs&-pairs&across == 0 {
			along, aside = w, 1
		}
		before, after := at-along, at+2*along
		s.pairs = append(s.pairs, pair{})
		p := &s.pairs[len(s.pairs)-1]
		p.first, p.second = at, at+along
		p.ends[0], p.ends[1], p.ends[2] = before-aside, before, before+aside
		p.ends[3], p.ends[4], p.ends[5] = after-aside, after, after+aside
	}
	for ; boxes != 0; boxes &= boxes - 1 {
		at := count.Spot(word + lanes.First(boxes))
		s.boxes = append(s.boxes, box{at, [4]count.Spot{at - w - 1, at - w + 2, at + 2*w - 1, at + 2*w + 2}})
	}
}

// markCells sets obstacles and remote. A spot is remote if it is the border, or has no clue or
// known mine around it and the interior on at least three sides.
func (s *fiftyShapes) markCells(v *count.Snapshot) {
	const noTop, noLeft, noRight, noBottom = 0xf8, 0xd6, 0x6b, 0x1f
	s.obstacles, s.remote = scratch.Zeroed(s.obstacles, len(v.State)+v.Stride), scratch.Zeroed(s.remote, len(v.State))
	for word := v.Stride; word+8 <= len(v.State); word += 8 {
		state, inner := lanes.Load(v.State, word), lanes.Load(v.Inner, word)
		lanes.Store(s.obstacles, word, v.InteriorLanes(word)+ruledOut*(lanes.With(state, count.Clue)|lanes.With(state, count.Safe)))
		remote := lanes.Equal(inner, 0xff)
		if remote != lanes.All && inner != 0 {
			remote |= lanes.Equal(inner, noTop) | lanes.Equal(inner, noLeft) | lanes.Equal(inner, noRight) | lanes.Equal(inner, noBottom)
		}
		remote &= lanes.Equal(lanes.Load(v.Need, word), uint8(mines.Covered)) // each mine found has lowered need
		lanes.Store(s.remote, word, remote&^lanes.NonZero(lanes.Load(v.Clues, word))|lanes.Equal(state, 0))
	}
}
