package solve

import (
	"context"
	"math"
	"slices"
)

// The look-ahead follows likely lines further than unlikely ones. A move has a
// reach, which its outcomes share by their chances; an outcome that gets enough
// is played on, and the others are left to the net.
const (
	firstReach  = 24   // of the leaders, in the first round
	reachGrowth = 3    // from one round to the next
	reachKept   = 0.45 // by each move, so that even a sure line ends

	// What it takes to open a safe cell, to weigh guesses, and to follow the best one.
	safeReach, guessReach, followReach = 1, 4, 5.5

	innerWidth = 2 // candidates for a later guess
	mostPlies  = 12
)

// A ply is a position of the look-ahead.
type ply struct {
	view      view
	survey    survey
	shortlist shortlist
}

// compare returns the guess that looks best. It weighs the shortlist by the
// outcomes of one move, then looks ever further while the leaders are close.
func (b *bot) compare(ctx context.Context) spot {
	candidates := b.weighCandidates(ctx, 0, b.width)
	best, reach, margin := candidates[0].at, float64(firstReach), b.margin
	for range b.rounds {
		if candidates = leaders(candidates, b.finalists, margin); len(candidates) == 1 {
			break
		}
		for i, c := range candidates {
			candidates[i].value = b.open(ctx, 0, c.at, reach)
		}
		if b.exhausted(ctx) { // so the values are not alike
			break
		}
		sortCandidates(candidates)
		best, reach, margin = candidates[0].at, reach*reachGrowth, margin/2
	}
	return best
}

// leaders returns the first few of sorted candidates, as far as their values are
// within a share of the best.
func leaders(candidates []candidate, most int, margin float64) []candidate {
	// Cells of the same value are mirror images, as a rule.
	candidates = slices.CompactFunc(candidates, func(a, b candidate) bool { return math.Abs(a.value/b.value-1) < 1e-6 })
	n := 1
	for n < min(len(candidates), most) && candidates[n].value >= candidates[0].value*(1-margin) {
		n++
	}
	return candidates[:n]
}

func (b *bot) exhausted(ctx context.Context) bool { return b.spent > b.budget || ctx.Err() != nil }

// weighCandidates returns the most promising guesses of a ply, the best first.
func (b *bot) weighCandidates(ctx context.Context, level, width int) []candidate {
	p := &b.plies[level]
	p.survey.fill(&p.view)
	candidates := p.shortlist.rank(&p.view, &p.survey, b.prior)
	if level == 0 && 10*p.view.cost() > b.budget { // not even two cells could be compared
		return candidates[:1]
	}
	n := 0
	for ; n < min(width, len(candidates)) && (n == 0 || !b.exhausted(ctx)); n++ {
		candidates[n].value = b.open(ctx, level, candidates[n].at, 0)
	}
	sortCandidates(candidates[:n])
	return candidates[:n]
}

// open returns the chance of winning after opening a cell of a ply.
func (b *bot) open(ctx context.Context, level int, at spot, reach float64) (value float64) {
	const slight = 0.03 // in a later move, the highest counts with this chance in all are passed over
	v, next := &b.plies[level].view, &b.plies[level+1].view
	work, rest := b.analysis.sweeper.work, 1-v.risk(at)
	for chance := range b.analysis.outcomes(ctx, v, next, at) {
		b.spent += next.cost() + b.analysis.sweeper.work - work
		after := b.playOn(ctx, level+1, chance*reach*reachKept)
		value += float64(chance * after)
		if rest -= chance; level > 0 && rest < slight {
			return value + float64(rest*after)
		}
		work = b.analysis.sweeper.work
	}
	return value
}

// playOn returns the chance of winning from a ply that is an outcome: as far as
// the reach goes, after a safe cell that may tell something or else the best guess.
func (b *bot) playOn(ctx context.Context, level int, reach float64) float64 {
	p := &b.plies[level]
	if reach < safeReach || p.view.undecidedCount == 0 || level == mostPlies-1 || b.exhausted(ctx) {
		return b.estimate(level)
	}
	if safe := p.view.bestSafe(); safe != 0 {
		p.survey.fill(&p.view)
		return b.open(ctx, level, safe, reach)
	}
	if reach < guessReach {
		return b.estimate(level)
	}
	best := b.weighCandidates(ctx, level, innerWidth)[0]
	if reach < followReach {
		return best.value
	}
	return b.open(ctx, level, best.at, reach)
}

// estimate returns the net's chance of winning from a ply that is an outcome.
func (b *bot) estimate(level int) float64 {
	v := &b.plies[level].view
	if v.undecidedCount == 0 {
		return 1
	}
	return min(b.value.Eval(b.summary.describe(v, &b.plies[level-1].survey)), 1)
}

// bestSafe returns the safe cell that promises most, or 0 if all are dead.
func (v *view) bestSafe() (best spot) {
	promise := -1.0
	for _, at := range v.safe {
		if p := v.prospect(at); !p.dead() && p.promise > promise {
			best, promise = at, p.promise
		}
	}
	return best
}

// cost is the work of weighing and describing v, in edges.
func (v *view) cost() int {
	const tiltPasses = 10
	cost := len(v.state) / 8
	for i := range v.components {
		cost += len(v.components[i].edges) + len(v.components[i].counts)/countsPerEdge
	}
	if v.tilted {
		return cost * tiltPasses
	}
	return cost
}
