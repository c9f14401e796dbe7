package count

import (
	"math/bits"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/lanes"
	"github.com/mines/mines/internal/engine/scratch"
)

// A Spot is the place of a cell in a field. A border surrounds the cells, so
// each has its eight neighbours at fixed distances.
type Spot = int32

// What a spot holds. The border, and a count that is left out, hold nothing.
const (
	Undecided = 1 << iota
	Clue
	Safe // covered, and proved safe
	Mine // covered, and proved a mine
)

// ignoredTile is an open cell whose count is left out.
const ignoredTile mines.Tile = 255

// A Field is a position laid out for speed. Bit d of a mask stands for the
// neighbour at step[d], and the way back from there is bit 7-d. The slices are
// indexed by spot, and other packages only read them.
type Field struct {
	Size   mines.Size
	Stride int
	step   [8]Spot

	State     []uint8
	Need      []int8  // the tile less the mines found around it: for a clue, those still to be found
	Undecided []uint8 // mask of the undecided neighbours
	Clues     []uint8 // mask of the neighbours that are clues

	Total                      int // of mines, or mines.UnknownMines
	UndecidedCount, MinesFound int
	pending                    []Spot
}

// Spot returns the place of a cell.
func (f *Field) Spot(c mines.Cell) Spot { return Spot((c.Row+1)*f.Stride + c.Col + 1) }

// Cell returns the cell at a place.
func (f *Field) Cell(at Spot) mines.Cell {
	return mines.Cell{Row: int(at)/f.Stride - 1, Col: int(at)%f.Stride - 1}
}

// Neighbour returns the neighbour that the lowest bit of mask stands for.
func (f *Field) Neighbour(at Spot, mask uint8) Spot {
	return at + f.step[bits.TrailingZeros8(mask)&7]
}

// Load lays out a position.
func (f *Field) Load(p mines.Position) { f.load(p.Size(), p.AppendTiles(nil), p.Mines()) }

// load lays out tiles, which are in row order.
func (f *Field) load(size mines.Size, tiles []mines.Tile, total int) {
	f.Size, f.Stride, f.Total = size, size.Cols+1, total
	w := Spot(f.Stride)
	f.step = [8]Spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1}
	spots := (size.Rows+2)*f.Stride + 16 // with room to read whole words
	f.State, f.Need = scratch.Zeroed(f.State, spots), scratch.Zeroed(f.Need, spots)
	f.Undecided, f.Clues = scratch.Zeroed(f.Undecided, spots), scratch.Zeroed(f.Clues, spots)
	f.UndecidedCount, f.MinesFound = 0, 0

	for row := range size.Rows {
		line, first := tiles[row*size.Cols:][:size.Cols], int(f.Spot(mines.Cell{Row: row}))
		if len(line) < 8 {
			var padded [8]mines.Tile
			copy(padded[:], line)
			f.loadTiles(first, lanes.Load(padded[:], 0), lanes.All>>(64-8*len(line)))
			continue
		}
		for col := 0; col < len(line); col += 8 {
			col := min(col, len(line)-8)
			f.loadTiles(first+col, lanes.Load(line, col), lanes.All)
		}
	}
	f.findNeighbours()
}

// loadTiles lays out a word of tiles, and clears the spots outside a set of lanes.
func (f *Field) loadTiles(at int, tiles, set uint64) {
	open, ignored := lanes.AtMost(tiles&(15*lanes.All), 8)&set, lanes.With(tiles, 0x80)
	closed := set &^ open
	lanes.Store(f.State, at, open*Clue+(closed&^ignored)*Undecided)
	lanes.Store(f.Need, at, tiles&(open*15)+closed*uint64(mines.Covered)) // a flag must change nothing
}

// CellSpan returns the first spot of the board, and the one after its last.
func (f *Field) CellSpan() (first, end int) { return f.Stride + 1, (f.Size.Rows + 1) * f.Stride }

// InteriorLanes is [Field.IsInterior] for eight spots.
func (f *Field) InteriorLanes(at int) uint64 {
	return lanes.Load(f.State, at) & lanes.All &^ lanes.NonZero(lanes.Load(f.Clues, at))
}

// findNeighbours fills in the masks, eight spots at a time.
func (f *Field) findNeighbours() {
	states, w := f.State, f.Stride
	for at, end := f.CellSpan(); at < end; at += 8 {
		above, beside, below := states[at-w-1:][:10], states[at-1:][:10], states[at+w-1:][:10]
		// A state has two bits that matter, so each of these holds every other neighbour.
		even := lanes.Load(above, 0) | lanes.Load(above, 2)<<2 | lanes.Load(beside, 2)<<4 | lanes.Load(below, 1)<<6
		odd := lanes.Load(above, 1) | lanes.Load(beside, 0)<<2 | lanes.Load(below, 0)<<4 | lanes.Load(below, 2)<<6
		const low, high = 0x55 * lanes.All, 0xaa * lanes.All
		lanes.Store(f.Undecided, at, even&low|odd&low<<1)
		lanes.Store(f.Clues, at, even&high>>1|odd&high)
		f.UndecidedCount += bits.OnesCount64(lanes.Load(beside, 1) & lanes.All)
	}
}

// Propagate settles whatever single clues decide. If it meets a clue that
// cannot be satisfied, it stops and returns that.
func (f *Field) Propagate() (broken Spot, ok bool) {
	f.pending = f.pending[:0]
	for word, end := f.CellSpan(); word < end; word += 8 {
		for clues := f.decisiveLanes(word); clues != 0; clues = f.decisiveLanes(word) &^ (clues ^ (clues - 1)) {
			at := Spot(word + lanes.First(clues))
			for clue := at; ; {
				around := f.Undecided[clue]
				need, undecided := int(f.Need[clue]), bits.OnesCount8(around)
				if need < 0 || need > undecided {
					return clue, false
				}
				if need == 0 || need == undecided {
					for ; around != 0; around &= around - 1 {
						decided := f.Neighbour(clue, around)
						f.settle(decided, need > 0)
						f.queueClues(decided, at)
					}
				}
				last := len(f.pending) - 1
				if last < 0 {
					break
				}
				clue, f.pending = f.pending[last], f.pending[:last]
			}
		}
	}
	return 0, true
}

// decisiveLanes returns which of eight spots are clues that settle their neighbours or cannot be satisfied.
func (f *Field) decisiveLanes(at int) uint64 {
	around, need := lanes.Load(f.Undecided, at), lanes.Load(f.Need, at)
	low := need & (15 * lanes.All) // at least 8 if the need is negative
	between := lanes.NonZero(need) &^ lanes.AtMost(lanes.OnesCounts(around)+16*lanes.All-low, 16)
	return lanes.With(lanes.Load(f.State, at), Clue) & lanes.NonZero(around|need) &^ between
}

// queueClues queues the clues around a cell that the scan has already passed.
func (f *Field) queueClues(at, scanned Spot) {
	for around := f.Clues[at]; around != 0; around &= around - 1 {
		clue := f.Neighbour(at, around)
		if clue > scanned {
			break
		}
		f.pending = append(f.pending, clue)
	}
}

// settle decides an undecided cell.
func (f *Field) settle(at Spot, mine bool) {
	f.State[at] = Safe
	f.UndecidedCount--
	f.unmask(f.Undecided, at)
	if mine {
		f.State[at] = Mine
		f.MinesFound++
		above, beside, below := rowsAround(f.Need, at, f.Stride)
		above[0], above[1], above[2] = above[0]-1, above[1]-1, above[2]-1
		beside[0], beside[2] = beside[0]-1, beside[2]-1
		below[0], below[1], below[2] = below[0]-1, below[1]-1, below[2]-1
	}
}

// rowsAround returns the 3x3 block around a cell.
func rowsAround[T any](spots []T, at Spot, stride int) (above, beside, below *[3]T) {
	left := int(at) - 1
	return (*[3]T)(spots[left-stride:]), (*[3]T)(spots[left:]), (*[3]T)(spots[left+stride:])
}

// Reveal opens cells of a board that are no mines.
func (f *Field) Reveal(board mines.Board, cells ...Spot) {
	for _, at := range cells {
		f.open(at)
		f.Need[at] = f.MinesAround(board, at)
	}
}

// MinesAround counts the mines among a cell's undecided neighbours.
func (f *Field) MinesAround(board mines.Board, at Spot) (n int8) {
	for around := f.Undecided[at]; around != 0; around &= around - 1 {
		if board.IsMine(f.Cell(f.Neighbour(at, around))) {
			n++
		}
	}
	return n
}

// open turns a covered cell into a clue, whose need is still to be set.
func (f *Field) open(at Spot) {
	if f.State[at] == Undecided {
		f.settle(at, false)
	}
	f.State[at] = Clue
	for d, step := range &f.step {
		f.Clues[at+step] |= 0x80 >> d
	}
}

// unmask takes a cell out of the masks of its neighbours.
func (f *Field) unmask(masks []uint8, at Spot) {
	above, beside, below := rowsAround(masks, at, f.Stride)
	above[0], above[1], above[2] = above[0]&^0x80, above[1]&^0x40, above[2]&^0x20
	beside[0], beside[2] = beside[0]&^0x10, beside[2]&^0x08
	below[0], below[1], below[2] = below[0]&^0x04, below[1]&^0x02, below[2]&^0x01
}

// Adjacent reports whether two cells touch, or are the same.
func (f *Field) Adjacent(a, b Spot) bool {
	gap := max(a-b, b-a)
	return gap <= 1 || uint32(gap-Spot(f.Stride-1)) <= 2
}

// UndecidedAround returns the number of undecided neighbours.
func (f *Field) UndecidedAround(at Spot) int { return bits.OnesCount8(f.Undecided[at]) }

// IsInterior reports whether a cell is undecided and touches no clue.
func (f *Field) IsInterior(at Spot) bool { return f.State[at] == Undecided && f.Clues[at] == 0 }

// CopyFrom makes f equal to other, in memory of its own.
func (f *Field) CopyFrom(other *Field) {
	f.Size, f.Stride, f.step, f.Total = other.Size, other.Stride, other.step, other.Total
	f.State, f.Need = append(f.State[:0], other.State...), append(f.Need[:0], other.Need...)
	f.Undecided, f.Clues = append(f.Undecided[:0], other.Undecided...), append(f.Clues[:0], other.Clues...)
	f.UndecidedCount, f.MinesFound = other.UndecidedCount, other.MinesFound
}

// Block spreads a mask of neighbours over a 3x3 block, in rows of 8 bits.
func Block(mask uint8) uint64 {
	m := uint64(mask)
	return m&7 | m&8<<5 | m&16<<6 | m>>5<<16
}

// appendFrontier appends the undecided cells that touch a clue.
func (f *Field) appendFrontier(frontier []Spot) []Spot {
	for word, end := f.CellSpan(); word < end; word += 8 {
		for cells := lanes.Load(f.State, word) & lanes.NonZero(lanes.Load(f.Clues, word)); cells != 0; cells &= cells - 1 {
			frontier = append(frontier, Spot(word+lanes.First(cells)))
		}
	}
	return frontier
}

// CluesAllowMines reports whether no single clue forbids mines in all the cells.
func (f *Field) CluesAllowMines(cells []Spot) bool {
	allowed := true
	for _, change := range [...]int8{-1, +1} { // take the mines from the clues' needs, then put them back
		for _, at := range cells {
			if f.State[at] != Undecided {
				continue
			}
			for around := f.Clues[at]; around != 0; around &= around - 1 {
				clue := f.Neighbour(at, around)
				if f.Need[clue] += change; f.Need[clue] < 0 {
					allowed = false
				}
			}
		}
	}
	return allowed
}
