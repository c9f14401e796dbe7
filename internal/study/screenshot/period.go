package screenshot

import (
	"cmp"
	"math"
	"slices"
)

// The distances from cell to cell that are looked for, in pixels.
const (
	minPitch = 10
	maxPitch = 200
)

// A seed is a place where edges repeat in both directions, as a board's do.
// Like every pair in this package, its arrays hold x and then y.
type seed struct {
	line  [2]float64 // a corner where four cells meet
	pitch [2]float64
	score float64
}

// findSeeds slides square windows of several sizes over the picture, and
// returns the periods that they show, the clearest first.
func findSeeds(planes [2]plane) []seed {
	tables := [2]edgeTable{newEdgeTable(planes[0]), newEdgeTable(planes[1])}
	extent := [2]int{planes[0].across, planes[1].across}
	var seeds []seed
	for pitch := minPitch; pitch < maxPitch; pitch *= 2 {
		size := [2]int{min(7*pitch, extent[0]), min(7*pitch, extent[1])}
		for _, y := range windowStarts(size[1], extent[1]) {
			for _, x := range windowStarts(size[0], extent[0]) {
				columns := tables[0].profile(x, size[0], y, size[1])
				widths := periods(columns, pitch, 2*pitch)
				if len(widths) == 0 {
					continue
				}
				rows := tables[1].profile(y, size[1], x, size[0])
				for _, h := range periods(rows, pitch*5/6, 2*pitch*6/5) {
					for _, w := range widths {
						// A terminal's cells are not quite square.
						if squareness := min(w.pitch/h.pitch, h.pitch/w.pitch); squareness > 0.8 {
							line := [2]float64{float64(x) + middleLine(columns, w.pitch), float64(y) + middleLine(rows, h.pitch)}
							seeds = append(seeds, seed{line, [2]float64{w.pitch, h.pitch}, min(w.score, h.score) * squareness})
						}
					}
				}
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.score, a.score) })
	return seeds
}

// windowStarts spreads windows over an extent so that they overlap by half or more.
func windowStarts(size, extent int) []int {
	starts := []int{0}
	steps := (2*(extent-size) + size - 1) / size
	for i := range steps {
		starts = append(starts, (i+1)*(extent-size)/steps)
	}
	return starts
}

// band is how many pixels along an edge are summed before its sign is dropped.
// Noise cancels in the sum, and a straight edge does not.
const band = 6

// An edgeTable holds running sums of edge strength: entry [b][at] covers the first b bands.
type edgeTable [][]int32

func newEdgeTable(p plane) edgeTable {
	table := edgeTable{make([]int32, p.across)}
	for start := 0; start+band <= p.along; start += band {
		sums := slices.Clone(table[len(table)-1])
		for at := 1; at < p.across; at++ {
			sum, i := int32(0), start*p.stepAlong+at*p.stepAcross
			for range band / 2 {
				sum += min(max(int32(p.pix[i])-int32(p.pix[i-p.stepAcross]), -fullEdge), fullEdge)
				i += 2 * p.stepAlong
			}
			sums[at] += max(sum, -sum)
		}
		table = append(table, sums)
	}
	return table
}

// profile returns the edge strength at each position across a window, slightly blurred.
func (t edgeTable) profile(start, size, startAlong, sizeAlong int) []float64 {
	first, last := t[startAlong/band][start:], t[(startAlong+sizeAlong)/band][start:]
	profile := make([]float64, size)
	for i := range profile {
		before, after := max(i-1, 0), min(i+1, size-1)
		profile[i] = float64(last[before] - first[before] + 2*(last[i]-first[i]) + last[after] - first[after])
	}
	return profile
}

type period struct{ pitch, score float64 }

// periods returns the peaks of a profile's autocorrelation.
func periods(profile []float64, shortest, longest int) []period {
	const minScore = 0.3
	mean := 0.0
	for _, v := range profile {
		mean += v / float64(len(profile))
	}
	correlation := func(lag int) float64 {
		var both, left, right float64
		for i, v := range profile[lag:] {
			a, b := profile[i]-mean, v-mean
			both, left, right = both+a*b, left+a*a, right+b*b
		}
		return both / math.Sqrt(left*right+1)
	}
	longest = min(longest, len(profile)*2/5)
	if mean == 0 || longest < shortest {
		return nil
	}
	var found []period
	before, here := correlation(shortest-1), correlation(shortest)
	for lag := shortest; lag <= longest; lag++ {
		after := correlation(lag + 1)
		if here > minScore && here > before && here >= after {
			found = append(found, period{float64(lag) + (after-before)/(2*(2*here-before-after)), here})
		}
		before, here = here, after
	}
	return found
}

// middleLine returns the position of the line that is nearest to the middle of a profile.
func middleLine(profile []float64, pitch float64) float64 {
	middle := float64(len(profile)) / 2
	half := math.Floor(2*middle/pitch) * pitch / 2 // of a whole number of periods
	var sines, cosines float64
	for i := int(math.Ceil(middle - half)); i < int(middle+half); i++ {
		weight := profile[i] * profile[i] * profile[i] // long edges outweigh the digits'
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) - middle) / pitch)
		sines, cosines = sines+weight*sin, cosines+weight*cos
	}
	return middle + math.Atan2(sines, cosines)*pitch/(2*math.Pi)
}
