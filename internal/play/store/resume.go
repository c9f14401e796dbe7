package store

import (
	"database/sql"
	"errors"

	"github.com/mines/mines/internal/play/record"
)

// Resume takes hold of the unfinished game with the given number or, for 0, of
// the one played last among those that nobody holds. Without one it returns
// ErrNoGame. A game that gives a [DamageError] is set aside: it keeps its rows,
// and is never offered again.
func (s *Store) Resume(id int64) (*Slot, record.Game, error) {
	candidates, err := s.unfinished(id)
	if err != nil {
		return nil, record.Game{}, err
	}
	for _, id := range candidates {
		slot := s.NewSlot()
		g, err := slot.resume(id)
		if err == nil {
			return slot, g, nil
		}
		slot.Release()
		if !errors.Is(err, record.ErrNoGame) {
			return nil, record.Game{}, err
		}
	}
	return nil, record.Game{}, record.ErrNoGame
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

func (s *Slot) resume(id int64) (record.Game, error) {
	if held, err := s.hold(id); err != nil {
		return record.Game{}, err
	} else if !held {
		return record.Game{}, record.ErrNoGame
	}
	// Read only now: until the lock was ours, its player could still move.
	g, err := s.store.load(id)
	switch {
	case errors.As(err, new(record.DamageError)):
		if err := s.store.execute(`UPDATE games SET result = 'damaged' WHERE id = ? AND result = 'playing'`, id); err != nil {
			return record.Game{}, err
		}
	case err == nil && g.Result == record.Playing:
		s.saved = savedState{id: id, moves: len(g.Moves), board: g.Puzzle != nil}
		return g, nil
	case err == nil, errors.Is(err, record.ErrNoGame):
		err = record.ErrNoGame // its player has just ended it
	default:
		return record.Game{}, err
	}
	s.saved.over = true
	return record.Game{}, err
}
