package bot

import (
	"slices"

	"github.com/mines/mines/internal/engine/count"
)

// A summary describes a snapshot to the net that estimates the chance of winning.
// The net scores each region, as each must be won.
type summary struct {
	fifties  fiftyChances
	regions  []regionSummary
	features []float32
}

type regionSummary struct {
	frontier, inner int
	cornerLike      int     // cells of the interior with few undecided neighbours
	byNeighbours    [9]int  // cells of the frontier, by their undecided neighbours
	links           int     // from the frontier to the interior
	mines           float64 // expected
	components      int
	variance        float64 // of the mines in each component, summed

	// Of the safe cells that are not dead:
	live, liveInner, liveUnknown    int
	liveVariance                    float64 // summed variance of their neighbours on the frontier
	noOverlap, noZero, noneDecisive float64

	// Of the cells that are not safe or dead:
	safest                      [3]float64
	smallBonus, largeBonus      float64    // the best safety with a bonus for a decisive count
	discounted, discountedBonus float64    // the same, less the risk that a 50/50 would bring anyway
	nearlySafe                  float64    // how many are nearly safe, and how nearly
	cellVariance                [4]float64 // summed variance, by the number of interior neighbours
	enclosedVariance            float64    // of those with no neighbour that is safe or in the interior
	deadVariance                float64
}

// describe returns the features of each region of v, which must be the snapshot of
// the geometry or one of its outcomes, and the last that was weighed.
func (s *summary) describe(v *count.Snapshot, geo *geometry) []float32 {
	s.fifties.weigh(v, geo)
	s.regions = s.regions[:0]
	for range geo.inner {
		s.regions = append(s.regions, regionSummary{noOverlap: 1, noZero: 1, noneDecisive: 1})
	}
	for _, at := range v.Safe {
		if around := v.Undecided[at]; around != 0 {
			s.regions[geo.region(v.Neighbour(at, around))].addSafe(v, at)
		}
	}
	for _, at := range v.Frontier {
		s.regions[geo.region(at)].addFrontier(v, at, s.fifties.around(at))
	}
	for at, variance := range v.MineVariances() {
		r := &s.regions[geo.region(at)]
		r.components++
		r.variance += variance
	}
	if v.InteriorCells() > 0 {
		s.addInterior(v, geo)
	}
	return s.encode(v, geo)
}

func (r *regionSummary) addSafe(v *count.Snapshot, at count.Spot) {
	p := forecastOf(v, at)
	if p.dead() {
		return
	}
	r.live++
	r.liveInner += p.inner
	r.liveUnknown += p.unknown
	r.noOverlap *= 1 - 1/float64(1+p.outside)
	for around := v.Undecided[at] &^ v.Inner[at]; around != 0; around &= around - 1 {
		risk := v.Risk(v.Neighbour(at, around))
		r.liveVariance += float64(risk * (1 - risk))
	}
	r.noZero *= 1 - p.zero
	r.noneDecisive *= 1 - p.decisive
}

func (r *regionSummary) addFrontier(v *count.Snapshot, at count.Spot, fiftyChance float64) {
	risk, inner := v.Risk(at), v.InnerNeighbours(at)
	variance := float64(risk * (1 - risk))
	r.frontier++
	r.byNeighbours[v.UndecidedAround(at)]++
	r.links += inner
	r.mines += risk
	r.cellVariance[min(inner, 3)] += variance
	if inner == 0 && !slices.ContainsFunc(v.Safe, func(safe count.Spot) bool { return v.Adjacent(at, safe) }) {
		r.enclosedVariance += variance
	}
	if inner == 0 || risk < 0.3 || fiftyChance > 0.1 {
		p := forecastOf(v, at)
		if p.dead() {
			r.deadVariance += variance
			return
		}
		r.addGuess(1-risk, p.decisive, fiftyChance)
	}
	if risk < 0.15 {
		r.nearlySafe += 0.15 - risk
	}
	r.addSafety(1 - risk)
}

func (s *summary) addInterior(v *count.Snapshot, geo *geometry) {
	safety := 1 - v.InnerRisk
	for i, cells := range geo.inner {
		s.regions[i].inner = cells
	}
	for _, at := range v.LeftInterior {
		s.regions[geo.region(at)].inner--
	}
	for _, at := range geo.cornerLike {
		if r := &s.regions[geo.region(at)]; v.IsInterior(at) {
			r.cornerLike++
			r.addGuess(safety, forecastOf(v, at).decisive, s.fifties.around(at))
		}
	}
	for i := range s.regions {
		if r := &s.regions[i]; r.inner > 0 {
			r.mines += float64(float64(r.inner) * v.InnerRisk)
			r.addGuess(safety, safety*safety*safety*safety*safety, 0) // a 0 on an edge
			for range min(r.inner, len(r.safest)) {
				r.addSafety(safety)
			}
		}
	}
}

func (r *regionSummary) addSafety(safety float64) {
	for i, other := range &r.safest {
		if safety > other {
			r.safest[i], safety = safety, other
		}
	}
}

func (r *regionSummary) addGuess(safety, decisive, fiftyChance float64) {
	raise := func(best *float64, x float64) { // max would spend time on NaNs
		if x > *best {
			*best = x
		}
	}
	raise(&r.smallBonus, safety*(1+float64(0.1*decisive)))
	raise(&r.largeBonus, safety*(1+float64(0.4*decisive)))
	safety += float64(fiftyChance / 2)
	raise(&r.discounted, safety)
	raise(&r.discountedBonus, safety*(1+float64(0.2*decisive)))
}
