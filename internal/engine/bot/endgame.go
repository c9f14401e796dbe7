package bot

import (
	"context"
	"math/bits"
	"slices"

	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/scratch"
)

// An endgame finds the most layouts that a player can win from a list of them.
// The worth of a list is the best, over the cells to open, of the summed worth
// of its parts by the count that the cell shows. A cell that can show only one
// count is dead: it teaches nothing, and can wait. A list without a live cell
// is worth 1.
type endgame struct {
	count.LayoutList
	touching [64]uint64 // for each cell, the set of its neighbours

	ctx     context.Context
	budget  int // layouts still to be looked at; negative once the search is given up
	breadth int // the most cells to try at each guess
	memory  scratch.Arena[uint64]
	known   []knownWorth // a hash table, in which a new entry evicts an old one
}

type knownWorth struct {
	key   uint64
	worth int32
	exact bool // or else an upper bound
}

// solve returns the best cell of a list that has no safe one, and how many
// layouts it wins. It fails if the budget is too small.
func (e *endgame) solve(ctx context.Context, budget int) (best count.Spot, wins int, ok bool) {
	e.begin(ctx, budget, len(e.Cells))
	cell, wins := e.guess(e.Layouts, 1<<len(e.Cells)-1, 0)
	return e.Cells[cell], wins, e.budget >= 0
}

// playOut returns the candidate that wins the most layouts, of those that it
// had the budget for, when each later guess is one of the two safest.
func (e *endgame) playOut(ctx context.Context, candidates []candidate, budget int) count.Spot {
	e.begin(ctx, budget, 2)
	best, most := candidates[0].at, 0
	buffer := e.memory.TakeDirty(len(e.Layouts) + 1)
	for _, c := range candidates {
		cell := slices.Index(e.Cells, c.at)
		kept, _ := survivors(e.Layouts, cell, buffer)
		if wins := e.open(kept, cell, (1<<len(e.Cells)-1)&^(1<<cell), most); wins > most && e.budget >= 0 {
			best, most = c.at, wins
		}
	}
	return best
}

func (e *endgame) begin(ctx context.Context, budget, breadth int) {
	for i, at := range e.Cells {
		e.touching[i] = e.Around(at)
	}
	e.ctx, e.budget, e.breadth, e.memory.Used = ctx, budget, breadth, 0
	e.known = scratch.Zeroed(e.known, 1<<min(bits.Len(uint(len(e.Layouts)))+3, bits.Len(uint(budget/256)), 21))
}

// worth returns the worth of layouts if that is above floor, and otherwise a
// number from their worth up to floor. Only the given cells may be of use.
func (e *endgame) worth(layouts []uint64, cells uint64, floor int) int {
	if len(layouts) <= max(floor, 1) || e.budget < 0 {
		return len(layouts)
	}
	e.budget -= len(layouts) + 8
	some, all := uint64(0), ^uint64(0)
	for _, layout := range layouts {
		some, all = some|layout, all&layout
	}
	cells &^= all
	for safe := cells &^ some; safe != 0; safe &= safe - 1 {
		cell := bits.TrailingZeros64(safe)
		cells &^= 1 << cell
		if around := e.touching[cell] & some &^ all; around != 0 && varies(layouts, around) {
			if len(layouts) == 2 {
				return 2
			}
			return e.open(layouts, cell, cells, floor)
		}
	}
	if len(layouts) == 2 {
		return 1
	}
	key := hashLayouts(layouts)
	entry := &e.known[key>>20&uint64(len(e.known)-1)]
	if entry.key == key && (entry.exact || int(entry.worth) <= floor) {
		return int(entry.worth)
	}
	_, worth := e.guess(layouts, cells, floor)
	*entry = knownWorth{key, int32(worth), worth > floor}
	return worth
}

// hashLayouts returns the same key for the same layouts in any order.
func hashLayouts(layouts []uint64) (key uint64) {
	for _, layout := range layouts {
		high, low := bits.Mul64(layout^0x2d358dccaa6c78a5, layout^0x8bb84b93962eacc9)
		key += (high ^ low) * (high | 1)
	}
	return key
}

// varies reports whether the layouts differ in their number of mines in a set.
func varies(layouts []uint64, set uint64) bool {
	first := bits.OnesCount64(layouts[0] & set)
	for _, layout := range layouts[1:] {
		if bits.OnesCount64(layout&set) != first {
			return true
		}
	}
	return false
}

// guess is like worth, for layouts that have no safe cell. It tries the safest cells first.
func (e *endgame) guess(layouts []uint64, cells uint64, floor int) (best, worth int) {
	if e.budget -= 2*len(layouts) + 32; len(layouts) > 100 && e.ctx.Err() != nil {
		e.budget = -1
	}
	var buffer [64]uint32
	order := bySafety(layouts, cells, floor, buffer[:0])
	best, worth = bits.TrailingZeros64(cells), max(floor, 1)
	var tried uint64
	for _, entry := range order {
		cell, safe := int(entry&63), len(layouts)-int(entry>>6)
		if safe <= worth || e.budget < 0 || bits.OnesCount64(tried) == e.breadth {
			break
		}
		used := e.memory.Used
		kept, some := survivors(layouts, cell, e.memory.TakeDirty(safe+1))
		e.budget -= len(layouts)
		// A cell that is safe whenever this one is would be as good, or better.
		if tried&^some == 0 && varies(kept, e.touching[cell]) {
			tried |= 1 << cell
			if wins := e.open(kept, cell, cells&^(1<<cell), worth); wins > worth {
				best, worth = cell, wins
			}
		}
		e.memory.Used = used
	}
	if worth == 1 && len(order) > 0 {
		best = int(order[0] & 63)
	}
	return best, worth
}

// bySafety appends the cells that are safe in more than floor layouts, safest
// first, each as its number of mined layouts times 64 plus its index.
func bySafety(layouts []uint64, cells uint64, floor int, order []uint32) []uint32 {
	var mined [64]uint32
	for _, layout := range layouts {
		for set := layout & cells; set != 0; set &= set - 1 {
			mined[bits.TrailingZeros64(set)&63]++
		}
	}
	for ; cells != 0; cells &= cells - 1 {
		if cell := bits.TrailingZeros64(cells) & 63; len(layouts)-int(mined[cell]) > floor {
			order = append(order, mined[cell]<<6|uint32(cell))
		}
	}
	slices.Sort(order)
	return order
}

// survivors returns the layouts in which a cell is safe, and their union. It
// needs a buffer for one more than there are.
func survivors(layouts []uint64, cell int, buffer []uint64) (kept []uint64, some uint64) {
	n := 0
	for _, layout := range layouts {
		safe := ^layout >> (cell & 63) & 1
		buffer[n] = layout
		some |= layout & -safe
		n += int(safe)
	}
	return buffer[:n], some
}

// open is like worth, after opening a cell that is safe in all the layouts.
func (e *endgame) open(layouts []uint64, cell int, cells uint64, floor int) int {
	around, used := e.touching[cell]&cells, e.memory.Used // the other cells are alike in all the layouts
	// Each count gets room for all the layouts, so that one pass sorts them.
	room := len(layouts)
	sorted := e.memory.TakeDirty(room * (bits.OnesCount64(around) + 1))
	var sizes [16]int32
	var shared uint // the counts that several layouts show
	for _, layout := range layouts {
		count := bits.OnesCount64(layout&around) & 15
		size := sizes[count]
		sorted[count*room+int(size)], sizes[count] = layout, size+1
		shared |= uint(size&1) << count
	}
	bound := len(layouts) // as if the parts not yet searched were all won
	for ; shared != 0 && bound > floor; shared &= shared - 1 {
		count := bits.TrailingZeros(shared) & 15
		part := sorted[count*room:][:sizes[count]]
		bound -= len(part)
		bound += e.worth(part, cells, floor-bound)
	}
	e.memory.Used = used
	return bound
}
