package count

import (
	"math"

	"github.com/mines/mines"
)

// Safest returns the covered cell of the last analysis that is least likely to be
// a mine, the first in row order, unless all are proved mines. Where the odds
// are not known, it judges a cell by the worst of its clues.
func (a *Counter) Safest() (cell mines.Cell, ok bool) {
	safest, least := 0, 1.0
	for i, risk := range a.odds.risks {
		if math.IsNaN(risk) {
			risk = a.field.roughRisk(a.field.Spot(a.field.Size.Cell(i)))
		}
		if risk != openRisk && risk < least {
			safest, least = i, risk
		}
	}
	return a.field.Size.Cell(safest), least < 1
}

func (f *Field) roughRisk(at Spot) float64 {
	const usualDensity = 0.2
	if f.Clues[at] == 0 {
		return usualDensity
	}
	risk := 0.0
	for around := f.Clues[at]; around != 0; around &= around - 1 {
		clue := f.Neighbour(at, around)
		risk = max(risk, float64(f.Need[clue])/float64(f.UndecidedAround(clue)))
	}
	return risk
}
