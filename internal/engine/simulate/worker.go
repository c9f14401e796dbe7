package simulate

import (
	"context"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/solve"
)

// A worker plays the games of one thread.
type worker struct {
	Settings
	solver   solve.Solver
	external *externalBot // nil unless another bot plays too
}

// A player returns the cells to open next: all proved safe, or one guess.
type player func(context.Context, mines.Position) (cells []mines.Cell, guess bool, err error)

// play plays the game with the given index, once for each bot.
func (w *worker) play(ctx context.Context, index int) (Counts, error) {
	seed := random.Nth(w.Seed, index)
	ours, err := w.playWith(ctx, seed, w.ourMove)
	if err != nil || w.external == nil {
		return ours, err
	}
	theirs, err := w.playWith(ctx, seed, w.externalMove)
	theirs.OnlyOurs, theirs.OnlyTheirs = ours.Wins&^theirs.Wins, theirs.Wins&^ours.Wins
	return theirs, err
}

func (w *worker) playWith(ctx context.Context, seed uint64, move player) (Counts, error) {
	game := mines.NewUndealtGame(w.level(), mines.Rules{}, func(start mines.Cell) (mines.Board, error) {
		return deal.Random(w.level(), w.FirstClick, start, seed)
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

func (w *worker) ourMove(ctx context.Context, p mines.Position) ([]mines.Cell, bool, error) {
	odds, err := w.solver.Analyze(ctx, p)
	if err != nil {
		return nil, false, err
	}
	if safe := odds.Safe(); len(safe) > 0 {
		return safe, false, nil
	}
	choice, err := w.solver.Best(ctx, p, w.FirstClick, w.Effort)
	return []mines.Cell{choice.Cell}, true, err
}

func (w *worker) externalMove(ctx context.Context, p mines.Position) ([]mines.Cell, bool, error) {
	cell, err := w.external.ask(p, w.FirstClick)
	if err != nil {
		return nil, false, err
	}
	odds, err := w.solver.Analyze(ctx, p)
	if err != nil {
		return nil, false, err
	}
	return []mines.Cell{cell}, !odds.IsSafe(cell), nil
}
