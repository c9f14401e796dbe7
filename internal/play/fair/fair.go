// Package fair moves the mines so that luck decides nothing: a guess that had to
// be made never hits a mine, and one that did not always does. The idea is that
// of Paweł Marczewski's Kaboom.
//
// Mines move only among covered cells, to a layout that fits all that is open.
// So a game's last layout replays the whole of it, as an ordinary game.
package fair

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/study/review"
)

// ErrTooHard says that a move could not be judged.
var ErrTooHard = errors.New("the position is past the solver's work limit, so the mines were left where they lay")

// A Referee judges the moves of one game, and must see each before it is made.
// The zero value is ready for use.
type Referee struct {
	counter count.Counter
	odds    *count.Odds // of an earlier position, whose proofs hold until a move is undone
	opened  int         // in that position
}

// Judge returns the layout on which a move is to be made, or nil if the game's
// own will do. A layout is drawn evenly from all on which the move ends as it
// should, and the same seed, position and move draw the same one.
func (r *Referee) Judge(ctx context.Context, game *mines.Game, move mines.Move, seed uint64) (*mines.Board, error) {
	cells, err := r.guessed(ctx, game, move)
	if len(cells) == 0 {
		return nil, err
	} else if !r.odds.Known() {
		return nil, ErrTooHard
	}
	p := game.Position()
	r.odds = nil // the counter is about to overwrite them
	switch risk, err := r.counter.Risk(ctx, p, cells...); {
	case err != nil || risk == 1: // a chord whose flags cannot all be right
		return nil, err
	case math.IsNaN(risk):
		return nil, ErrTooHard
	}
	board, _ := game.Board()
	needless, err := review.IsNeedless(ctx, p, cells...)
	// A layout that already suits is as even a draw as a new one.
	if err != nil || needless == slices.ContainsFunc(cells, board.IsMine) {
		return nil, err
	}
	source := random.New(random.Nth(seed, 1+game.Opened()*p.Size().Area()+p.Size().Index(move.Cell)))
	board, ok := r.counter.RandomBoardWhere(ctx, source, p, cells, needless)
	if !ok {
		return nil, cmp.Or(ctx.Err(), ErrTooHard)
	}
	return &board, nil
}

// guessed returns the cells that a move opens without a proof that they are safe.
// There are none if one is a proved mine, or if the dealer has yet to protect them.
func (r *Referee) guessed(ctx context.Context, game *mines.Game, move mines.Move) (cells []mines.Cell, err error) {
	if _, dealt := game.Board(); dealt {
		cells = review.Opens(game, move)
	}
	if r.odds != nil && game.Opened() >= r.opened {
		cells = slices.DeleteFunc(cells, r.odds.IsSafe)
	}
	if len(cells) == 0 {
		return nil, nil
	}
	r.opened = game.Opened()
	if r.odds, err = r.counter.Analyze(ctx, game.Position()); err != nil || slices.ContainsFunc(cells, r.odds.IsMine) {
		return nil, err
	}
	return slices.DeleteFunc(cells, r.odds.IsSafe), nil
}
