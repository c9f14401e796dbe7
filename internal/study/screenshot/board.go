package screenshot

import (
	"image"

	"github.com/mines/mines"
)

// A board is a grid with its cells, as far as they have been read.
type board struct {
	grid  grid
	size  mines.Size
	cells []cell
}

type cell struct {
	face   face
	framed bool       // lines run along two of its sides, or more
	glyph  *glyph     // nil for a blank
	kind   *blankKind // nil unless it is a blank
	tile   mines.Tile
	doubt  bool
}

func (c *cell) isDigit() bool { return c.glyph != nil && c.tile.IsOpen() && !c.doubt }

func (b *board) cell(at mines.Cell) *cell { return &b.cells[b.size.Index(at)] }

func readBoard(img *image.RGBA, planes [2]plane, g grid, symbols []symbol) *board {
	b := &board{grid: g, size: g.size(), cells: make([]cell, g.size().Area())}
	var p patch
	for at := range b.size.Cells() {
		p.sample(img, g[0][at.Col], g[1][at.Row], g[0][at.Col+1], g[1][at.Row+1])
		background := p.background()
		*b.cell(at) = cell{face: p.face(background), glyph: p.glyph(background), framed: g.linesAround(planes, at) >= 2}
	}
	groups := b.readGlyphs(symbols)
	b.readBlanks()
	b.checkFaces(groups)
	b.doubtHidden()
	return b
}

// doubtHidden doubts the cells behind a menu or another window: blanks without
// lines around them, whose face is not that of the board's other cells.
func (b *board) doubtHidden() {
	framed := map[*blankKind]int{}
	for _, c := range b.cells {
		if c.framed {
			framed[c.kind]++
		}
	}
	var faces []face
	for _, c := range b.cells {
		if c.isDigit() || c.kind != nil && 2*framed[c.kind] > len(c.kind.cells) {
			faces = addFace(faces, c.face)
		}
	}
	for i, c := range b.cells {
		if c.kind != nil && !c.framed && nearest(faces, c.face) > 2*sameFace {
			b.cells[i].doubt = true
		}
	}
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

// isMinesweeper tells a board from a table, a keyboard or a tiled wall.
func (b *board) isMinesweeper() bool {
	if b.understood() <= 0 {
		return false
	}
	if digits := b.count((*cell).isDigit); digits > 0 {
		return 2*b.impossibleDigits() < digits
	}
	// A board with nothing open is known only by its many equal cells.
	const fewestCells, chequer = 8, 3 * sameFace
	usual := b.cell(mines.Cell{Row: 1, Col: 1}).face
	equal := b.count(func(c *cell) bool { return c.glyph == nil && c.face.distance(usual) < chequer })
	return min(b.size.Rows, b.size.Cols) >= fewestCells && 10*equal >= 8*len(b.cells)
}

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
