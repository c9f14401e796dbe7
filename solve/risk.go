package solve

import (
	"context"
	"math"

	"github.com/mines/mines"
)

// Risk returns the chance that at least one of the cells, which must be on the
// board, holds a mine: the risk of opening them all at once, as a chord does.
// It is exactly 0 or 1 only where that is proved, and NaN where it is not
// known. The errors are those of [Solver.Analyze], whose odds it overwrites.
func (s *Solver) Risk(ctx context.Context, p mines.Position, cells ...mines.Cell) (float64, error) {
	odds, err := s.Analyze(ctx, p)
	if err != nil {
		return 0, err
	}
	worst, layouts := 0.0, s.census.layouts
	for _, c := range cells {
		if !p.Tile(c).IsOpen() {
			worst, s.tiles[p.Size().Index(c)] = max(worst, odds.Probability(c)), mutedTile
		}
	}
	if worst == 0 {
		return 0, nil
	}
	switch verdict := s.analyze(ctx, p.Size(), s.tiles, p.Mines()); {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case verdict == cluesClash || verdict == totalClashes:
		return 1, nil
	case verdict != weighed || !odds.Known():
		return math.NaN(), nil
	}
	return min(max(1-s.census.layouts.over(layouts), worst), almostOne), nil
}
