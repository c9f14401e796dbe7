package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/play/record"
	"github.com/mines/mines/internal/play/store"
	"github.com/mines/mines/internal/random"
)

// New starts a game. Cancelling ctx stops the search for a no-guess board, which
// happens at the first reveal, so ctx must last as long as the session.
func (k *Keeper) New(ctx context.Context, setup Setup) (*Session, error) {
	saved := record.Game{
		Summary:   record.Summary{Kind: setup.Kind, Result: record.Playing},
		FlagChord: k.Settings().FlagChord, Seed: random.Fresh(), Puzzle: setup.Puzzle,
	}
	if setup.Seed != nil {
		saved.Seed = *setup.Seed
	}
	if !setup.Daily.IsZero() {
		board, start, err := deal.Daily(ctx, setup.Kind.Level, setup.Daily)
		if err != nil {
			return nil, err
		}
		saved.Puzzle, saved.Daily = &formats.Puzzle{Board: board, Start: &start}, setup.Daily.UTC().Format(time.DateOnly)
		saved.Kind = saved.Kind.WithNoGuess(true)
	}
	saved.Known = setup.Seed != nil || saved.Puzzle != nil
	if saved.Puzzle != nil {
		saved.Kind.Level = saved.Puzzle.Board.Level()
		if start := saved.Puzzle.Start; start != nil && !saved.Puzzle.Board.IsMine(*start) {
			saved.Moves = []record.TimedMove{{Move: mines.Move{Action: mines.Reveal, Cell: *start}}}
			saved.Given, saved.Clicks.Left = 1, 1
		}
	}
	if saved.Kind.NoGuess && saved.Kind.FirstClick != mines.FirstOpen {
		return nil, errors.New(`a no-guess board needs the first-click rule "open"`)
	}
	return k.begin(ctx, saved, k.newSlot())
}

// Resume goes on with the unfinished game of the given number or, for 0, with
// the latest one that no other copy is playing. Its clock waits for the next
// move. Without such a game it returns nil. For ctx see [Keeper.New].
func (k *Keeper) Resume(ctx context.Context, id int64) *Session {
	if k.store == nil {
		return nil
	}
	slot, saved, err := k.store.Resume(id)
	for errors.As(err, new(record.DamageError)) {
		k.tell(fmt.Sprintf("a saved game was set aside: %v", err))
		slot, saved, err = k.store.Resume(id)
	}
	if err != nil {
		k.warn(err)
		return nil
	}
	s, err := k.begin(ctx, saved, slot)
	if err != nil {
		slot.Release()
		k.warn(err)
	}
	return s
}

// ElsewhereNote explains a new game to a player who expected the last one.
const ElsewhereNote = "your game is open in another terminal or browser, so this is a new one"

// Elsewhere tells, once Resume has found no game, whether that is because
// another copy is playing it.
func (k *Keeper) Elsewhere(id int64) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return !k.warned && k.store.IsUnfinished(id) // after a warning the fault may be the database's
}

// PlayOn starts a practice game where a record stood after its first n moves.
func (k *Keeper) PlayOn(played record.Replay, n int) (*Session, error) {
	kind := record.Kind{Level: played.Board.Level(), FirstClick: mines.FirstAny, NoCascade: played.Rules.NoCascade, FlagWin: played.Rules.FlagWin}
	saved := record.Game{
		Summary:   record.Summary{Kind: kind, Known: true, Practice: true, Assisted: true, Result: record.Playing},
		FlagChord: played.Rules.FlagChord, Puzzle: &formats.Puzzle{Board: played.Board}, Moves: slices.Clone(played.Moves[:n]),
	}
	for _, m := range saved.Moves {
		saved.Time = m.At
		countClick(&saved.Clicks, m.Move.Action)
	}
	return k.begin(context.Background(), saved, k.newSlot())
}

func (k *Keeper) newSlot() *store.Slot {
	if k.store == nil {
		return nil
	}
	return k.store.NewSlot()
}

// begin plays the moves of a saved game and returns its session.
func (k *Keeper) begin(ctx context.Context, saved record.Game, slot *store.Slot) (*Session, error) {
	if err := saved.Kind.Level.Validate(); err != nil {
		return nil, err
	}
	s := &Session{keeper: k, slot: slot, saved: saved, clock: clock{banked: saved.Time}, kept: saved.ID != 0}
	s.mouse.Clicks = saved.Clicks
	if saved.Puzzle == nil && saved.Kind.FirstClick == mines.FirstAny {
		// With nothing to protect, the mines lie there before the first move.
		board, err := deal.Random(saved.Kind.Level, mines.FirstAny, mines.Cell{}, saved.Seed)
		if err != nil {
			return nil, err
		}
		s.saved.Puzzle = &formats.Puzzle{Board: board}
	}
	if s.saved.Puzzle != nil {
		s.game = mines.NewGame(s.saved.Puzzle.Board, saved.Rules())
	} else {
		s.game = mines.NewUndealtGame(saved.Kind.Level, saved.Rules(), func(start mines.Cell) (mines.Board, error) {
			return s.deal(ctx, start)
		})
	}
	for i, m := range saved.Moves {
		if err := s.game.Apply(m.Move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	s.settle()
	return s, nil
}

func (s *Session) deal(ctx context.Context, start mines.Cell) (board mines.Board, err error) {
	if kind := s.saved.Kind; kind.NoGuess {
		board, err = deal.NoGuess(ctx, kind.Level, start, s.saved.Seed, deal.Options{})
	} else {
		board, err = deal.Random(kind.Level, kind.FirstClick, start, s.saved.Seed)
	}
	if err != nil {
		return board, DealError{err}
	}
	s.saved.Puzzle = &formats.Puzzle{Board: board, Start: &start}
	return board, nil
}
