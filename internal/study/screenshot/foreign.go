package screenshot

import (
	"image"
	"slices"

	"github.com/mines/mines/internal/engine/fragment"
)

// findForeign marks the places that lack both a cell's lines and the colours of
// the board's cells. They are behind a menu or another window, or beside the board.
func (b *board) findForeign() {
	const maxColours, common = 100, 3
	var colours []colour
	var counts []int
	near := func(c *cell) func(colour) bool {
		return func(other colour) bool { return other.distance(c.face.colour()) < 2*sameFace }
	}
	for i := range b.cells {
		c := &b.cells[i]
		if c.lines < 4 && !c.isDigit() {
			continue
		}
		if at := slices.IndexFunc(colours, near(c)); at >= 0 {
			counts[at]++
		} else if len(colours) < maxColours {
			colours, counts = append(colours, c.face.colour()), append(counts, 1)
		}
	}
	var usual []colour
	for i, count := range counts {
		if count >= min(common, len(b.cells)/20) {
			usual = append(usual, colours[i])
		}
	}
	for i := range b.cells {
		c := &b.cells[i]
		c.foreign = c.lines < 4 && !slices.ContainsFunc(usual, near(c))
		c.doubt = c.doubt || c.foreign && c.lines < 3 && c.glyph == nil
	}
}

// trimmedGrid returns the grid without outer rows and columns that are mostly
// foreign. Lines of text beside a board can pass for the lines between its rows.
func (b *board) trimmedGrid() grid {
	const fewest = 3
	strips := [2][]int{make([]int, b.size.Cols), make([]int, b.size.Rows)}
	for at := range b.size.Cells() {
		if b.cell(at).foreign {
			strips[0][at.Col]++
			strips[1][at.Row]++
		}
	}
	g := b.grid
	for axis, foreign := range strips {
		mostly := len(strips[1-axis]) * 7 / 10
		for len(foreign) > fewest && foreign[0] > mostly {
			foreign, g[axis] = foreign[1:], g[axis][1:]
		}
		for last := len(foreign) - 1; last >= fewest && foreign[last] > mostly; last-- {
			g[axis] = g[axis][:last+1]
		}
	}
	return g
}

// sidesWithDigitsBeyond returns the sides past which the board's own digits go on.
// Where compression has wiped out faint lines, the grid ends before the board does.
func (b *board) sidesWithDigitsBeyond(img *image.RGBA) (sides fragment.Sides) {
	var p patch
	isDigitAt := func(corner [2]float64) bool {
		x, y := corner[0]+b.grid.pitch(0), corner[1]+b.grid.pitch(1)
		if !rectangle(corner[0], corner[1], x, y).In(img.Rect) {
			return false
		}
		p.sample(img, corner[0], corner[1], x, y)
		background := p.background(b.palette)
		g := p.glyph(background)
		return g != nil && !g.isAside() && slices.ContainsFunc(b.cells, func(c cell) bool {
			return c.isDigit() && c.face.colour().near(background, sameFace) &&
				sameInk(c.glyph, g) && sameHeight(c.glyph, g) && c.glyph.shape.likeness(&g.shape) > 0.93
		})
	}
	for axis, ends := range sidesByAxis() {
		lines, along := b.grid[axis], b.grid[1-axis]
		for end, beyond := range [2]float64{lines[0] - b.grid.pitch(axis), lines[len(lines)-1]} {
			for _, at := range along[:len(along)-1] {
				var corner [2]float64
				if corner[axis], corner[1-axis] = beyond, at; isDigitAt(corner) {
					sides |= ends[end]
				}
			}
		}
	}
	return sides
}
