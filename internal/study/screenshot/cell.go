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

// background returns the colour that most of a cell has.
func (p *patch) background() colour {
	const inset = 2
	var bins [64]struct {
		count int
		sum   colour
	}
	for y := inset; y < side-inset; y++ {
		for x := inset; x < side-inset; x++ {
			c, weight := p[y*side+x], 2
			if min(x, y, side-1-x, side-1-y) > side/4 {
				weight = 1 // a mine fills the middle
			}
			bin := &bins[min(int(c[0])/4, len(bins)-1)]
			bin.count += weight
			for k := range c {
				bin.sum[k] += float32(weight) * c[k]
			}
		}
	}
	// A bold digit may outnumber every single shade of a noisy background, but not the shades about the median.
	total, median := 0, 0
	for _, bin := range bins {
		total += bin.count
	}
	for seen := bins[0].count; 2*seen < total; seen += bins[median].count {
		median++
	}
	var best colour
	most := 0
	for centre := max(median-8, 0); centre <= min(median+8, len(bins)-1); centre++ {
		var sum colour
		count := 0
		for _, bin := range bins[max(centre-2, 0):min(centre+3, len(bins))] {
			count += bin.count
			sum = colour{sum[0] + bin.sum[0], sum[1] + bin.sum[1], sum[2] + bin.sum[2]}
		}
		if n := float32(count); count > most {
			most, best = count, colour{sum[0] / n, sum[1] / n, sum[2] / n}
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
