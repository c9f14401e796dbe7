package bot

import (
	"math"

	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/neural"
)

// valueFeatures is how many numbers describe a region. Any change to what they
// mean needs new weights: see ./train.
const valueFeatures = 64

// encode brings the features to about the same size, and bounds those that grow
// with the board, so that one far larger than any in training does no harm.
func (s *summary) encode(v *count.Snapshot, geo *geometry) []float32 {
	var regions, live, safest, variance float64
	for i := range s.regions {
		if r := &s.regions[i]; r.frontier+r.inner > 0 {
			regions, live, safest, variance = regions+1, live+float64(r.live), max(safest, r.safest[0]), variance+r.variance
		}
	}
	cells, allStuck := float64(v.UndecidedCount), indicator(live == 0)
	density := float64(v.Total-v.MinesFound) / cells
	entropy := neural.Log(v.Layouts().Fraction) + float64(float64(v.Layouts().Exponent)*math.Ln2)
	interiorRisk := density
	if v.InteriorCells() > 0 {
		interiorRisk = v.InnerRisk
	}
	whole := [...]float64{
		1, allStuck, allStuck * loss(safest), damped(regions), 10 * (interiorRisk - 0.2), 10 * (density - 0.2),
		damped(entropy) - 1, 4 / (2 + entropy), 5 * (entropy/cells - 0.4), damped(cells) - 2,
		damped(float64(v.InteriorCells())) - 2, indicator(v.InteriorCells() == 0),
		min(float64(v.Size.Area())-cells, 40) / 20, min(float64(v.MinesFound), 8) / 4,
	}
	s.features = s.features[:0]
	for i := range s.regions {
		r, t := &s.regions[i], &s.fifties.regions[i]
		own, stuck := float64(r.frontier+r.inner), indicator(r.live == 0)
		if own == 0 {
			continue
		}
		first, second, largeBonus, discountedBonus := loss(r.safest[0]), loss(r.safest[1]), loss(r.largeBonus), loss(r.discountedBonus)
		features := [valueFeatures - len(whole)]float64{
			// The next guess:
			stuck, stuck * first, stuck * second, stuck * largeBonus, stuck * discountedBonus,
			first, second, loss(r.safest[2]), loss(r.smallBonus), largeBonus, loss(r.discounted), discountedBonus, damped(10 * r.nearlySafe),
			// What is left:
			min(own, 600) / 300, damped(own) - 2, own / cells, damped(r.mines) - 1, 4 * (r.mines/own - 0.25),
			damped(float64(r.inner)) - 2, indicator(r.inner == 0), damped(float64(r.frontier)) - 1,
			damped(4 * r.cellVariance[0]), damped(4 * r.cellVariance[1]), damped(4 * r.cellVariance[2]), damped(4 * r.cellVariance[3]),
			damped(4 * r.deadVariance), damped(4 * r.enclosedVariance),
			damped(8 * r.variance), damped(8 * (variance - r.variance)), damped(float64(r.components)),
			// Its shape:
			damped(float64(r.cornerLike)), damped(float64(geo.edgeLike[i])) - 1, damped(float64(r.links)) - 1,
			damped(float64(2*r.byNeighbours[0] + r.byNeighbours[1])), damped(float64(r.byNeighbours[2])), damped(float64(r.byNeighbours[3])), damped(float64(r.byNeighbours[4])),
			min(float64(r.frontier), 100) / 30,
			// The safe cells:
			damped(float64(r.live)), 2 / float64(1+r.live), damped(float64(r.liveInner)), damped(float64(r.liveUnknown)),
			r.noZero, r.noneDecisive, r.noOverlap, damped(4 * r.liveVariance),
			// 50/50s to come:
			2 * min(t.pairs, 6), 2 * min(t.squares, 6), 2 * min(t.boxes, 3), 2 * t.worst,
		}
		s.features = appendFloat32s(appendFloat32s(s.features, whole[:]), features[:])
	}
	return s.features
}

func appendFloat32s(to []float32, from []float64) []float32 {
	for _, x := range from {
		to = append(to, float32(x))
	}
	return to
}

// loss turns a chance of surviving into a cost that adds up.
func loss(safety float64) float64 { return float64(-4 * neural.Log(max(safety, 0.4))) }

// damped grows ever more slowly with n, and stops.
func damped(n float64) float64 { return float64(neural.Log(1+min(n, 600)) / 2) }

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
