package solve

import (
	"context"

	"github.com/mines/mines/internal/engine/neural"
)

//go:generate go test -run ^TestTrain$ -v -timeout 0 -train weights.go

// settings are what an effort allows.
type settings struct {
	// The exact search, with its budget in layouts looked at.
	endgameLayouts float64
	endgameBudget  int

	// The look-ahead, with its budget in edges.
	width     int     // candidates whose outcomes are counted
	rounds    int     // of following the leaders further
	finalists int     // the most that are followed
	margin    float64 // how near the best value they must be, as a share of it; it halves with each round
	budget    int

	// Playing the leaders out on every layout, with a budget like the exact search's.
	playOutLayouts float64
	playOutBudget  int
}

func (e Effort) settings() settings {
	switch e {
	case Fast:
		return settings{endgameLayouts: 200, endgameBudget: 200_000, width: 3, budget: 200_000}
	case Deep:
		return settings{
			endgameLayouts: 20_000, endgameBudget: 200_000_000,
			width: 30, rounds: 5, finalists: 12, margin: 0.16, budget: 20_000_000,
			playOutLayouts: 300_000, playOutBudget: 200_000_000,
		}
	}
	return settings{
		endgameLayouts: 2000, endgameBudget: 3_000_000,
		width: 14, rounds: 3, finalists: 6, margin: 0.06, budget: 1_000_000,
		playOutLayouts: 30_000, playOutBudget: 10_000_000,
	}
}

// A bot chooses guesses.
type bot struct {
	settings
	analysis     *analysis
	value, prior neural.Net

	plies   [mostPlies]ply // the position, and those imagined after each further move
	spent   int            // of the look-ahead's budget
	endgame endgame
	toss    toss
	summary summary
}

// guess chooses a cell of an analysed position that has odds but no safe cell.
func (b *bot) guess(ctx context.Context, a *analysis, s settings) Choice {
	v := b.start(a, s)
	at, reason, chance := b.forced(ctx, v)
	if reason == Progress {
		at = b.choose(ctx, v)
	}
	return Choice{Cell: v.cell(at), Reason: reason, WinChance: chance}
}

func (b *bot) start(a *analysis, s settings) *view {
	if b.value.Rows == nil {
		b.value = neural.Net{Features: valueFeatures, Rows: valueWeights[:]}
		b.prior = neural.Net{Features: priorFeatures, Rows: priorWeights[:]}
	}
	b.settings, b.analysis, b.spent = s, a, 0
	v := &b.plies[0].view
	v.look(a)
	return v
}

// forced returns a guess that is provably the best, or else the reason Progress.
func (b *bot) forced(ctx context.Context, v *view) (at spot, reason Reason, winChance float64) {
	if e := &b.endgame; v.layouts.float() <= b.endgameLayouts && e.listAll(v) {
		if at, wins, ok := e.solve(ctx, b.endgameBudget); ok {
			return at, Endgame, float64(wins) / float64(len(e.layouts))
		}
	}
	at, reason = b.unavoidable(ctx, v)
	return at, reason, 0
}

// unavoidable returns a guess that no other move can help with, or else the
// reason Progress. Such a risk is best run at once, for what it may reveal.
func (b *bot) unavoidable(ctx context.Context, v *view) (spot, Reason) {
	for _, at := range v.frontier {
		if b.toss.unavoidable(&v.field, at) {
			return at, FiftyFifty
		}
	}
	for _, at := range v.frontier {
		if b.toss.free(&v.field, at) {
			return at, FreeGuess
		}
	}
	if v.tilted { // its ways are not counts
		return 0, Progress
	}
	for i := range v.components {
		if e := &b.endgame; v.components[i].ways().terms[0] <= b.endgameLayouts && e.listSealed(v, i) {
			if at, _, ok := e.solve(ctx, b.endgameBudget); ok {
				return at, Sealed
			}
			break
		}
	}
	return 0, Progress
}

// choose returns the guess that looks best, where none is known to be.
func (b *bot) choose(ctx context.Context, v *view) spot {
	const playOutWidth, playOutMargin = 8, 0.1
	if v.layouts.float() > b.playOutLayouts || !b.endgame.listAll(v) {
		return b.compare(ctx)
	}
	rivals := leaders(b.weighCandidates(ctx, 0, b.width), playOutWidth, playOutMargin)
	if len(rivals) == 1 {
		return rivals[0].at
	}
	return b.endgame.playOut(ctx, rivals, b.playOutBudget)
}
