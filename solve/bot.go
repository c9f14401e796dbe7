package solve

import (
	"context"

	"github.com/mines/mines/internal/neural"
)

// settings are what an effort allows.
type settings struct {
	endgameLayouts float64 // the most that are searched to the end
	endgameBudget  int
	sealed         bool
	width          int     // candidates whose outcomes are counted
	depth          int     // further moves for which close candidates are followed
	finalists      int     // the most candidates that are followed
	margin         float64 // how close they must be, as a share of the best value
	innerWidth     int     // candidates for each later guess
	budget         int     // for looking ahead, in cells and edges
}

func (e Effort) settings() settings {
	switch e {
	case Fast:
		return settings{sealed: true, endgameLayouts: 200, endgameBudget: 100_000, width: 3, budget: 200_000}
	case Deep:
		return settings{sealed: true, endgameLayouts: 50_000, endgameBudget: 100_000_000, width: 20, depth: 2, finalists: 6, margin: 0.03, innerWidth: 4, budget: 30_000_000}
	}
	return settings{sealed: true, endgameLayouts: 1000, endgameBudget: 1_000_000, width: 8, budget: 3_000_000}
}

// A bot chooses guesses.
type bot struct {
	settings
	analysis     *analysis
	value, prior neural.Net

	plies   [6]ply // the position, and those imagined after each further move
	spent   int
	endgame endgame
	toss    toss
	summary summary
}

type ply struct {
	view      view
	survey    survey
	shortlist shortlist
}

// guess chooses a cell of an analysed position that has odds but no safe cell.
func (b *bot) guess(ctx context.Context, a *analysis, s settings) Choice {
	v := b.start(a, s)
	at, reason, chance := b.forced(ctx, v)
	if reason == Progress {
		at = b.compare(ctx)[0].at
	}
	return Choice{Cell: v.cell(at), Reason: reason, WinChance: chance}
}

func (b *bot) start(a *analysis, s settings) *view {
	if b.value == nil {
		b.value, b.prior = valueWeights[:], priorWeights[:]
	}
	b.settings, b.analysis, b.spent = s, a, 0
	v := &b.plies[0].view
	v.look(a)
	return v
}

// forced returns a guess that is provably the best, or else the reason Progress.
func (b *bot) forced(ctx context.Context, v *view) (at spot, reason Reason, winChance float64) {
	e := &b.endgame
	if v.layouts.float() <= b.endgameLayouts && e.list(v, v.components, true, v.mines) {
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
			return at, FiftyFifty
		}
	}
	e := &b.endgame
	for i := range v.components {
		ways := v.components[i].ways()
		if b.sealed && !v.tilted && len(ways.terms) == 1 && ways.terms[0] <= b.endgameLayouts &&
			e.list(v, v.components[i:i+1], false, ways.fewest) && e.isSealed() {
			if at, _, ok := e.solve(ctx, b.endgameBudget); ok {
				return at, Sealed
			}
		}
	}
	return 0, Progress
}

// compare returns the candidates that it weighed, the best first.
func (b *bot) compare(ctx context.Context) []candidate {
	candidates := b.weighCandidates(ctx, 0, b.width)
	for depth := 1; depth <= b.depth; depth++ {
		n := 1
		for n < min(len(candidates), b.finalists) && candidates[n].value >= candidates[0].value*(1-b.margin) {
			n++
		}
		if n == 1 {
			break
		}
		var buffer [16]candidate
		finalists := append(buffer[:0], candidates[:n]...)
		for i, c := range finalists {
			finalists[i].value = b.open(ctx, 0, c.at, depth)
		}
		if b.exhausted(ctx) {
			break
		}
		candidates = append(candidates[:0], finalists...)
		sortCandidates(candidates)
	}
	return candidates
}

func (b *bot) exhausted(ctx context.Context) bool { return b.spent > b.budget || ctx.Err() != nil }

// weighCandidates returns the most promising guesses of a ply, the best first.
func (b *bot) weighCandidates(ctx context.Context, level, width int) []candidate {
	p := &b.plies[level]
	p.survey.make(&p.view)
	candidates := p.shortlist.rank(&p.view, &p.survey, b.prior)
	n := 0
	for ; n < min(width, len(candidates)) && (n == 0 || !b.exhausted(ctx)); n++ {
		candidates[n].value = b.open(ctx, level, candidates[n].at, 0)
	}
	sortCandidates(candidates[:n])
	return candidates[:n]
}

// open returns the chance of winning after opening a cell of a ply, looking the
// given number of moves further.
func (b *bot) open(ctx context.Context, level int, at spot, depth int) (value float64) {
	p, next := &b.plies[level], &b.plies[level+1].view
	work := b.analysis.sweeper.work
	for chance := range b.analysis.outcomes(ctx, &p.view, next, at) {
		b.spent += len(next.state)/8 + b.analysis.sweeper.work - work
		switch {
		case next.undecidedCount == 0:
			value += chance
		case depth == 0 || chance < 0.02 || b.exhausted(ctx):
			value += float64(chance * min(b.value.Eval(b.summary.describe(next, &p.survey)), 1))
		default:
			value += float64(chance * b.playOn(ctx, level+1, depth-1))
		}
		work = b.analysis.sweeper.work
	}
	return value
}

// playOn returns the chance of winning from a ply: after a safe cell that may
// tell something, or else after the best guess.
func (b *bot) playOn(ctx context.Context, level, depth int) float64 {
	p := &b.plies[level]
	best, promise := spot(0), -1.0
	for _, at := range p.view.safe {
		if prospect := p.view.prospect(at); !prospect.dead() && prospect.promise > promise {
			best, promise = at, prospect.promise
		}
	}
	if best != 0 {
		p.survey.make(&p.view)
		return b.open(ctx, level, best, depth)
	}
	first := b.weighCandidates(ctx, level, b.innerWidth)[0]
	if depth == 0 {
		return first.value
	}
	return b.open(ctx, level, first.at, depth)
}
