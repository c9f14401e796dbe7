package render

import (
	"image/color"
	"math"
)

type point struct{ x, y float32 }

// A stroke of the pen has SVG's meaning: 'M' moves and 'L' draws a line to
// points[0], and 'Q' curves by points[0] to points[1].
type stroke struct {
	op     byte
	points [2]point
}

// An outline is a number of closed figures. One that runs the other way round
// cuts a hole.
type outline []stroke

// A shape is a filled outline.
type shape struct {
	outline outline
	fill    color.RGBA
}

func polygon(corners ...point) outline {
	o := outline{{'M', [2]point{corners[0]}}}
	for _, corner := range corners[1:] {
		o = append(o, stroke{'L', [2]point{corner}})
	}
	return o
}

// bar returns a straight line of the given width.
func bar(from, to point, width float32) outline {
	dx, dy := to.x-from.x, to.y-from.y
	half := width / 2 / float32(math.Hypot(float64(dx), float64(dy)))
	x, y := dy*half, -dx*half
	return polygon(point{from.x + x, from.y + y}, point{to.x + x, to.y + y}, point{to.x - x, to.y - y}, point{from.x - x, from.y - y})
}

// disc returns a circle, made of eight curves.
func disc(centre point, radius float32) outline {
	at := func(sixteenth int, reach float64) point {
		sin, cos := math.Sincos(float64(sixteenth) * math.Pi / 8)
		return point{centre.x + radius*float32(reach*cos), centre.y + radius*float32(reach*sin)}
	}
	o := polygon(at(0, 1))
	for i := 1; i < 16; i += 2 {
		o = append(o, stroke{'Q', [2]point{at(i, 1/math.Cos(math.Pi/8)), at(i+1, 1)}})
	}
	return o
}

// square returns a square with round corners, from (from,from) to (to,to).
func square(from, to, radius float32) outline {
	a, b := from+radius, to-radius
	return outline{
		{'M', [2]point{{a, from}}},
		{'L', [2]point{{b, from}}}, {'Q', [2]point{{to, from}, {to, a}}},
		{'L', [2]point{{to, b}}}, {'Q', [2]point{{to, to}, {b, to}}},
		{'L', [2]point{{a, to}}}, {'Q', [2]point{{from, to}, {from, b}}},
		{'L', [2]point{{from, a}}}, {'Q', [2]point{{from, from}, {a, from}}},
	}
}

// moved returns o with every point passed through move.
func (o outline) moved(move func(point) point) outline {
	out := make(outline, len(o))
	for i, s := range o {
		out[i] = stroke{s.op, [2]point{move(s.points[0]), move(s.points[1])}}
	}
	return out
}

// mirrored reflects o in the diagonal, which makes a hole of a square.
func (o outline) mirrored() outline {
	return o.moved(func(p point) point { return point{p.y, p.x} })
}
