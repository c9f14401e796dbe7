package bot

import (
	"context"
	"math"
	"slices"

	"github.com/mines/mines/internal/engine/count"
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

// compare returns the guess that looks best. It weighs the shortlist by the
// outcomes of one move, then looks ever further while the leaders are close.
func (b *Bot) compare(ctx context.Context) count.Spot {
	candidates := b.weighCandidates(ctx, b.width)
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

func (b *Bot) exhausted(ctx context.Context) bool { return b.spent > b.budget || ctx.Err() != nil }

// weighCandidates returns the most promising guesses of the real position, the best first.
func (b *Bot) weighCandidates(ctx context.Context, width int) []candidate {
	candidates := b.rank(0)
	if 10*b.snapshot(0).Cost() > b.budget { // not even two cells could be compared
		return candidates[:1]
	}
	return b.weigh(ctx, 0, candidates[:min(width, len(candidates))])
}

func (b *Bot) rank(level int) []candidate {
	return b.plies[level].shortlist.rank(b.snapshot(level), b.geometry(level), b.nets.Prior)
}

// weigh values the candidates of a ply by one move, as far as the budget goes, and sorts those.
func (b *Bot) weigh(ctx context.Context, level int, candidates []candidate) []candidate {
	n := 0
	for ; n < len(candidates) && (n == 0 || !b.exhausted(ctx)); n++ {
		candidates[n].value = b.open(ctx, level, candidates[n].at, 0)
	}
	sortCandidates(candidates[:n])
	return candidates[:n]
}

// bestGuess returns the best of the first few guesses of a ply that is an outcome.
func (b *Bot) bestGuess(ctx context.Context, level int) candidate {
	n := b.plies[level].node
	if n.guessCount == 0 {
		n.guessCount = copy(n.guesses[:], b.rank(level))
	}
	return b.weigh(ctx, level, n.guesses[:n.guessCount])[0]
}

// open returns the chance of winning after opening a cell of a ply.
func (b *Bot) open(ctx context.Context, level int, at count.Spot, reach float64) (value float64) {
	const slight = 0.03 // in a later move, the highest counts with this chance in all are passed over
	for n := range b.outcomes(ctx, level, at) {
		b.spent += n.cost
		after := b.playOn(ctx, level+1, n.chance*reach*reachKept)
		value += float64(n.chance * after)
		if level > 0 && n.rest < slight {
			return value + float64(n.rest*after)
		}
	}
	return value
}

// playOn returns the chance of winning from a ply that is an outcome: as far as
// the reach goes, after a safe cell that may tell something or else the best guess.
func (b *Bot) playOn(ctx context.Context, level int, reach float64) float64 {
	n := b.plies[level].node
	if reach < safeReach || n.won || level == mostPlies-1 || b.exhausted(ctx) {
		return b.estimate(level)
	}
	if !n.safeSought {
		n.safe, n.safeSought = bestSafe(b.snapshot(level)), true
	}
	if n.safe != 0 {
		return b.open(ctx, level, n.safe, reach)
	}
	if reach < guessReach {
		return b.estimate(level)
	}
	best := b.bestGuess(ctx, level)
	if reach < followReach {
		return best.value
	}
	return b.open(ctx, level, best.at, reach)
}

// estimate returns the net's chance of winning from a ply that is an outcome.
func (b *Bot) estimate(level int) float64 {
	n := b.plies[level].node
	if n.won {
		return 1
	}
	if !n.estimated {
		geo := b.geometry(level - 1)
		n.estimate, n.estimated = min(b.nets.Value.Eval(b.summary.describe(b.snapshot(level), geo)), 1), true
	}
	return n.estimate
}

// bestSafe returns the safe cell whose count is likeliest to be decisive, or 0 if all are dead.
func bestSafe(v *count.Snapshot) (best count.Spot) {
	decisive := -1.0
	for _, at := range v.Safe {
		if p := forecastOf(v, at); !p.dead() && p.decisive > decisive {
			best, decisive = at, p.decisive
		}
	}
	return best
}
