package render

import (
	"image"
	"image/color"

	"github.com/mines/mines"
)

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
