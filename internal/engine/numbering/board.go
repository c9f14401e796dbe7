package numbering

import (
	"iter"
	"math/bits"
)

// maxCells is the size of the largest board.
const maxCells = 1 << 31

// BoardsSide is the height and width of every board in the Boards format.
const BoardsSide = 8

// A Board says where the mines are, in a bit a cell. Rows and columns count
// from 0.
type Board struct {
	rows, cols int
	bits       []byte // as package kernel lays them out
	blank      byte   // what a drawing has for a safe cell
	wrap       wrapping
}

// NewBoard returns a board with no mines. Its sides must be at least 1.
func NewBoard(rows, cols int) *Board {
	b := new(Board)
	b.reset(rows, cols)
	b.grow(b.length())
	return b
}

// Rows returns the board's height.
func (b *Board) Rows() int { return b.rows }

// Cols returns the board's width.
func (b *Board) Cols() int { return b.cols }

// Set lays a mine.
func (b *Board) Set(row, col int) { b.lay(b.index(row, col)) }

// IsMine reports whether a cell holds a mine. No cell off the board does.
func (b *Board) IsMine(row, col int) bool {
	return row >= 0 && row < b.rows && col >= 0 && col < b.cols && b.has(b.index(row, col))
}

// Count returns the number of mines.
func (b *Board) Count() (mines int) {
	for _, eight := range b.bits {
		mines += bits.OnesCount8(eight)
	}
	return mines
}

// Mines yields the row and column of every mine, in row order.
func (b *Board) Mines() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for i, eight := range b.bits {
			for ; eight != 0; eight &= eight - 1 {
				cell := i*8 + bits.TrailingZeros8(eight)
				if !yield(cell/b.stride(), cell%b.stride()) {
					return
				}
			}
		}
	}
}

// takesAsCell reports whether a grid may have char as a cell. Its first blank is its only one.
func (b *Board) takesAsCell(char rune) bool {
	if b.blank == 0 && (char == '.' || char == ' ' || char == middleDot) {
		b.blank = byte(char)
	}
	return char == '*' || b.blank != 0 && char == rune(b.blank)
}

// stride and length count the spare cell that ends each row.
func (b *Board) stride() int { return b.cols + 1 }
func (b *Board) length() int { return b.rows * b.stride() }

func (b *Board) index(row, col int) int { return row*b.stride() + col }
func (b *Board) has(cell int) bool      { return b.bits[cell>>3]>>(cell&7)&1 != 0 }
func (b *Board) lay(cell int)           { b.bits[cell>>3] |= 1 << (cell & 7) }

// reset gives the board a new size but no room yet: a file may declare far
// more than it holds.
func (b *Board) reset(rows, cols int) {
	*b = Board{rows: rows, cols: cols, bits: b.bits[:0], blank: '.'}
}

// grow makes room for the given number of cells.
func (b *Board) grow(cells int) {
	old, size := len(b.bits), cells/8+1
	switch {
	case size <= old:
	case size <= cap(b.bits):
		b.bits = b.bits[:size]
		clear(b.bits[old:])
	default:
		larger := make([]byte, size, max(size, 2*old))
		copy(larger, b.bits)
		b.bits = larger
	}
}

// clearFrom removes the mines from cell on.
func (b *Board) clearFrom(cell int) {
	b.bits[cell>>3] &= 1<<(cell&7) - 1
	b.bits = b.bits[:cell>>3+1]
}

// word returns an 8x8 board with a byte for each row.
func (b *Board) word() (word uint64) {
	for row := range BoardsSide {
		// A row of nine cells starts one bit further into each byte.
		word |= (uint64(b.bits[row]) | uint64(b.bits[row+1])<<8) >> row & 0xff << (8 * row)
	}
	return word
}
