package solve

import (
	"context"
	"math"

	"github.com/mines/mines"
)

// Best returns the cell to open next: the first safe one in row order, or else
// the guess that looks most likely to win the game. The first-click rule matters
// only while nothing is open. It overwrites the odds of an earlier call. The
// errors are those of [Solver.Analyze], and [ErrNoMove].
func (s *Solver) Best(ctx context.Context, p mines.Position, first mines.FirstClick, effort Effort) (Choice, error) {
	odds, err := s.Analyze(ctx, p)
	if err != nil {
		return Choice{}, err
	}
	safest, least, opened := 0, math.Inf(1), false
	for i, risk := range odds.risks {
		if math.IsNaN(risk) {
			risk = s.field.roughRisk(s.field.spot(p.Size().Cell(i)))
		}
		if risk == openRisk {
			opened = true
		} else if risk < least && risk != 1 {
			safest, least = i, risk
		}
	}
	choice := Choice{Cell: p.Size().Cell(safest), Risk: odds.risks[safest], Reason: Progress}
	switch {
	case least > 1:
		return Choice{}, ErrNoMove
	case least == 0:
		choice.Reason = Certain
	case !opened:
		return firstMove(p.Size(), first, choice.Risk), nil
	case !odds.Known():
		choice.Reason = Estimate
	default:
		choice = s.guess(ctx, effort)
		choice.Risk = odds.Probability(choice.Cell)
	}
	return choice, ctx.Err()
}

// firstMove starts in a corner, which is the likeliest cell to be a 0. Where the
// rule promises a 0, it starts a little way in, for a larger opening.
func firstMove(size mines.Size, first mines.FirstClick, risk float64) Choice {
	choice := Choice{Reason: FirstMove}
	switch first {
	case mines.FirstAny:
		if choice.Risk = risk; math.IsNaN(risk) {
			choice.Reason = Estimate
		}
	case mines.FirstOpen:
		inset := 2
		if size.Area() >= mines.Expert.Size.Area() {
			inset = 3
		}
		choice.Cell = mines.Cell{Row: min(inset, (size.Rows-1)/2), Col: min(inset, (size.Cols-1)/2)}
	}
	return choice
}

// roughRisk judges an undecided cell by the worst of its clues.
func (f *field) roughRisk(at spot) float64 {
	const usualDensity = 0.2
	if f.clues[at] == 0 {
		return usualDensity
	}
	risk := 0.0
	for around := f.clues[at]; around != 0; around &= around - 1 {
		clue := f.neighbour(at, around)
		risk = max(risk, float64(f.need[clue])/float64(f.room(clue)))
	}
	return risk
}
