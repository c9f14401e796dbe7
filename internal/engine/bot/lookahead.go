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
	reachGrowth = 2.5  // from one round to the next
	reachKept   = 0.45 // by each move, so that even a sure line ends

	// What it takes to open a safe cell, to weigh guesses, and to follow the best one.
	safeReach, guessReach, followReach = 1, 2.7, 3.7

	innerWidth  = 2    // candidates for a later guess
	innerMargin = 0.03 // how near the second must rank to the first
	mostPlies   = 12
)

// compare returns the guess that looks best. It weighs the shortlist by the
// outcomes of one move, then looks ever further while the leaders are close.
func (b *Bot) compare(ctx context.Context) count.Spot {
	candidates := b.rank(0)
	width := within(candidates, b.width, b.rankMargin)
	if v := b.snapshot(0); 10*v.Total > 3*v.Size.Area() { // the ranking net has not learnt on boards this dense
		width = min(3*b.width, len(candidates))
	}
	if width == 1 {
		return candidates[0].at
	}
	candidates = b.weighRanked(ctx, candidates[:width])
	// The fewer cells are left, the more the net errs.
	margin := float64(b.margin * math.Sqrt(math.Sqrt(100/float64(b.snapshot(0).UndecidedCount))))
	best, reach := candidates[0].at, float64(firstReach)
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

// leaders returns the candidates that are [within] a margin, each value once.
func leaders(candidates []candidate, most int, margin float64) []candidate {
	// Cells of the same value are mirror images, as a rule.
	candidates = slices.CompactFunc(candidates, func(a, b candidate) bool { return math.Abs(a.value/b.value-1) < 1e-6 })
	return candidates[:within(candidates, most, margin)]
}

// within counts the first few of sorted candidates whose values are within a share of the best.
func within(candidates []candidate, most int, margin float64) int {
	n := 1
	for n < min(len(candidates), most) && candidates[n].value >= candidates[0].value*(1-margin) {
		n++
	}
	return n
}

func (b *Bot) exhausted(ctx context.Context) bool { return b.spent > b.budget || ctx.Err() != nil }

// weighCandidates returns the most promising guesses of the real position, the best first.
func (b *Bot) weighCandidates(ctx context.Context, width int) []candidate {
	candidates := b.rank(0)
	return b.weighRanked(ctx, candidates[:min(width, len(candidates))])
}

func (b *Bot) weighRanked(ctx context.Context, candidates []candidate) []candidate {
	if 10*b.snapshot(0).Cost() > b.budget { // not even two cells could be compared
		return candidates[:1]
	}
	return b.weigh(ctx, 0, candidates)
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
		ranked := b.rank(level)
		n.guessCount = copy(n.guesses[:], ranked[:within(ranked, innerWidth, innerMargin)])
	}
	return b.weigh(ctx, level, n.guesses[:n.guessCount])[0]
}

// open returns the chance of winning after opening a cell of a ply.
func (b *Bot) open(ctx context.Context, level int, at count.Spot, reach float64) (value float64) {
	slight := 0.045 // the highest counts with this chance in all are passed over
	if level == 0 {
		slight = b.slight
	}
	for n := range b.outcomes(ctx, level, at) {
		b.spent += n.cost
		after := b.playOn(ctx, level+1, n.chance*reach*reachKept)
		value += float64(n.chance * after)
		if slight > 0 && n.rest < slight {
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
