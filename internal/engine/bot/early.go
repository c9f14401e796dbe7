package bot

import (
	"context"

	"github.com/mines/mines"
)

// Half of all guesses come early in a game, in positions that recur, so a bot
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

// recallOrGuess chooses a cell of the position that was analysed last.
func (b *Bot) recallOrGuess(ctx context.Context, level mines.Level, effort Effort) Choice {
	key, early := asEarly(level, b.tiles, effort)
	if choice, ok := b.remembered[key]; early && ok {
		return choice
	}
	choice := b.guess(ctx, effort.settings())
	if early && ctx.Err() == nil && len(b.remembered) < mostRemembered {
		if b.remembered == nil {
			b.remembered = map[earlyPosition]Choice{}
		}
		b.remembered[key] = choice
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
