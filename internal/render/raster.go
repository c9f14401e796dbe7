package render

import (
	"image"
	"image/color"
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
	for _, patch := range p.trimmings(r.font) {
		paste(r.pixels(patch.area), r.paint(patch))
	}
	return png.Encode(w, img)
}

// A Canvas is a picture in at most 256 colours whose cells can be redrawn one
// at a time, as the frames of a GIF need. Its last colour is transparent and
// never drawn. It has no colours for heat.
type Canvas struct {
	Image   *image.Paletted
	raster  raster
	sprites map[look]*image.Paletted
}

// NewCanvas draws p. A cell has 32 pixels a side, and fewer on a board with
// more than 32 rows or columns.
func NewCanvas(p Picture) *Canvas {
	r := newRaster(p, canvasSide)
	whole, _ := p.layout()
	canvas := &Canvas{image.NewPaletted(r.pixels(whole), palette()), r, map[look]*image.Paletted{}}
	for c := range p.Size.Cells() {
		canvas.Draw(c, p.Tile(c), p.Marks[c])
	}
	for _, patch := range p.trimmings(r.font) {
		canvas.paste(r.pixels(patch.area), canvas.reduce(r.paint(patch)))
	}
	return canvas
}

// Draw redraws one cell, and returns the pixels that it covers.
func (v *Canvas) Draw(c mines.Cell, tile mines.Tile, mark Mark) image.Rectangle {
	l := look{tile: tile, mark: mark}
	if v.sprites[l] == nil {
		v.sprites[l] = v.reduce(v.raster.sprite(l))
	}
	return v.paste(v.raster.cellArea(c), v.sprites[l])
}

// SetCaption replaces the caption of a picture that had one, and returns the
// pixels that it covers.
func (v *Canvas) SetCaption(caption string) image.Rectangle {
	p := v.raster.picture
	p.Caption = caption
	patch := p.caption(v.raster.font)
	return v.paste(v.raster.pixels(patch.area), v.reduce(v.raster.paint(patch)))
}

func (v *Canvas) paste(area image.Rectangle, src *image.Paletted) image.Rectangle {
	area = area.Intersect(v.Image.Rect)
	for y := range area.Dy() {
		copy(v.Image.Pix[v.Image.PixOffset(area.Min.X, area.Min.Y+y):], src.Pix[y*src.Stride:][:area.Dx()])
	}
	return area
}

// reduce gives each pixel the nearest colour of the palette.
func (v *Canvas) reduce(src *image.RGBA) *image.Paletted {
	dst := image.NewPaletted(src.Rect, v.Image.Palette)
	nearest := map[color.RGBA]uint8{}
	for i := range dst.Pix {
		c := src.RGBAAt(i%dst.Stride, i/dst.Stride)
		index, known := nearest[c]
		if !known {
			index = uint8(dst.Palette.Index(c))
			nearest[c] = index
		}
		dst.Pix[i] = index
	}
	return dst
}

// palette returns the shades between the colours that meet at a smooth edge.
// The first is the paper.
func palette() color.Palette {
	pairs := [][2]color.RGBA{
		{paper, ink}, {paper, opened}, {paper, covered}, {paper, hot}, {paper, safe}, {paper, blue}, {paper, green},
		{covered, ink}, {covered, red}, {covered, green}, {covered, blue}, {covered, faint}, {hot, ink}, {safe, green},
	}
	for _, digit := range digitInks {
		pairs = append(pairs, [2]color.RGBA{opened, digit})
	}
	const steps = 8
	var colours color.Palette
	for _, pair := range pairs {
		for step := range steps + 1 {
			colours = append(colours, blend(pair[0], pair[1], step, steps))
		}
	}
	return append(colours, color.RGBA{})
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
	scale := float32(r.cell) / cellUnits
	var pen vector.Rasterizer
	for _, shape := range p.shapes {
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
	return img
}
