package solve

import (
	"context"

	"github.com/mines/mines"
)

// Half of all guesses come early in a game, in positions that recur, so a solver
// remembers what it chose there.
const (
	mostOpeningClues = 14
	mostOpenings     = 100_000
)

// An opening is all that decides the guess in a position with few open cells.
type opening struct {
	level  mines.Level
	effort Effort
	clues  [mostOpeningClues]int32 // 16 * (1 + Size.Index) + the count
}

// guess chooses a cell of the position that was analysed last.
func (s *Solver) guess(ctx context.Context, effort Effort) Choice {
	key, early := asOpening(mines.Level{Size: s.field.size, Mines: s.field.total}, s.tiles, effort)
	if choice, ok := s.openings[key]; early && ok {
		return choice
	}
	choice := s.bot.guess(ctx, &s.analysis, effort.settings())
	if early && ctx.Err() == nil && len(s.openings) < mostOpenings {
		if s.openings == nil {
			s.openings = map[opening]Choice{}
		}
		s.openings[key] = choice
	}
	return choice
}

// asOpening reports whether a position has few enough open cells.
func asOpening(level mines.Level, tiles []mines.Tile, effort Effort) (o opening, ok bool) {
	o.level, o.effort = level, effort
	n := 0
	for i, tile := range tiles {
		if !tile.IsOpen() {
			continue
		}
		if n == mostOpeningClues {
			return o, false
		}
		o.clues[n] = int32(i+1)<<4 + int32(tile)
		n++
	}
	return o, true
}
