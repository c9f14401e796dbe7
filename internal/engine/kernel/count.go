package kernel

import "slices"

const (
	vector = 32   // cells are counted in multiples of this
	step   = 256  // the AVX2 counts this many at once, so it may write beyond those asked for
	span   = 4096 // cells counted at once: their sums stay in the first cache
	// windowSlack lets cells be read with one on either side, in whole steps and words.
	windowSlack = step/8 + 8
	// mineFlag marks a mine in a column sum, above the bits that three sums fill.
	mineFlag = 16
)

// Glyphs are the characters for a mine and for a count of 0.
type Glyphs struct{ Mine, Zero byte }

// A Counter turns mines into digits. It holds only scratch space, and its zero
// value is ready to use.
type Counter struct {
	windows [3][span/8 + windowSlack]byte
	sums    [span + 2*vector]byte
}

// A window is a run of cells that starts at bit shift, below 8, of bits[0].
type window struct {
	bits  []byte
	shift uint
}

// Append appends the characters of n cells, starting with cell from, to text.
// The stride is the length of a row with the cell that ends it; that cell gets
// a line feed.
func (c *Counter) Append(text, mines []byte, stride, from, n int, glyphs Glyphs) []byte {
	start := len(text)
	text = slices.Grow(text, n+step)
	out := text[start : start+n+step]
	for done := 0; done < n; done += span {
		cells := (min(span, n-done) + vector - 1) &^ (vector - 1)
		left := from + done - 1
		c.countCells(out[done:done+cells],
			c.window(0, mines, left-stride, cells),
			c.window(1, mines, left, cells),
			c.window(2, mines, left+stride, cells),
			glyphs)
	}
	for i := stride - 1 - from%stride; i < n; i += stride {
		out[i] = '\n'
	}
	return text[:start+n]
}

// window returns the cells that start at from. Where they reach beyond the
// board it returns a copy with no mines there.
func (c *Counter) window(slot int, mines []byte, from, cells int) window {
	first, size, shift := from>>3, cells/8+windowSlack, uint(from&7)
	if first >= 0 && first+size <= len(mines) {
		return window{mines[first : first+size], shift}
	}
	padded := c.windows[slot][:size]
	clear(padded)
	if first > -size && first < len(mines) {
		copy(padded[max(0, -first):], mines[max(0, first):])
	}
	return window{padded, shift}
}

// countCellsGo writes to text[i] the character for cell i+1 of here.
func (c *Counter) countCellsGo(text []byte, above, here, below window, glyphs Glyphs) {
	sumColumnsGo(c.sums[:len(text)+vector], above, here, below)
	sumRowsGo(text, c.sums[:], glyphs)
}

// sumColumnsGo counts the mines in each column of three cells, and adds
// mineFlag where the middle one is a mine.
func sumColumnsGo(sums []byte, above, here, below window) {
	for i := 0; i < len(sums); i += vector {
		a := load(above.bits[i/8:]) >> (above.shift & 7)
		h := load(here.bits[i/8:]) >> (here.shift & 7)
		b := load(below.bits[i/8:]) >> (below.shift & 7)
		out := sums[i : i+vector]
		for j := 0; j < vector; j += 8 {
			store(out[j:], spread(byte(a))+spread(byte(h))*(mineFlag+1)+spread(byte(b)))
			a, h, b = a>>8, h>>8, b>>8
		}
	}
}

// sumRowsGo writes to text[i] the character for the cell of sums[i+1].
func sumRowsGo(text, sums []byte, glyphs Glyphs) {
	zero, mine := uint64(glyphs.Zero^'0'), uint64(glyphs.Mine)*ones
	for i := 0; i < len(text); i += 8 {
		near := sums[i : i+10]
		middle := load(near[1:])
		counts := (load(near) + middle + load(near[2:])) & (0x0f * ones)
		isZero := ^(counts + 0x0f*ones) >> 4 & ones
		chars := (counts + '0'*ones) ^ isZero*zero
		store(text[i:], blend(chars, mine, middle/mineFlag&ones))
	}
}

// blend takes the bytes of b where choice has a 1, and those of a elsewhere.
func blend(a, b, choice uint64) uint64 { return a ^ (a^b)&(choice*0xff) }
