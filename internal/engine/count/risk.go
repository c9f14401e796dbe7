package count

import (
	"context"
	"math"

	"github.com/mines/mines"
)

// Risk returns the chance that at least one of the cells, which must be on the
// board, holds a mine: the risk of opening them all at once, as a chord does.
// It is exactly 0 or 1 only where that is proved, and NaN where it is not
// known. The errors are those of [Counter.Analyze], whose odds it overwrites.
func (a *Counter) Risk(ctx context.Context, p mines.Position, cells ...mines.Cell) (float64, error) {
	odds, err := a.Analyze(ctx, p)
	if err != nil {
		return 0, err
	}
	worst, layouts := 0.0, a.count.layouts
	for _, c := range cells {
		if !p.Tile(c).IsOpen() {
			worst, a.tiles[p.Size().Index(c)] = max(worst, odds.Probability(c)), ignoredTile
		}
	}
	if worst == 0 {
		return 0, nil
	}
	switch result := a.analyze(ctx, p.Size(), a.tiles, p.Mines()); {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case result == cluesClash || result == totalClashes:
		return 1, nil
	case result != complete || !odds.Known():
		return math.NaN(), nil
	}
	return min(max(1-a.count.layouts.over(layouts), worst), almostOne), nil
}
