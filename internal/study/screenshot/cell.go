package screenshot

import (
	"image"
	"math"
	"slices"
)

// A colour is brightness and two differences from grey. The differences are
// scaled down, since JPEG and WebP blur them.
type colour [3]float32

func colourOf(r, g, b float32) colour {
	y := 0.299*r + 0.587*g + 0.114*b
	return colour{y, 0.35 * (b - y), 0.42 * (r - y)}
}

func (c colour) plus(d colour, times float32) colour {
	return colour{c[0] + times*d[0], c[1] + times*d[1], c[2] + times*d[2]}
}

func (c colour) distance(d colour) float32 { return distance(c[:], d[:]) }

func distance(a, b []float32) float32 {
	var sum float32
	for i := range a {
		sum += (a[i] - b[i]) * (a[i] - b[i])
	}
	return float32(math.Sqrt(float64(sum)))
}

// side is how many samples are taken across a cell, whatever its size.
const side = 28

// A patch is a cell's samples, in row order.
type patch [side * side]colour

// sample fills p from the part of the picture between x0, y0 and x1, y1.
func (p *patch) sample(img *image.RGBA, x0, y0, x1, y1 float64) {
	columns, rows := taps(x0, x1, img.Rect.Dx()), taps(y0, y1, img.Rect.Dy())
	for i := range p {
		var r, g, b float32
		for _, y := range rows[i/side] {
			for _, x := range columns[i%side] {
				rgb, weight := img.Pix[y.at*img.Stride+4*x.at:][:3], x.weight*y.weight
				r, g, b = r+weight*float32(rgb[0]), g+weight*float32(rgb[1]), b+weight*float32(rgb[2])
			}
		}
		p[i] = colourOf(r, g, b)
	}
}

// A tap is a pixel's share in a sample.
type tap struct {
	at     int
	weight float32
}

// taps returns, for each sample from start to end, the pixels that it covers. It is at least one pixel wide.
func taps(start, end float64, extent int) (all [side][]tap) {
	step := (end - start) / side
	width := max(step, 1)
	shares := make([]tap, 0, side*(int(width)+2))
	for i := range all {
		from, first := start+(float64(i)+0.5)*step-width/2, len(shares)
		for at := math.Floor(from); at < from+width; at++ {
			shares = append(shares, tap{min(max(int(at), 0), extent-1), float32((min(at+1, from+width) - max(at, from)) / width)})
		}
		all[i] = shares[first:]
	}
	return all
}

// Brightness is counted in bins of four levels. A background spreads over a few of them.
const (
	bins   = 64
	spread = 2
)

// A histogram says how common each brightness is on a board, from 0 to 1.
type histogram [bins]float32

func histogramOf(p plane, area image.Rectangle) (h histogram) {
	area = area.Intersect(image.Rect(0, 0, p.across, p.along))
	for y := area.Min.Y; y < area.Max.Y; y += 3 {
		for _, level := range p.pix[y*p.stepAlong:][area.Min.X:area.Max.X] {
			h[level/4]++
		}
	}
	most := max(slices.Max(h[:]), 1)
	for i := range h {
		h[i] /= most
	}
	return h
}

// background returns the colour that most of a cell has. In a small cell a
// bold symbol and the rim may outnumber it, so the board's usual shades count for more.
func (p *patch) background(usual *histogram) colour {
	const inset = 2
	var counts [bins]float32
	var sums [bins]colour
	for i, c := range p {
		depth, weight := depthOf(i), float32(2)
		if depth < inset {
			continue
		} else if depth > side/4 {
			weight = 1 // a mine fills the middle
		}
		bin := min(int(c[0])/4, bins-1)
		counts[bin] += weight
		sums[bin] = sums[bin].plus(c, weight)
	}
	var best colour
	var most float32
	for centre := range bins {
		from, to := max(centre-spread, 0), min(centre+spread+1, bins)
		var count float32
		var sum colour
		for bin := from; bin < to; bin++ {
			count, sum = count+counts[bin], sum.plus(sums[bin], 1)
		}
		if score := count * (1 + 3*slices.Max(usual[from:to])); score > most {
			most, best = score, colour{}.plus(sum, 1/count)
		}
	}
	return best
}

// A face is how a cell looks apart from its symbol: its background's colour,
// how much brighter its top and left rim are than its bottom and right, and how
// bright the rim is. In the classic look only the rim tells covered from open.
type face [5]float32

func (f face) distance(g face) float32 { return distance(f[:], g[:]) }

func (p *patch) face(background colour) face {
	var relief, rim float32
	for depth := range 3 {
		far := side - 1 - depth
		topLeft := p.medianBrightness(depth*side, 1) + p.medianBrightness(depth, side)
		bottomRight := p.medianBrightness(far*side, 1) + p.medianBrightness(far, side)
		if depth > 0 { // the outermost samples may belong to a neighbour
			relief += (topLeft - bottomRight) / 8
		}
		rim += (topLeft + bottomRight - 4*background[0]) / 24
	}
	return face{background[0], 2 * background[1], 2 * background[2], relief, rim}
}

// medianBrightness is that of the row or column that starts at first, without its ends.
func (p *patch) medianBrightness(first, step int) float32 {
	var values [7]float32
	for i, at := range [...]int{3, 5, 7, side / 2, side - 8, side - 6, side - 4} {
		values[i] = p[first+at*step][0]
	}
	slices.Sort(values[:])
	return values[len(values)/2]
}
