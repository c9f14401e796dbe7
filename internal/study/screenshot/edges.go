package screenshot

import (
	"image"
	"math"
)

// A plane is a picture's brightness, seen from one of its two axes, so that
// the same code finds the lines between columns and those between rows.
// "Across" is the direction in which such lines follow each other, and "along"
// is the one in which they run.
type plane struct {
	pix                   []uint8
	across, along         int // the picture's extent
	stepAcross, stepAlong int // in pix
}

// planesOf returns the plane for the columns and the plane for the rows.
func planesOf(img *image.RGBA) [2]plane {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	pix := make([]uint8, w*h)
	for y := range h {
		from, to := img.Pix[y*img.Stride:], pix[y*w:][:w]
		for x := range to {
			rgb := from[4*x : 4*x+3]
			to[x] = uint8((77*int(rgb[0]) + 150*int(rgb[1]) + 29*int(rgb[2])) >> 8)
		}
	}
	return [2]plane{{pix, w, h, 1, w}, {pix, h, w, w, 1}}
}

// Edges are measured in levels of brightness. The lines of a chequered board
// have under ten, and a digit has a hundred, so stronger edges count no more
// than fullEdge.
const (
	faintEdge = 3
	fullEdge  = 12
)

// line returns the strength of a straight edge that passes through the pixel at,
// and runs along the side of a cell from start to end. It is that of the
// weakest part, so a digit's edge, which is shorter, counts for nothing.
func (p plane) line(at int, start, end float64) float64 {
	const parts, samples, corner = 6, 2, 0.11
	reach := 1 + int(math.Abs(end-start)/48) // an enlarged picture has soft edges
	if at-reach < 0 || at+reach >= p.across {
		return 0
	}
	lowest, highest := math.MaxInt, math.MinInt
	step := (end - start) * (1 - 2*corner) / (parts*samples - 1)
	position := start + (end-start)*corner
	for range parts {
		sum := 0
		for range samples {
			i := min(max(int(position), 0), p.along-1)*p.stepAlong + at*p.stepAcross
			sum += int(p.pix[i+reach*p.stepAcross]) - int(p.pix[i-reach*p.stepAcross])
			position += step
		}
		if lowest, highest = min(lowest, sum), max(highest, sum); lowest <= 0 && highest >= 0 {
			return 0
		}
	}
	return float64(max(lowest, -highest)) / samples
}

// hasLine reports whether a line of some least strength runs from start to end at about a position.
func (p plane) hasLine(near, pitch, start, end, least float64) bool {
	slack := max(1.5, 0.12*pitch)
	for at := int(near - slack); at <= int(near+slack); at++ {
		if p.line(at, start, end) >= least {
			return true
		}
	}
	return false
}

// step is 1 if the cell after a line is brighter than the one before it, -1 if
// it is darker, and 0 if they are alike. Compression blurs the lines of a
// chequered board away, but keeps the shades of its cells.
func (p plane) step(at, pitch, start, end float64) int {
	const least, samples = 2, 9
	var halves [2]int
	for _, share := range [...]float64{0.1, 0.18, 0.26} {
		before, after := int(at-share*pitch), int(at+share*pitch)
		if before < 0 || after >= p.across {
			return 0
		}
		for i, part := range [...]float64{0.1, 0.2, 0.3, 0.7, 0.8, 0.9} {
			line := min(max(int(start+part*(end-start)), 0), p.along-1) * p.stepAlong
			halves[i/3] += int(p.pix[line+after*p.stepAcross]) - int(p.pix[line+before*p.stepAcross])
		}
	}
	switch low, high := min(halves[0], halves[1]), max(halves[0], halves[1]); {
	case low >= least*samples && high <= 2*fullEdge*samples:
		return 1
	case high <= -least*samples && low >= -2*fullEdge*samples:
		return -1
	}
	return 0
}

// centreOfLine returns the middle of the edges near a position that run along
// the cells between crossing. A border between cells has up to four edges.
func (p plane) centreOfLine(near, pitch float64, crossing []float64) float64 {
	reach := 0.3 * pitch
	var sum, weights float64
	for at := int(near - reach); at <= int(near+reach); at++ {
		strength := 0.0
		for i := range len(crossing) - 1 {
			strength += min(p.line(at, crossing[i], crossing[i+1]), fullEdge)
		}
		offset := float64(at) + 0.5 - near
		weight := strength * min(max(3*(1-math.Abs(offset)/reach), 0), 1)
		sum, weights = sum+weight*offset, weights+weight
	}
	if weights < faintEdge {
		return near
	}
	return near + sum/weights
}
