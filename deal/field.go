package deal

import (
	"math/bits"
	"slices"

	"github.com/mines/mines"
)

// A field is a board in play, in a form that is quick to change and to reuse.
// Its squares include a margin, so that no step needs a bounds test.
type field struct {
	size        mines.Size
	stride      int
	around      [8]int // the steps from a square to its neighbours
	grid, empty []square
}

// margin is how far apart two clues can be and still share a neighbour.
const margin = 2

type square struct {
	hidden window // the undecided neighbours
	need   int8   // the mines among them
	count  int8   // the mines among all neighbours
	mine   bool
	state  state
	listed uint8 // the player's lists that hold the square
}

type state uint8

const (
	offBoard state = iota
	undecided
	flagged
	cleared // safe, but with its count unseen
	opened
)

// isClue reports whether s is open and touches an undecided cell.
func (s *square) isClue() bool { return s.state == opened && s.hidden != 0 }

func (s *square) decidesAlone() bool { return s.need == 0 || s.need == s.hidden.count() }

func (s *square) canShowCount() bool { return s.state != offBoard && !s.mine }

// A window is a set of cells near a clue: bit 8*row + col, with the clue at (1,1).
type window uint32

func (w window) count() int8 { return int8(bits.OnesCount32(uint32(w))) }

// bitOf returns the bit of the neighbour at field.around[k].
func bitOf(k int) window { return 1 << "\x00\x01\x02\x08\x0a\x10\x11\x12"[k] }

func newField(size mines.Size) field {
	s := size.Cols + 2*margin
	f := field{size: size, stride: s, around: [8]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}}
	f.empty = make([]square, s*(size.Rows+2*margin))
	for c := range size.Cells() {
		at := f.index(c)
		f.empty[at].state = undecided
		for k, step := range &f.around {
			f.empty[at+step].hidden |= bitOf(7 - k)
		}
	}
	return f
}

func (f *field) index(c mines.Cell) int { return (c.Row+margin)*f.stride + c.Col + margin }

func (f *field) indices(cells []mines.Cell) []int32 {
	squares := make([]int32, len(cells))
	for i, c := range cells {
		squares[i] = int32(f.index(c))
	}
	return squares
}

// first returns the square of the first cell in a window around the square at.
func (f *field) first(at int, w window) int {
	bit := bits.TrailingZeros32(uint32(w))
	return at + (bit/8-1)*f.stride + bit%8 - 1
}

// lay empties the field and puts mines on the given squares.
func (f *field) lay(squares []int32) {
	f.grid = append(f.grid[:0], f.empty...)
	for _, at := range squares {
		f.grid[at].mine = true
		for _, step := range &f.around {
			n := &f.grid[int(at)+step]
			n.need++
			n.count++
		}
	}
}

// hasFiftyFifty reports whether one of the mines can trade places with a safe
// square beside it, not the start, and leave every other count as it was. No
// logic can then tell the two apart. This refutes a third of Expert boards in
// less time than it takes to play them.
func (f *field) hasFiftyFifty(squares []int32, start int) bool {
	isWall := func(middle, across int) bool {
		return !f.grid[middle].canShowCount() && !f.grid[middle-across].canShowCount() && !f.grid[middle+across].canShowCount()
	}
	canSwap := func(mine, along, across int) bool {
		safe := mine + along
		return isWall(mine-along, across) && isWall(safe+along, across) && f.grid[safe].canShowCount() && safe != start
	}
	return slices.ContainsFunc(squares, func(mine int32) bool {
		at, down := int(mine), f.stride
		return canSwap(at, 1, down) || canSwap(at, -1, down) || canSwap(at, down, 1) || canSwap(at, -down, 1)
	})
}

// mineCells returns where the mines now lie.
func (f *field) mineCells() (cells []mines.Cell) {
	for c := range f.size.Cells() {
		if f.grid[f.index(c)].mine {
			cells = append(cells, c)
		}
	}
	return cells
}

// position returns what a player sees.
func (f *field) position(total int) (mines.Position, error) {
	tiles := slices.Repeat([]mines.Tile{mines.Covered}, f.size.Area())
	for c := range f.size.Cells() {
		if s := &f.grid[f.index(c)]; s.state == opened {
			tiles[f.size.Index(c)] = mines.Tile(s.count)
		}
	}
	return mines.NewPosition(f.size, total, tiles)
}
