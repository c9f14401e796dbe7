package screenshot

import (
	"image"

	"github.com/mines/mines"
)

// A board is a grid with its cells, as far as they have been read.
type board struct {
	grid    grid
	size    mines.Size
	palette palette
	cells   []cell
}

type cell struct {
	face    face
	lines   int        // how many of its sides have one
	glyph   *glyph     // nil for a blank
	smudge  float32    // of a blank: see patch.smudge
	pennant bool       // beside a glyph: see patch.hasPennant
	kind    *blankKind // nil unless it is a blank
	tile    mines.Tile
	doubt   bool
	foreign bool // it may be no cell at all
}

func (c *cell) isDigit() bool { return c.glyph != nil && c.tile.IsOpen() && !c.doubt }

func (b *board) cell(at mines.Cell) *cell { return &b.cells[b.size.Index(at)] }

// readBoard reads a grid's cells, and leaves out what turns out to lie beside the board.
func readBoard(img *image.RGBA, planes [2]plane, g grid, symbols symbolSets) *board {
	b := readCells(img, planes, g, symbols)
	if trimmed := b.trimmedGrid(); trimmed.size() != b.size {
		b = readCells(img, planes, trimmed, symbols)
	}
	return b
}

func readCells(img *image.RGBA, planes [2]plane, g grid, symbols symbolSets) *board {
	b := &board{grid: g, size: g.size(), palette: paletteOf(img, g.bounds()), cells: make([]cell, g.size().Area())}
	var p patch
	for at := range b.size.Cells() {
		p.sample(img, g[0][at.Col], g[1][at.Row], g[0][at.Col+1], g[1][at.Row+1])
		background := p.background(b.palette)
		c := b.cell(at)
		*c = cell{face: p.face(background), glyph: p.glyph(background), lines: g.linesAround(planes, at)}
		if c.glyph == nil {
			c.smudge = p.smudge(background)
		} else {
			c.pennant = p.hasPennant(background)
		}
	}
	groups := b.readGlyphs(symbols)
	b.readBlanks()
	b.checkFaces(groups)
	b.findForeign()
	return b
}

// count returns how many cells are of some sort.
func (b *board) count(is func(*cell) bool) int {
	n := 0
	for i := range b.cells {
		if is(&b.cells[i]) {
			n++
		}
	}
	return n
}

// understood returns the number of cells that were read, less those in doubt.
func (b *board) understood() int {
	return len(b.cells) - 2*b.count(func(c *cell) bool { return c.doubt })
}

// isMinesweeper tells a board from a table, a keyboard or a chart.
func (b *board) isMinesweeper() bool {
	if 3*b.understood() < len(b.cells) {
		return false
	}
	if digits := b.count((*cell).isDigit); digits > 0 {
		return 2*b.impossibleDigits() < digits
	}
	// A board with nothing open is known only by its many equal, square cells.
	const fewestCells, chequer = 8, 3 * sameFace
	usual := b.cell(mines.Cell{Row: 1, Col: 1}).face.colour()
	equal := b.count(func(c *cell) bool { return c.glyph == nil && c.face.colour().distance(usual) < chequer })
	return min(b.size.Rows, b.size.Cols) >= fewestCells && 10*equal >= 8*len(b.cells) && samePitch(b.grid.pitch(0), b.grid.pitch(1))
}

// isInPlay reports whether the board is beyond mistaking for some other grid.
func (b *board) isInPlay() bool {
	return b.count((*cell).isDigit) >= 3 && 10*b.understood() >= 8*len(b.cells)
}

func samePitch(a, b float64) bool { return min(a, b) > 0.95*max(a, b) }

// impossibleDigits counts the digits that have fewer covered neighbours than they show.
func (b *board) impossibleDigits() int {
	zeros := make([]bool, len(b.cells))
	for i, c := range b.cells {
		zeros[i] = c.tile == 0 && !c.doubt
	}
	n := 0
	for at := range b.size.Cells() {
		if b.cell(at).isDigit() && b.lacksPlaces(at, zeros) {
			n++
		}
	}
	return n
}
