package solve

import "slices"

// A summary describes a view to the net that estimates the chance of winning.
// The net scores each region, as each must be won.
type summary struct {
	traps    traps
	regions  []regionSummary
	features []float32
}

type regionSummary struct {
	frontier, inner int
	nooks           int     // cells of the interior with few undecided neighbours
	rooms           [9]int  // cells of the frontier, by their undecided neighbours
	links           int     // from the frontier to the interior
	mines           float64 // expected
	components      int
	variance        float64 // of the mines in each component, summed

	// Of the safe cells that are not dead:
	live, liveInner, liveUnknown int
	liveDoubt                    float64 // summed variance of their neighbours on the frontier
	noOverlap, noZero, noPromise float64

	// Of the cells that are not safe or dead:
	safest         [3]float64
	bold, bolder   float64    // the best safety with a bonus for promise
	free, freeBold float64    // the same, less the risk that a 50/50 would bring anyway
	nearlySafe     float64    // how many are nearly safe, and how nearly
	doubt          [4]float64 // summed variance, by the number of interior neighbours
	doubtShut      float64    // of those with no neighbour that is safe or in the interior
	doubtDead      float64
}

// describe returns the features of each region of v, which must be the view of
// the survey or one of its outcomes, and the last that was weighed.
func (s *summary) describe(v *view, ground *survey) []float32 {
	s.traps.weigh(v, ground)
	s.regions = s.regions[:0]
	for range ground.inner {
		s.regions = append(s.regions, regionSummary{noOverlap: 1, noZero: 1, noPromise: 1})
	}
	for _, at := range v.safe {
		if around := v.undecided[at]; around != 0 {
			s.regions[ground.region[v.neighbour(at, around)]].addSafe(v, at)
		}
	}
	for _, at := range v.frontier {
		s.regions[ground.region[at]].addFrontier(v, at, s.traps.around(at))
	}
	s.addComponents(v, ground)
	if v.interior > 0 {
		s.addInterior(v, ground)
	}
	return s.scale(v, ground)
}

func (r *regionSummary) addSafe(v *view, at spot) {
	p := v.prospect(at)
	if p.dead() {
		return
	}
	r.live++
	r.liveInner += p.inner
	r.liveUnknown += p.unknown
	r.noOverlap *= 1 - 1/float64(1+p.outside)
	for around := v.undecided[at] &^ v.inner[at]; around != 0; around &= around - 1 {
		risk := v.risk(v.neighbour(at, around))
		r.liveDoubt += float64(risk * (1 - risk))
	}
	r.noZero *= 1 - p.zero
	r.noPromise *= 1 - p.promise
}

func (r *regionSummary) addFrontier(v *view, at spot, trapped float64) {
	risk, inner := v.risk(at), v.innerNeighbours(at)
	variance := float64(risk * (1 - risk))
	r.frontier++
	r.rooms[v.room(at)]++
	r.links += inner
	r.mines += risk
	r.doubt[min(inner, 3)] += variance
	if inner == 0 && !slices.ContainsFunc(v.safe, func(safe spot) bool { return v.adjacent(at, safe) }) {
		r.doubtShut += variance
	}
	if inner == 0 || risk < 0.3 || trapped > 0.1 {
		p := v.prospect(at)
		if p.dead() {
			r.doubtDead += variance
			return
		}
		r.addPromise(1-risk, p.promise, trapped)
	}
	if risk < 0.15 {
		r.nearlySafe += 0.15 - risk
	}
	r.addSafety(1 - risk)
}

func (s *summary) addComponents(v *view, ground *survey) {
	for i := range v.components {
		c := &v.components[i]
		first := slices.IndexFunc(c.groups, func(g group) bool { return v.state[g.cells[0]] == spotUndecided })
		if first < 0 {
			continue
		}
		var total, sum, squares float64
		for k, ways := range c.ways().terms {
			weight := float64(ways * v.rests[i][k])
			total, sum, squares = total+weight, sum+float64(weight*float64(k)), squares+float64(weight*float64(k*k))
		}
		r, mean := &s.regions[ground.region[c.groups[first].cells[0]]], sum/total
		r.components++
		r.variance += max(0, squares/total-float64(mean*mean))
	}
}

func (s *summary) addInterior(v *view, ground *survey) {
	safety := 1 - v.innerRisk
	for i, cells := range ground.inner {
		s.regions[i].inner = cells
	}
	for _, at := range v.taken {
		s.regions[ground.region[at]].inner--
	}
	for _, at := range ground.nooks {
		if r := &s.regions[ground.region[at]]; v.isInterior(at) {
			r.nooks++
			r.addPromise(safety, v.prospect(at).promise, s.traps.around(at))
		}
	}
	for i := range s.regions {
		if r := &s.regions[i]; r.inner > 0 {
			r.mines += float64(float64(r.inner) * v.innerRisk)
			r.addPromise(safety, safety*safety*safety*safety*safety, 0) // a 0 on an edge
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

func (r *regionSummary) addPromise(safety, promise, trapped float64) {
	raise := func(best *float64, x float64) { // max would spend time on NaNs
		if x > *best {
			*best = x
		}
	}
	raise(&r.bold, safety*(1+float64(0.1*promise)))
	raise(&r.bolder, safety*(1+float64(0.4*promise)))
	safety += float64(trapped / 2)
	raise(&r.free, safety)
	raise(&r.freeBold, safety*(1+float64(0.2*promise)))
}
