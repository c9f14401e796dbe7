package bot

import (
	"context"
	"math"
	"slices"

	"github.com/mines/mines"
)

// Best returns the cell to open next: the first safe one in row order, or else
// the guess that looks most likely to win the game. The first-click rule matters
// only while nothing is open. The errors are those of [count.Counter.Analyze],
// and [ErrNoMove].
func (b *Bot) Best(ctx context.Context, p mines.Position, first mines.FirstClick, effort Effort) (Choice, error) {
	odds, err := b.Counter.Analyze(ctx, p)
	if err != nil {
		return Choice{}, err
	}
	safest, ok := b.Counter.Safest()
	if !ok {
		return Choice{}, ErrNoMove
	}
	b.tiles = p.AppendTiles(b.tiles[:0])
	choice := Choice{Cell: safest, Risk: odds.Probability(safest)}
	switch {
	case choice.Risk == 0:
		choice.Reason = Certain
	case !slices.ContainsFunc(b.tiles, mines.Tile.IsOpen):
		return firstMove(p.Size(), first, choice.Risk), nil
	case !odds.Known():
		choice.Reason = Estimate
	default:
		choice = b.recallOrGuess(ctx, mines.Level{Size: p.Size(), Mines: p.Mines()}, effort)
		choice.Risk = odds.Probability(choice.Cell)
	}
	return choice, ctx.Err()
}

// firstMove starts in a corner, which is the likeliest cell to be a 0. Where the
// rule promises a 0, it starts a little way in, for a larger opening.
func firstMove(size mines.Size, first mines.FirstClick, risk float64) Choice {
	choice := Choice{Reason: FirstMove}
	switch first {
	case mines.FirstAny:
		if choice.Risk = risk; math.IsNaN(risk) {
			choice.Reason = Estimate
		}
	case mines.FirstOpen:
		inset := 2
		if size.Area() >= mines.Expert.Size.Area() {
			inset = 3
		}
		choice.Cell = mines.Cell{Row: min(inset, (size.Rows-1)/2), Col: min(inset, (size.Cols-1)/2)}
	}
	return choice
}
