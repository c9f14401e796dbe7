package bot

import (
	"math/bits"

	"github.com/mines/mines/internal/engine/count"
)

// A forecast is a rough idea of what opening a cell may show.
type forecast struct {
	inner    int     // neighbours in the interior
	zero     float64 // the chance that no undecided neighbour is a mine
	unknown  int     // neighbours left once those of clues that lie wholly around the cell are set aside
	decisive float64 // the chance that these are all safe or all mines; 0 if there are none
	outside  int     // the fewest cells elsewhere of a clue that reaches beyond its neighbours
	shared   int     // how many of its neighbours that clue has
}

// dead reports whether the cell's count is sure to tell nothing.
func (p forecast) dead() bool { return p.unknown == 0 }

// forecastOf works with the 7x7 window around the cell, as bits in rows of 8.
func forecastOf(v *count.Snapshot, at count.Spot) (p forecast) {
	const (
		centre = 3*8 + 3
		shifts = "\x00\x01\x02\x08\x0a\x10\x11\x12" // of each neighbour in a block
	)
	p.inner, p.zero = v.InnerNeighbours(at), 1
	nearest := 8 << 4 // 16 * outside - shared; the loop below has no branch that is hard to predict
	own := count.Block(v.Undecided[at]) << (centre - 9)
	unknown, seen := own, uint64(0)
	for around := v.Undecided[at]; around != 0; around &= around - 1 {
		cell, shift := v.Neighbour(at, around), shifts[bits.TrailingZeros8(around)&7]
		p.zero *= 1 - v.Risk(cell)
		clues := count.Block(v.Clues[cell]) << (shift & 63) &^ seen
		for seen |= clues; clues != 0; clues &= clues - 1 {
			corner := bits.TrailingZeros64(clues) & 63 // of the clue's block
			cells := count.Block(v.Undecided[int(at)+(corner/8-2)*v.Stride+corner%8-2]) << corner &^ (1 << centre)
			n := bits.OnesCount64(cells &^ own)
			rank := n<<4 - bits.OnesCount64(cells&own)
			if n == 0 {
				rank = nearest
			}
			if nearest = min(nearest, rank); cells&^unknown != 0 {
				cells = 0
			}
			unknown &^= cells
		}
	}
	p.outside, p.shared = (nearest+15)>>4, -nearest&15
	if p.unknown = bits.OnesCount64(unknown); p.unknown > 0 {
		safe, mined := 1.0, 1.0
		for ; unknown != 0; unknown &= unknown - 1 {
			bit := bits.TrailingZeros64(unknown)
			risk := v.Risk(at + count.Spot((bit/8-3)*v.Stride+bit%8-3))
			safe, mined = float64(safe*(1-risk)), float64(mined*risk)
		}
		p.decisive = safe + mined
	}
	return p
}
