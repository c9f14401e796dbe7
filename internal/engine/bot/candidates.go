package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/neural"
)

const priorFeatures = 24

// A candidate is a cell to guess, and the chance of winning that it gives, at
// first only in proportion to that of the others.
type candidate struct {
	at    count.Spot
	value float64
}

func sortCandidates(candidates []candidate) {
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(a.at, b.at))
	})
}

// A shortlist ranks a snapshot's cells by their surroundings alone, so that only a
// few need their outcomes counted.
type shortlist struct {
	candidates []candidate
	fifties    fiftyChances
	safest     float64
	features   [priorFeatures]float32
}

// rank returns the cells that are worth a thought, the most promising first.
// There is at least one.
func (s *shortlist) rank(v *count.Snapshot, geo *geometry, prior neural.Net) []candidate {
	const leastShare = 0.8 // of the safest cell's safety
	s.fifties.weigh(v, geo)
	s.candidates, s.safest = s.candidates[:0], 0
	for _, at := range v.Frontier {
		if safety := 1 - v.Risk(at); safety > s.safest && !forecastOf(v, at).dead() {
			s.safest = safety
		}
	}
	if v.InteriorCells() > 0 {
		s.safest = max(s.safest, 1-v.InnerRisk)
	}
	if s.safest == 0 { // all cells are dead, and any will do
		s.safest = 0.01
	}
	for _, cells := range [...][]count.Spot{v.Frontier, geo.innerGuesses} {
		for _, at := range cells {
			if 1-v.Risk(at)+s.fifties.around(at) >= leastShare*s.safest {
				s.candidates = append(s.candidates, candidate{at, prior.Eval(s.describe(v, geo, at))})
			}
		}
	}
	sortCandidates(s.candidates)
	return s.candidates
}

// describe returns the features of a cell of the snapshot that was last ranked.
func (s *shortlist) describe(v *count.Snapshot, geo *geometry, at count.Spot) []float32 {
	p, risk := forecastOf(v, at), v.Risk(at)
	var mined, variance, nearest, forces float64
	for around := v.Undecided[at]; around != 0; around &= around - 1 {
		other := v.Risk(v.Neighbour(at, around))
		mined += other
		variance += float64(other * (1 - other))
		nearest = max(nearest, 1-other)
	}
	for around := v.Clues[at]; around != 0; around &= around - 1 {
		if clue := v.Neighbour(at, around); int(v.Need[clue]) == v.UndecidedAround(clue)-1 {
			forces = 1 // its being safe makes mines of the clue's other cells
		}
	}
	for i, x := range [priorFeatures]float64{
		1, 10 * neural.Log((1-risk)/s.safest), 4 * risk, indicator(v.Clues[at] == 0), forces,
		4 * s.fifties.member[at], 4 * s.fifties.enclosing[at], 2 * p.zero, 2 * p.decisive, indicator(p.dead()),
		float64(p.inner) / 4, float64(p.unknown) / 4, float64(v.UndecidedAround(at)) / 4, indicator(p.unknown < v.UndecidedAround(at)),
		2 / float64(p.outside), float64(p.shared) / 2, variance, 4 * (1 - nearest),
		damped(float64(v.UndecidedCount)) - 2, damped(float64(len(v.Frontier))) - 1,
		10 * (float64(v.Total-v.MinesFound)/float64(v.UndecidedCount) - 0.2),
		damped(float64(geo.inner[geo.region(at)])) - 2, float64(bits.OnesCount8(v.Clues[at])) / 3, 2 * (mined - 1),
	} {
		s.features[i] = float32(x)
	}
	return s.features[:]
}
