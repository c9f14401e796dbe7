package solve

import (
	"math"
	"slices"

	"github.com/mines/mines/internal/neural"
)

const valueFeatures = 48

// A summary describes a view to the net that estimates the chance of winning.
// Any change to its features needs new weights: see TestTrain.
type summary struct {
	regions []regionSummary

	// Of the safe cells that are not dead:
	live, liveInner, liveUnknown int
	liveDoubt                    float64 // summed variance of their neighbours on the frontier
	noOverlap, noZero, noPromise float64

	// Of the cells that are not safe or dead:
	safest         [3]float64
	bold, bolder   float64    // the best safety with a bonus for promise
	nearlySafe     float64    // how many are nearly safe, and how nearly
	doubt          [4]float64 // summed variance, by the number of interior neighbours
	doubtShut      float64    // of those with no neighbour that is safe or in the interior
	doubtDead      float64
	nooks, borders int // interior cells with few undecided neighbours

	// Of 50/50s to come:
	pairs, worstPair, boxes float64

	features [valueFeatures]float32
}

type regionSummary struct {
	cells, inner int
	safest       float64
	live         bool // it has a safe cell that is not dead
}

// describe returns the features of v, which must be the view of the survey or
// one of its outcomes.
func (s *summary) describe(v *view, ground *survey) []float32 {
	*s = summary{regions: zeroed(s.regions, len(ground.inner)), noOverlap: 1, noZero: 1, noPromise: 1, pairs: 1}
	for _, at := range v.safe {
		s.addSafe(v, ground, at)
	}
	for _, at := range v.frontier {
		s.addFrontier(v, &s.regions[ground.region[at]], at)
	}
	s.addInterior(v, ground)
	for _, p := range ground.pairs {
		chance := v.pairChance(p)
		s.pairs *= 1 - float64(chance/2)
		if chance > s.worstPair {
			s.worstPair = chance
		}
	}
	for _, first := range ground.boxes {
		s.boxes += v.boxChance(first)
	}
	return s.scale(v)
}

func (s *summary) addSafe(v *view, ground *survey, at spot) {
	p := v.prospect(at)
	if p.dead() {
		return
	}
	s.live++
	s.liveInner += p.inner
	s.liveUnknown += p.unknown
	s.noOverlap *= 1 - 1/float64(1+p.outside)
	for around := v.undecided[at] &^ v.inner[at]; around != 0; around &= around - 1 {
		risk := v.risk(v.neighbour(at, around))
		s.liveDoubt += float64(risk * (1 - risk))
	}
	s.noZero *= 1 - p.zero
	s.noPromise *= 1 - p.promise
	s.regions[ground.region[v.neighbour(at, v.undecided[at])]].live = true
}

func (s *summary) addFrontier(v *view, region *regionSummary, at spot) {
	risk, inner := v.risk(at), v.innerNeighbours(at)
	variance := float64(risk * (1 - risk))
	region.cells++
	s.doubt[min(inner, 3)] += variance
	if inner == 0 && !slices.ContainsFunc(v.safe, func(safe spot) bool { return v.adjacent(at, safe) }) {
		s.doubtShut += variance
	}
	if inner == 0 || risk < 0.3 {
		p := v.prospect(at)
		if p.dead() {
			s.doubtDead += variance
			return
		}
		s.addPromise(1-risk, p.promise)
	}
	if risk < 0.15 {
		s.nearlySafe += 0.15 - risk
	}
	s.addSafety(region, 1-risk)
}

func (s *summary) addInterior(v *view, ground *survey) {
	if v.interior == 0 {
		return
	}
	safety := 1 - v.innerRisk
	for i, cells := range ground.inner {
		s.regions[i].inner = cells
	}
	s.borders = ground.borders
	for _, at := range v.taken {
		s.regions[ground.region[at]].inner--
	}
	for i := range s.regions {
		if r := &s.regions[i]; r.inner > 0 {
			r.cells, r.safest = r.cells+r.inner, max(r.safest, safety)
		}
	}
	for _, at := range ground.nooks {
		if v.isInterior(at) {
			s.nooks++
			s.addPromise(safety, v.prospect(at).promise)
		}
	}
	s.addPromise(safety, safety*safety*safety*safety*safety)
	for i := range s.safest {
		s.safest[i] = max(s.safest[i], safety)
	}
}

func (s *summary) addSafety(region *regionSummary, safety float64) {
	if safety > region.safest {
		region.safest = safety
	}
	for i, other := range &s.safest {
		if safety > other {
			s.safest[i], safety = safety, other
		}
	}
}

func (s *summary) addPromise(safety, promise float64) {
	s.bold = max(s.bold, safety*(1+float64(0.1*promise)))
	s.bolder = max(s.bolder, safety*(1+float64(0.4*promise)))
}

// scale brings the features to about the same size, and bounds those that grow
// with the board, so that one far larger than any in training does no harm.
func (s *summary) scale(v *view) []float32 {
	var regions, stuckRegions, stuckCells, stuckLoss, smallRegions float64
	for _, r := range s.regions {
		if r.cells == 0 {
			continue
		}
		regions++
		if !r.live {
			stuckRegions++
			stuckCells += float64(r.cells)
			stuckLoss += loss(r.safest)
			smallRegions += 8 / float64(r.cells+4)
		}
	}
	cells := float64(v.undecidedCount)
	hidden := float64(v.total - v.minesFound)
	entropy := neural.Log(v.layouts.fraction) + float64(float64(v.layouts.exponent)*math.Ln2)
	stuck := indicator(s.live == 0)
	interiorRisk := hidden / cells
	if v.interior > 0 {
		interiorRisk = v.innerRisk
	}
	for i, x := range [valueFeatures]float64{
		// The next guess:
		stuck, 4 * stuck * loss(s.safest[0]), 4 * stuck * loss(s.safest[1]), 4 * stuck * loss(s.bolder),
		4 * loss(s.safest[0]), 4 * loss(s.safest[1]), 4 * loss(s.safest[2]), 4 * loss(s.bold), 4 * loss(s.bolder),
		damped(10 * s.nearlySafe), 10 * (interiorRisk - 0.2), 10 * (hidden/cells - 0.2),
		// What is left:
		min(cells, 600) / 300, damped(cells) - 2, damped(hidden) - 1, damped(float64(v.interior)) - 2,
		damped(float64(len(v.frontier))) - 1, damped(entropy) - 1, 4 / (2 + entropy),
		damped(4 * s.doubt[0]), damped(4 * s.doubt[1]), damped(4 * s.doubt[2]), damped(4 * s.doubt[3]), damped(4 * s.doubtDead),
		damped(float64(s.nooks)), damped(float64(s.borders)) - 1,
		// The safe cells:
		damped(float64(s.live)), 2 / float64(1+s.live), damped(float64(s.liveInner)), damped(float64(s.liveUnknown)), s.noZero, s.noPromise,
		// 50/50s to come, and regions that need a guess of their own:
		2 * min(-neural.Log(s.pairs+1e-9), 3), 2 * s.worstPair, 2 * stuck * s.worstPair, 2 * min(s.boxes, 3),
		damped(regions), damped(stuckRegions), stuckCells / cells, 2 * min(stuckLoss, 3), damped(smallRegions),
		// The very end and the very start, then what the safe cells can reach:
		indicator(v.interior == 0), min(float64(v.size.Area())-cells, 40) / 20, min(float64(v.minesFound), 8) / 4,
		damped(4 * s.doubtShut), damped(4 * s.liveDoubt), s.noOverlap, 5 * (entropy/cells - 0.4),
	} {
		s.features[i] = float32(x)
	}
	return s.features[:]
}

// loss turns a chance of surviving into a cost that adds up.
func loss(safety float64) float64 { return -neural.Log(max(safety, 0.4)) }

// damped grows ever more slowly with n, and stops.
func damped(n float64) float64 { return float64(neural.Log(1+min(n, 600)) / 2) }

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
