package solve

import (
	"encoding/binary"
	"math/bits"

	"github.com/mines/mines"
)

// A spot is the place of a cell in a field. A border surrounds the cells, so
// each has its eight neighbours at fixed distances.
type spot = int32

// What a spot holds. The border, and a count that is left out, hold nothing.
const (
	spotUndecided = 1 << iota
	spotClue
	spotSafe // covered, and proved safe
	spotMine // covered, and proved a mine
)

// mutedTile is an open cell whose count is left out.
const mutedTile mines.Tile = 255

// A field is a position laid out for speed. Bit d of a mask stands for the
// neighbour at step[d], and the way back from there is bit 7-d.
type field struct {
	size   mines.Size
	stride int
	step   [8]spot

	state     []uint8
	need      []int8  // the tile less the mines found around it: for a clue, those still to be found
	undecided []uint8 // mask of the undecided neighbours
	clues     []uint8 // mask of the neighbours that are clues

	total                      int // of mines, or mines.UnknownMines
	undecidedCount, minesFound int
	pending                    []spot
}

func (f *field) spot(c mines.Cell) spot { return spot((c.Row+1)*f.stride + c.Col + 1) }

func (f *field) cell(at spot) mines.Cell {
	return mines.Cell{Row: int(at)/f.stride - 1, Col: int(at)%f.stride - 1}
}

// neighbour returns the neighbour that the lowest bit of mask stands for.
func (f *field) neighbour(at spot, mask uint8) spot {
	return at + f.step[bits.TrailingZeros8(mask)&7]
}

// load lays out tiles, which are in row order.
func (f *field) load(size mines.Size, tiles []mines.Tile, total int) {
	f.size, f.stride, f.total = size, size.Cols+1, total
	w := spot(f.stride)
	f.step = [8]spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1}
	spots := (size.Rows+2)*f.stride + 16 // with room to read whole words
	f.state, f.need = zeroed(f.state, spots), zeroed(f.need, spots)
	f.undecided, f.clues = zeroed(f.undecided, spots), zeroed(f.clues, spots)
	f.undecidedCount, f.minesFound = 0, 0

	const stateOfTile = "\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x01\x00\x00\x00\x00\x00"
	for row := range size.Rows {
		line := tiles[row*size.Cols:][:size.Cols]
		first := f.spot(mines.Cell{Row: row})
		state, need := f.state[first:][:len(line)], f.need[first:][:len(line)]
		for col, tile := range line {
			state[col], need[col] = stateOfTile[tile&15], int8(min(tile, mines.Covered)) // a flag must change nothing
		}
	}
	f.findNeighbours()
}

// findNeighbours fills in the masks, eight spots at a time.
func (f *field) findNeighbours() {
	const lowBits = 0x0101010101010101
	for at := f.stride + 1; at < (f.size.Rows+1)*f.stride; at += 8 {
		var undecided, clues uint64
		for d := 7; d >= 0; d-- {
			states := binary.LittleEndian.Uint64(f.state[at+int(f.step[d]):])
			undecided = undecided<<1 | states&lowBits
			clues = clues<<1 | states>>1&lowBits
		}
		binary.LittleEndian.PutUint64(f.undecided[at:], undecided)
		binary.LittleEndian.PutUint64(f.clues[at:], clues)
		f.undecidedCount += bits.OnesCount64(binary.LittleEndian.Uint64(f.state[at:]) & lowBits)
	}
}

// propagate settles whatever single clues decide. If it meets a clue that
// cannot be satisfied, it stops and returns that.
func (f *field) propagate() (broken spot, ok bool) {
	f.pending = f.pending[:0]
	for at, state := range f.state {
		if state != spotClue || f.undecided[at]|uint8(f.need[at]) == 0 {
			continue
		}
		for clue := spot(at); ; {
			around := f.undecided[clue]
			need, room := int(f.need[clue]), bits.OnesCount8(around)
			if need < 0 || need > room {
				return clue, false
			}
			if need == 0 || need == room {
				for ; around != 0; around &= around - 1 {
					decided := f.neighbour(clue, around)
					f.settle(decided, need > 0)
					f.queueClues(decided, spot(at))
				}
			}
			last := len(f.pending) - 1
			if last < 0 {
				break
			}
			clue, f.pending = f.pending[last], f.pending[:last]
		}
	}
	return 0, true
}

// queueClues queues the clues around a cell that the scan has already passed.
func (f *field) queueClues(at, scanned spot) {
	for around := f.clues[at]; around != 0; around &= around - 1 {
		clue := f.neighbour(at, around)
		if clue > scanned {
			break
		}
		f.pending = append(f.pending, clue)
	}
}

// settle decides an undecided cell.
func (f *field) settle(at spot, mine bool) {
	var found int8
	f.state[at] = spotSafe
	if mine {
		f.state[at], found = spotMine, 1
	}
	f.undecidedCount--
	f.minesFound += int(found)
	undecided, need := f.undecided, f.need[:len(f.undecided)]
	for d, step := range &f.step {
		undecided[at+step] &^= 0x80 >> d
		need[at+step] -= found
	}
}

// open turns a covered cell into a clue, whose need is still to be set.
func (f *field) open(at spot) {
	if f.state[at] == spotUndecided {
		f.settle(at, false)
	}
	f.state[at] = spotClue
	for d, step := range &f.step {
		f.clues[at+step] |= 0x80 >> d
	}
}

// unmask takes a cell out of the masks of its neighbours.
func (f *field) unmask(masks []uint8, at spot) {
	for d, step := range &f.step {
		masks[at+step] &^= 0x80 >> d
	}
}

// adjacent reports whether two cells touch, or are the same.
func (f *field) adjacent(a, b spot) bool {
	gap := max(a-b, b-a)
	return gap <= 1 || uint32(gap-spot(f.stride-1)) <= 2
}

// room returns the number of undecided neighbours.
func (f *field) room(at spot) int { return bits.OnesCount8(f.undecided[at]) }

// isInterior reports whether a cell is undecided and touches no clue.
func (f *field) isInterior(at spot) bool { return f.state[at] == spotUndecided && f.clues[at] == 0 }

func (f *field) copyFrom(other *field) {
	f.size, f.stride, f.step, f.total = other.size, other.stride, other.step, other.total
	f.state, f.need = append(f.state[:0], other.state...), append(f.need[:0], other.need...)
	f.undecided, f.clues = append(f.undecided[:0], other.undecided...), append(f.clues[:0], other.clues...)
	f.undecidedCount, f.minesFound = other.undecidedCount, other.minesFound
}

// block spreads a mask of neighbours over a 3x3 block, in rows of 8 bits.
func block(mask uint8) uint64 {
	m := uint64(mask)
	return m&7 | m&8<<5 | m&16<<6 | m>>5<<16
}

// appendFrontier appends the undecided cells that touch a clue.
func (f *field) appendFrontier(frontier []spot) []spot {
	clues := f.clues[:len(f.state)]
	for at, state := range f.state {
		if -(state&spotUndecided)&clues[at] != 0 {
			frontier = append(frontier, spot(at))
		}
	}
	return frontier
}
