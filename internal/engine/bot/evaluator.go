package bot

import (
	"context"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
)

// An evaluator estimates what guesses are worth, by playing on from them.
type evaluator struct {
	field count.Field
	bot   Bot
}

// worth returns the share of the boards that the fast bot wins after a guess.
func (r *evaluator) worth(ctx context.Context, p mines.Position, guess mines.Cell, boards []mines.Board) (mean float64) {
	for _, board := range boards {
		r.field.Load(p)
		mean += r.score(ctx, board, r.field.Spot(guess)) / float64(len(boards))
	}
	return mean
}

// score plays a game out. It has the mean of 1 for a win and 0 for a loss, with
// far less noise: each guess is refunded its bad luck, and charged its good.
func (r *evaluator) score(ctx context.Context, board mines.Board, guess count.Spot) (score float64) {
	for b := &r.bot; ; guess = 0 {
		v := r.openSafeCells(ctx, board)
		if v.UndecidedCount == 0 {
			return score + 1
		}
		if guess == 0 {
			choice := b.guess(ctx, Fast.settings())
			if choice.Reason == Endgame {
				return score + choice.WinChance
			}
			guess = v.Spot(choice.Cell)
		}
		lost := board.IsMine(v.Cell(guess))
		for n := range b.outcomes(ctx, 0, guess) {
			chance := n.chance
			if !lost && n.shown == v.MinesAround(board, guess) {
				chance--
			}
			score += chance * b.estimate(1)
		}
		if lost {
			return score
		}
		r.field.Reveal(board, guess)
	}
}

// openSafeCells plays on up to the next guess.
func (r *evaluator) openSafeCells(ctx context.Context, board mines.Board) *count.Snapshot {
	f := &r.field
	for {
		if f.Propagate(); !slices.Contains(f.State, count.Safe) {
			r.bot.Counter.AnalyzeField(ctx, &r.field)
			v := r.bot.start(Fast.settings())
			if len(v.Safe) == 0 {
				return v
			}
			f.CopyFrom(&v.Field)
		}
		for at := range f.State {
			if f.State[at] == count.Safe {
				f.Reveal(board, count.Spot(at))
			}
		}
	}
}
