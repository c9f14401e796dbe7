package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/bot"
	"github.com/mines/mines/internal/engine/count"
)

// A guess is poor if it is both this much riskier than the best guess, and leaves
// less than this share of its chances. The bot does not weigh a cell with a
// smaller share of the safest one's, so neither need a player.
const (
	poorExtraRisk = 0.15
	poorShare     = 0.8
)

// sameRisk is how far rounding can set two equal risks apart.
const sameRisk = 1e-9

// IsNeedless reports whether a review would grade a move that opens some cells of
// p as [Needless]: it is a guess, a safe cell could be had, and waiting could have
// helped. A move that must hit a mine is no guess, and nothing is needless where
// the odds are not known. It fails only if ctx ends or p is impossible.
func IsNeedless(ctx context.Context, p mines.Position, cells ...mines.Cell) (bool, error) {
	v, err := analyse(ctx, new(bot.Bot), p)
	if err != nil {
		return false, err
	}
	cells = slices.DeleteFunc(slices.Clone(cells), func(c mines.Cell) bool { return !p.Size().Contains(c) || v.odds.Probability(c) == 0 })
	if len(cells) == 0 || v.least != 0 {
		return false, nil
	}
	risk, err := v.risk(cells)
	return err == nil && risk < 1 && v.isNeedless(v.weigh(risk, cells...)), cmp.Or(err, ctx.Err())
}

// risk returns the chance that one of the cells holds a mine, or NaN.
func (v *positionGrader) risk(cells []mines.Cell) (float64, error) {
	if len(cells) == 1 {
		return v.odds.Probability(cells[0]), nil
	}
	return new(count.Counter).Risk(v.ctx, v.position, cells...)
}

// A guess is a move that opens cells which are not certain.
type guess struct {
	risk        float64
	fiftyFifty  bool
	unavoidable bool        // no move elsewhere could improve it
	rating      *bot.Rating // if an exact search was made
}

// weigh finds out whether a guess had to be made as it was. It searches only where
// that can change the grade.
func (v *positionGrader) weigh(risk float64, cells ...mines.Cell) guess {
	g := guess{risk: risk}
	g.fiftyFifty = risk < 0.5+sameRisk && !slices.ContainsFunc(cells, func(c mines.Cell) bool { return !v.odds.IsFiftyFifty(c) })
	if g.unavoidable = g.fiftyFifty; g.unavoidable || len(cells) > 1 || risk < v.least+sameRisk {
		return g
	}
	if rating, ok := v.bot.Rate(v.ctx, cells[0]); ok {
		g.rating, g.unavoidable = &rating, rating.Sealed || rating.Wins == rating.BestWins
	} else {
		g.unavoidable = v.odds.IsFreeGuess(cells[0])
	}
	return g
}

func (v *positionGrader) isNeedless(g guess) bool { return v.least == 0 && !g.unavoidable }

// gradeGuess grades a move that opens cells which are not certain. The odds must be known.
func (v *positionGrader) gradeGuess(cells []mines.Cell) (m Move, err error) {
	risk, err := v.risk(cells)
	if err != nil || math.IsNaN(risk) {
		return Move{Grade: Ungraded}, err
	}
	m = Move{Grade: Forced, Risk: &risk, BestRisk: new(v.least)}
	if risk == 1 { // a chord whose flags cannot all be right
		m.Grade = Blunder
		return m, nil
	}
	g := v.weigh(risk, cells...)
	if v.isNeedless(g) {
		m.Grade = Needless
		return m, v.ctx.Err()
	} else if v.fair { // where no such guess is worse than another
		m.Unavoidable = v.least == 0
		return m, v.ctx.Err()
	}
	switch m.Better, err = v.clearlyBetter(g); {
	case m.Better != nil:
		m.Grade, m.BetterRisk = Poor, new(v.odds.Probability(*m.Better))
	case g.fiftyFifty || v.least == 0: // where no cell was safe, the safest is the more useful to name
		m.Unavoidable, m.fiftyFifty, m.BestRisk = true, g.fiftyFifty, &risk
	}
	if v.least > 0 && *m.BestRisk < risk-sameRisk {
		m.Safest = new(v.safest)
	}
	return m, err
}

// clearlyBetter returns the best guess, if g is poor beside it.
func (v *positionGrader) clearlyBetter(g guess) (*mines.Cell, error) {
	muchSafer := func(c mines.Cell) bool { return v.odds.Probability(c) < g.risk-poorExtraRisk+sameRisk }
	if r := g.rating; r != nil {
		if float64(r.Wins) < poorShare*float64(r.BestWins) && muchSafer(r.Best) {
			return &r.Best, v.ctx.Err()
		}
		return nil, v.ctx.Err()
	}
	// Without an exact search, a guess's chances are those of surviving it.
	beats := func(c mines.Cell) bool {
		return muchSafer(c) && 1-g.risk < poorShare*(1-v.odds.Probability(c))-sameRisk
	}
	if g.unavoidable || !beats(v.safest) {
		return nil, v.ctx.Err()
	}
	// The safest cell may be one that can tell nothing, so the bot has its say. If
	// that only gets a 50/50 out of the way, it says nothing about other guesses.
	choice, err := new(bot.Bot).Best(v.ctx, v.position, mines.FirstAny, bot.Normal)
	if choice.Reason != bot.Progress && choice.Reason != bot.Endgame {
		choice.Cell = v.safest
	}
	if err != nil || !beats(choice.Cell) {
		return nil, err
	}
	return &choice.Cell, nil
}
