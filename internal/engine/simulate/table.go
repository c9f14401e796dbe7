package simulate

import (
	"context"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/solve"
)

// A table is where one thread plays its games.
type table struct {
	Settings
	solver solve.Solver
	guest  *guest // nil unless another bot plays too
}

// A player returns the cells to open next: all proved safe, or one guess.
type player func(context.Context, mines.Position) (cells []mines.Cell, guess bool, err error)

// play plays the game with the given index, once for each bot.
func (t *table) play(ctx context.Context, index int) (Counts, error) {
	seed := random.Nth(t.Seed, index)
	ours, err := t.playWith(ctx, seed, t.ourMove)
	if err != nil || t.guest == nil {
		return ours, err
	}
	theirs, err := t.playWith(ctx, seed, t.guestMove)
	theirs.OnlyOurs, theirs.OnlyTheirs = ours.Wins&^theirs.Wins, theirs.Wins&^ours.Wins
	return theirs, err
}

func (t *table) playWith(ctx context.Context, seed uint64, move player) (Counts, error) {
	game := mines.NewUndealtGame(t.level(), mines.Rules{}, func(start mines.Cell) (mines.Board, error) {
		return deal.Random(t.level(), t.FirstClick, start, seed)
	})
	counts := Counts{Games: 1}
	for game.Status() == mines.Playing {
		cells, guess, err := move(ctx, game.Position())
		if err != nil {
			return counts, err
		}
		if guess && game.Opened() > 0 {
			counts.Guesses++
		}
		for _, c := range cells {
			if game.Tile(c).IsOpen() { // by an earlier cell's cascade
				continue
			}
			if err := game.Apply(mines.Move{Action: mines.Reveal, Cell: c}); err != nil {
				return counts, err
			}
		}
	}
	if game.Status() == mines.Won {
		counts.Wins = 1
		if counts.Guesses == 0 {
			counts.NoGuessWins = 1
		}
	}
	return counts, nil
}

func (t *table) ourMove(ctx context.Context, p mines.Position) ([]mines.Cell, bool, error) {
	odds, err := t.solver.Analyze(ctx, p)
	if err != nil {
		return nil, false, err
	}
	if safe := odds.Safe(); len(safe) > 0 {
		return safe, false, nil
	}
	choice, err := t.solver.Best(ctx, p, t.FirstClick, t.Effort)
	return []mines.Cell{choice.Cell}, true, err
}

func (t *table) guestMove(ctx context.Context, p mines.Position) ([]mines.Cell, bool, error) {
	cell, err := t.guest.ask(p, t.FirstClick)
	if err != nil {
		return nil, false, err
	}
	odds, err := t.solver.Analyze(ctx, p)
	if err != nil {
		return nil, false, err
	}
	return []mines.Cell{cell}, !odds.IsSafe(cell), nil
}
