package render

import (
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A font turns text into outlines.
type font struct {
	face   *sfnt.Font
	buffer sfnt.Buffer
}

func newFont() *font {
	face, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return &font{face: face}
}

// text returns s centred on a point, at the given size or as much smaller as
// fits the width.
func (f *font) text(s string, centre point, size, width float32) outline {
	const em, digitHeight = 1024, 740
	var o outline
	var pen fixed.Int26_6
	for _, char := range s {
		// A character that the font lacks has index 0, which is drawn as a box.
		index, _ := f.face.GlyphIndex(&f.buffer, char)
		segments, _ := f.face.LoadGlyph(&f.buffer, index, em, nil)
		for _, segment := range segments {
			s := stroke{op: "MLQ"[segment.Op]} // TrueType has no cubic curves
			for i := range s.points {
				s.points[i] = point{float32(pen + segment.Args[i].X), float32(segment.Args[i].Y)}
			}
			o = append(o, s)
		}
		advance, _ := f.face.GlyphAdvance(&f.buffer, index, em, 0)
		pen += advance
	}
	scale := min(size/em, width/float32(pen))
	return o.moved(func(p point) point {
		return point{centre.x + scale*(p.x-float32(pen)/2), centre.y + scale*(p.y+digitHeight/2)}
	})
}
