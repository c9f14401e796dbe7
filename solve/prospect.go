package solve

import "math/bits"

// A prospect is a rough idea of what opening a cell may show.
type prospect struct {
	inner   int     // neighbours in the interior
	zero    float64 // the chance that no undecided neighbour is a mine
	unknown int     // neighbours left once those of clues that lie wholly around the cell are set aside
	promise float64 // the chance that these are all safe or all mines; 0 if there are none
	outside int     // the fewest cells elsewhere of a clue that reaches beyond its neighbours
	shared  int     // how many of its neighbours that clue has
}

// dead reports whether the cell's count is sure to tell nothing.
func (p prospect) dead() bool { return p.unknown == 0 }

// prospect works with the 7x7 window around the cell, as bits in rows of 8.
func (v *view) prospect(at spot) prospect {
	const (
		centre = 3*8 + 3
		shifts = "\x00\x01\x02\x08\x0a\x10\x11\x12" // of each neighbour in a block
	)
	p := prospect{inner: v.innerNeighbours(at), zero: 1, outside: 8}
	own := block(v.undecided[at]) << (centre - 9)
	unknown, seen := own, uint64(0)
	for around := v.undecided[at]; around != 0; around &= around - 1 {
		cell, shift := v.neighbour(at, around), shifts[bits.TrailingZeros8(around)&7]
		p.zero *= 1 - v.risk(cell)
		for clues := v.clues[cell]; clues != 0; clues &= clues - 1 {
			corner := (shift + shifts[bits.TrailingZeros8(clues)&7]) & 63
			if seen>>corner&1 != 0 {
				continue
			}
			seen |= 1 << corner
			cells := block(v.undecided[v.neighbour(cell, clues)]) << corner &^ (1 << centre)
			if cells&^unknown == 0 {
				unknown &^= cells
			} else if n := bits.OnesCount64(cells &^ own); n > 0 && n <= p.outside {
				if n < p.outside {
					p.outside, p.shared = n, 0
				}
				p.shared = max(p.shared, bits.OnesCount64(cells&own))
			}
		}
	}
	if p.unknown = bits.OnesCount64(unknown); p.unknown > 0 {
		safe, mined := 1.0, 1.0
		for ; unknown != 0; unknown &= unknown - 1 {
			bit := bits.TrailingZeros64(unknown)
			risk := v.risk(at + spot((bit/8-3)*v.stride+bit%8-3))
			safe, mined = float64(safe*(1-risk)), float64(mined*risk)
		}
		p.promise = safe + mined
	}
	return p
}
