package deal

import (
	"context"
	"errors"
	"testing"

	"github.com/mines/mines"
)

// turnCounter counts the turns of a search, each of which asks whether to stop.
type turnCounter struct {
	context.Context
	turns int
}

func (c *turnCounter) Err() error {
	c.turns++
	return nil
}

// Where a turn is dear, a budget must buy few of them.
func TestDearTurnsArePaidFor(t *testing.T) {
	for _, test := range []struct {
		dear      string
		level     mines.Level
		mostTurns int
	}{
		{"the search for a wall along a row", levelOf(1, 1000, 200), 3000},
		{"the search for a wall down a column", levelOf(1000, 1, 200), 3000},
		{"measuring a board that one click wins", levelOf(16, 30, 479), 700},
		{"finding a cell for one more mine", levelOf(100, 100, 9985), 7500},
	} {
		ctx := &turnCounter{Context: t.Context()}
		s := newSearch(test.level, centre(test.level.Size), 1)
		s.budget = 1_000_000
		if _, err := s.find(ctx, Options{}); !errors.Is(err, ErrNotFound) || ctx.turns > test.mostTurns {
			t.Errorf("%s: %v after %d turns, want at most %d", test.dear, err, ctx.turns, test.mostTurns)
		}
	}
}
