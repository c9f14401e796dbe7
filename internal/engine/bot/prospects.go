package bot

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
)

// A Prospect is what a guess may lead to. A chance that is not known is NaN.
type Prospect struct {
	Cell     mines.Cell
	Risk     float64
	Progress float64 // that it is safe, and then another cell is proved safe or the game is won
	Win      float64 // of the whole game, with the best play after it
}

// Prospects compares the guess that [Bot.Best] chose at an effort with its rivals.
// It returns that guess, the next best up to a number in all, and then the safest
// cell and the asked ones, unless they are among those. The position must have
// odds and no safe cell, and the asked cells must be undecided.
func (b *Bot) Prospects(ctx context.Context, p mines.Position, best Choice, effort Effort, most int, asked ...mines.Cell) ([]Prospect, error) {
	odds, err := b.Counter.Analyze(ctx, p)
	if err != nil {
		return nil, err
	}
	safest, _ := b.Counter.Safest()
	v := b.start(effort.settings())
	wins := map[count.Spot]float64{}
	var rivals []candidate
	if best.Reason == Endgame {
		wins[v.Spot(best.Cell)], rivals = best.WinChance, b.winChances(ctx, v)
	}
	for _, rival := range rivals {
		wins[rival.at] = rival.value
	}
	if rivals == nil {
		rivals = b.weighCandidates(ctx, b.width)
	}
	var all []Prospect
	add := func(c mines.Cell) {
		if slices.ContainsFunc(all, func(other Prospect) bool { return other.Cell == c }) {
			return
		}
		win, known := wins[v.Spot(c)]
		if !known {
			win = math.NaN()
		}
		all = append(all, Prospect{c, odds.Probability(c), b.progress(ctx, v, v.Spot(c)), win})
	}
	add(best.Cell)
	for i := 0; i < len(rivals) && len(all) < most; i++ {
		add(v.Cell(rivals[i].at))
	}
	if !slices.ContainsFunc(all, func(p Prospect) bool { return p.Risk < odds.Probability(safest)+1e-9 }) {
		add(safest)
	}
	for _, c := range asked {
		add(c)
	}
	return all, ctx.Err()
}

// winChances returns every undecided cell of an endgame with its exact chance of
// winning, the best first, or nil if that is too much work.
func (b *Bot) winChances(ctx context.Context, v *count.Snapshot) (all []candidate) {
	const budgets = 8 // the search for the best cell alone can drop the others early
	e := &b.endgame
	if !e.ListAll(v) {
		return nil
	}
	e.begin(ctx, budgets*b.endgameBudget, len(e.Cells))
	buffer := e.memory.TakeDirty(len(e.Layouts) + 1)
	for cell, at := range e.Cells {
		kept, _ := survivors(e.Layouts, cell, buffer)
		wins := e.open(kept, cell, (1<<len(e.Cells)-1)&^(1<<cell), 0)
		if all = append(all, candidate{at, float64(wins) / float64(len(e.Layouts))}); e.budget < 0 {
			return nil
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(v.Risk(a.at), v.Risk(b.at)))
	})
	return all
}

func (b *Bot) progress(ctx context.Context, v *count.Snapshot, at count.Spot) (progress float64) {
	if v.Cost() > b.budget {
		return math.NaN()
	}
	next, rest := &b.plies[1].snapshot, 1-v.Risk(at)
	for chance := range b.Counter.Outcomes(ctx, v, next, at) {
		if rest -= chance; len(next.Safe) > 0 || next.UndecidedCount == 0 {
			progress += chance
		}
	}
	if rest > 1e-6 { // an outcome was past the work limit
		return math.NaN()
	}
	return min(progress, 1-v.Risk(at))
}
