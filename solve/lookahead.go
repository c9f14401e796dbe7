package solve

import (
	"context"
	"math"
	"slices"
)

// A ply is a position of the look-ahead.
type ply struct {
	view      view
	survey    survey
	shortlist shortlist
}

// compare returns the best guesses, the best first. It weighs the shortlist by
// the outcomes of one move, then looks ever deeper while the leaders are close.
func (b *bot) compare(ctx context.Context) []candidate {
	candidates := b.weighCandidates(ctx, 0, b.width)
	for depth := 1; depth <= b.depth; depth++ {
		// Cells of the same value are mirror images, as a rule.
		candidates = slices.CompactFunc(candidates, func(a, b candidate) bool { return math.Abs(a.value-b.value) < 1e-7 })
		n, least := 1, candidates[0].value*(1-b.margin/float64(depth))
		for n < min(len(candidates), b.finalists) && candidates[n].value >= least {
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

// open returns the chance of winning after opening a cell of a ply, looking the
// given number of moves further.
func (b *bot) open(ctx context.Context, level int, at spot, depth int) (value float64) {
	p, next := &b.plies[level], &b.plies[level+1].view
	work := b.analysis.sweeper.work
	for chance := range b.analysis.outcomes(ctx, &p.view, next, at) {
		b.spent += next.cost() + b.analysis.sweeper.work - work
		switch {
		case next.undecidedCount == 0:
			value += chance
		case depth == 0 || chance < b.leastChance || b.exhausted(ctx):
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
		p.survey.fill(&p.view)
		return b.open(ctx, level, best, depth)
	}
	first := b.weighCandidates(ctx, level, b.innerWidth)[0]
	if depth == 0 {
		return first.value
	}
	return b.open(ctx, level, first.at, depth)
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
