package render

import (
	"image"
	"image/draw"
	"image/png"
	"io"

	"golang.org/x/image/vector"

	"github.com/mines/mines"
)

// The longer side of a board takes at most this many pixels, unless that would
// leave a cell with fewer than smallestCell.
const (
	pngSide      = 4096
	canvasSide   = 1024
	smallestCell = 4
)

// PNG writes the picture as a PNG image. A cell has 32 pixels a side, and
// fewer on a board with more than 128 rows or columns.
func (p Picture) PNG(w io.Writer) error {
	r := newRaster(p, pngSide)
	whole, _ := p.layout()
	img := image.NewRGBA(r.pixels(whole))
	paste := func(area image.Rectangle, src image.Image) { draw.Draw(img, area, src, image.Point{}, draw.Src) }
	paste(img.Rect, image.NewUniform(paper))
	sprites := map[look]*image.RGBA{}
	for c := range p.Size.Cells() {
		l := p.look(c)
		if sprites[l] == nil {
			sprites[l] = r.sprite(l)
		}
		paste(r.cellArea(c), sprites[l])
	}
	for _, patch := range p.labelsAndCaption(r.font) {
		paste(r.pixels(patch.area), r.paint(patch))
	}
	return png.Encode(w, img)
}

// A raster turns a picture's outlines into pixels.
type raster struct {
	picture Picture
	font    *font
	cell    int // pixels a side
}

func newRaster(p Picture, side int) raster {
	return raster{p, newFont(), min(max(side/max(p.Size.Rows, p.Size.Cols), smallestCell), cellUnits)}
}

func (r raster) pixels(units image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: units.Min.Mul(r.cell).Div(cellUnits), Max: units.Max.Mul(r.cell).Div(cellUnits)}
}

func (r raster) cellArea(c mines.Cell) image.Rectangle {
	_, board := r.picture.layout()
	return r.pixels(image.Rect(0, 0, cellUnits, cellUnits).Add(board.Min).Add(image.Pt(c.Col, c.Row).Mul(cellUnits)))
}

func (r raster) sprite(l look) *image.RGBA {
	return r.paint(patch{image.Rect(0, 0, cellUnits, cellUnits), l.shapes(r.font)})
}

// paint returns a patch on paper, with its corner at (0,0).
func (r raster) paint(p patch) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: r.pixels(p.area).Size()})
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	r.fill(img, p.shapes)
	return img
}

func (r raster) fill(img *image.RGBA, shapes []shape) {
	scale := float32(r.cell) / cellUnits
	var pen vector.Rasterizer
	for _, shape := range shapes {
		pen.Reset(img.Rect.Dx(), img.Rect.Dy())
		for _, s := range shape.outline.moved(func(p point) point { return point{p.x * scale, p.y * scale} }) {
			switch a, b := s.points[0], s.points[1]; s.op {
			case 'M':
				pen.ClosePath()
				pen.MoveTo(a.x, a.y)
			case 'L':
				pen.LineTo(a.x, a.y)
			case 'Q':
				pen.QuadTo(a.x, a.y, b.x, b.y)
			}
		}
		pen.ClosePath()
		pen.Draw(img, img.Rect, image.NewUniform(shape.fill), image.Point{})
	}
}
