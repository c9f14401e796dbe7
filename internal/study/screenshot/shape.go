package screenshot

import "math"

// A shape describes a symbol whatever its size, place and weight: for each of
// zones x zones parts of its box, how much of its outline faces each direction.
// It has length 1.
type shape [zones * zones * directions]float32

const (
	zones      = 5
	directions = 8
)

// likeness is 1 for equal shapes, and 0 for those with nothing in common.
func (s *shape) likeness(t *shape) float32 {
	var sum float32
	for i := range s {
		sum += s[i] * t[i]
	}
	return sum
}

func (s *shape) normalise() {
	length := float32(math.Sqrt(float64(s.likeness(s)))) + 1e-9
	for i := range s {
		s[i] /= length
	}
}

func (s *stencil) shape() shape {
	box := s.box()
	// A narrow symbol is not stretched all the way, or a plain 1 would be a square.
	height := float32(box.Dy())
	width := max(float32(box.Dx()), 0.55*height)
	centreX, centreY := float32(box.Min.X+box.Max.X-1)/2, float32(box.Min.Y+box.Max.Y-1)/2
	var result shape
	for y := max(box.Min.Y-1, 0); y <= min(box.Max.Y, side-1); y++ {
		for x := max(box.Min.X-1, 0); x <= min(box.Max.X, side-1); x++ {
			dx, dy := s.slope(x, y)
			zoneX := ((float32(x)-centreX)/(width+1) + 0.5) * (zones - 1)
			zoneY := ((float32(y)-centreY)/(height+1) + 0.5) * (zones - 1)
			result.add(min(max(zoneX, 0), zones-1.001), min(max(zoneY, 0), zones-1.001), dx*width/height, dy)
		}
	}
	for i, v := range result {
		result[i] = float32(math.Sqrt(float64(v)))
	}
	result.normalise()
	return result
}

// slope is Sobel's measure of how fast the ink changes.
func (s *stencil) slope(x, y int) (dx, dy float32) {
	left, right, up, down := max(x-1, 0), min(x+1, side-1), max(y-1, 0)*side, min(y+1, side-1)*side
	y *= side
	dx = s[up+right] + 2*s[y+right] + s[down+right] - s[up+left] - 2*s[y+left] - s[down+left]
	dy = s[down+left] + 2*s[down+x] + s[down+right] - s[up+left] - 2*s[up+x] - s[up+right]
	return dx, dy
}

// add shares a slope among the four nearest zones and the two nearest directions.
// The directions are right, left, down and up, and then the diagonals.
func (s *shape) add(zoneX, zoneY, dx, dy float32) {
	straight, diagonal := 0, 4
	if dx < 0 {
		straight, diagonal, dx = 1, 5, -dx
	}
	vertical := 2
	if dy < 0 {
		vertical, diagonal, dy = 3, diagonal+2, -dy
	}
	if dy > dx {
		straight, dx, dy = vertical, dy, dx
	}
	x, y := int(zoneX), int(zoneY)
	fx, fy := zoneX-float32(x), zoneY-float32(y)
	for i, share := range [...]float32{(1 - fx) * (1 - fy), fx * (1 - fy), (1 - fx) * fy, fx * fy} {
		zone := s[((y+i/2)*zones+x+i%2)*directions:]
		zone[straight] += share * (dx - dy)
		zone[diagonal] += share * dy * math.Sqrt2
	}
}
