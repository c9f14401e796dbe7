package solve

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/mines/mines/internal/engine/neural"
)

const priorFeatures = 24

// A candidate is a cell to guess, and the chance of winning that it gives, at
// first only in proportion to that of the others.
type candidate struct {
	at    spot
	value float64
}

func sortCandidates(candidates []candidate) {
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(a.at, b.at))
	})
}

// A shortlist ranks a view's cells by their surroundings alone, so that only a
// few need their outcomes counted.
type shortlist struct {
	candidates []candidate
	traps      traps
	safest     float64
	features   [priorFeatures]float32
}

// rank returns the cells that are worth a thought, the most promising first.
// There is at least one.
func (s *shortlist) rank(v *view, ground *survey, prior neural.Net) []candidate {
	const leastShare = 0.8 // of the safest cell's safety
	s.traps.weigh(v, ground)
	s.candidates, s.safest = s.candidates[:0], 0
	for _, at := range v.frontier {
		if safety := 1 - v.risk(at); safety > s.safest && !v.prospect(at).dead() {
			s.safest = safety
		}
	}
	if v.interior > 0 {
		s.safest = max(s.safest, 1-v.innerRisk)
	}
	if s.safest == 0 { // all cells are dead, and any will do
		s.safest = 0.01
	}
	for _, cells := range [...][]spot{v.frontier, ground.rim} {
		for _, at := range cells {
			if 1-v.risk(at)+s.traps.around(at) >= leastShare*s.safest {
				s.candidates = append(s.candidates, candidate{at, prior.Eval(s.describe(v, ground, at))})
			}
		}
	}
	sortCandidates(s.candidates)
	return s.candidates
}

// describe returns the features of a cell of the view that was last ranked.
func (s *shortlist) describe(v *view, ground *survey, at spot) []float32 {
	p, risk := v.prospect(at), v.risk(at)
	var mined, variance, nearest, forces float64
	for around := v.undecided[at]; around != 0; around &= around - 1 {
		other := v.risk(v.neighbour(at, around))
		mined += other
		variance += float64(other * (1 - other))
		nearest = max(nearest, 1-other)
	}
	for around := v.clues[at]; around != 0; around &= around - 1 {
		if clue := v.neighbour(at, around); int(v.need[clue]) == v.room(clue)-1 {
			forces = 1 // its being safe makes mines of the clue's other cells
		}
	}
	for i, x := range [priorFeatures]float64{
		1, 10 * neural.Log((1-risk)/s.safest), 4 * risk, indicator(v.clues[at] == 0), forces,
		4 * s.traps.tossed[at], 4 * s.traps.walling[at], 2 * p.zero, 2 * p.promise, indicator(p.dead()),
		float64(p.inner) / 4, float64(p.unknown) / 4, float64(v.room(at)) / 4, indicator(p.unknown < v.room(at)),
		2 / float64(p.outside), float64(p.shared) / 2, variance, 4 * (1 - nearest),
		damped(float64(v.undecidedCount)) - 2, damped(float64(len(v.frontier))) - 1,
		10 * (float64(v.total-v.minesFound)/float64(v.undecidedCount) - 0.2),
		damped(float64(ground.inner[ground.region[at]])) - 2, float64(bits.OnesCount8(v.clues[at])) / 3, 2 * (mined - 1),
	} {
		s.features[i] = float32(x)
	}
	return s.features[:]
}
