package solve

import (
	"context"

	"github.com/mines/mines"
)

// Half of all guesses come early in a game, in positions that recur, so a solver
// remembers what it chose there.
const (
	mostEarlyClues = 14
	mostRemembered = 100_000
)

// An earlyPosition is all that decides the guess in a position with few open cells.
type earlyPosition struct {
	level  mines.Level
	effort Effort
	clues  [mostEarlyClues]int32 // 16 * (1 + Size.Index) + the count
}

// guess chooses a cell of the position that was analysed last.
func (s *Solver) guess(ctx context.Context, effort Effort) Choice {
	key, early := asEarly(mines.Level{Size: s.field.size, Mines: s.field.total}, s.tiles, effort)
	if choice, ok := s.remembered[key]; early && ok {
		return choice
	}
	choice := s.bot.guess(ctx, &s.analysis, effort.settings())
	if early && ctx.Err() == nil && len(s.remembered) < mostRemembered {
		if s.remembered == nil {
			s.remembered = map[earlyPosition]Choice{}
		}
		s.remembered[key] = choice
	}
	return choice
}

// asEarly reports whether a position has few enough open cells.
func asEarly(level mines.Level, tiles []mines.Tile, effort Effort) (o earlyPosition, ok bool) {
	o.level, o.effort = level, effort
	n := 0
	for i, tile := range tiles {
		if !tile.IsOpen() {
			continue
		}
		if n == mostEarlyClues {
			return o, false
		}
		o.clues[n] = int32(i+1)<<4 + int32(tile)
		n++
	}
	return o, true
}
