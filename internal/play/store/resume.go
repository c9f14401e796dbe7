package store

import (
	"database/sql"
	"errors"
	"fmt"
)

// A DamageError says that the rows of one game make no sense.
type DamageError struct {
	id    int64
	cause error
}

func (e DamageError) Error() string { return fmt.Sprintf("game %d is damaged: %v", e.id, e.cause) }

// Resume takes hold of the unfinished game with the given number or, for 0, of
// the one played last among those that nobody holds. Without one it returns
// ErrNoGame. A game that gives a [DamageError] is set aside: it keeps its rows,
// and is never offered again.
func (s *Store) Resume(id int64) (*Slot, Game, error) {
	candidates, err := s.unfinished(id)
	if err != nil {
		return nil, Game{}, err
	}
	for _, id := range candidates {
		slot := s.NewSlot()
		g, err := slot.resume(id)
		if err == nil {
			return slot, g, nil
		}
		slot.Release()
		if !errors.Is(err, ErrNoGame) {
			return nil, Game{}, err
		}
	}
	return nil, Game{}, ErrNoGame
}

// IsUnfinished reports whether the game of that number or, for 0, any game
// waits to be resumed or is being played.
func (s *Store) IsUnfinished(id int64) bool {
	found, _ := s.unfinished(id)
	return len(found) > 0
}

func (s *Store) unfinished(id int64) (ids []int64, err error) {
	if s.unwritable != nil {
		return nil, s.unwritable // going on would show the mines of a game that stays saved
	}
	err = s.read(func(tx *sql.Tx) (err error) {
		ids, err = collect(tx, scanValue[int64],
			`SELECT id FROM games WHERE result = 'playing' AND ? IN (0, id) ORDER BY played_at DESC`, id)
		return err
	})
	return ids, err
}

func (s *Slot) resume(id int64) (Game, error) {
	if held, err := s.hold(id); err != nil {
		return Game{}, err
	} else if !held {
		return Game{}, ErrNoGame
	}
	// Read only now: until the lock was ours, its player could still move.
	g, err := s.store.load(id)
	switch {
	case errors.As(err, new(DamageError)):
		if err := s.store.execute(`UPDATE games SET result = 'damaged' WHERE id = ? AND result = 'playing'`, id); err != nil {
			return Game{}, err
		}
	case err == nil && g.Result == Playing:
		s.saved = savedState{id: id, moves: len(g.Moves), board: g.Puzzle != nil}
		return g, nil
	case err == nil, errors.Is(err, ErrNoGame):
		err = ErrNoGame // its player has just ended it
	default:
		return Game{}, err
	}
	s.saved.over = true
	return Game{}, err
}
