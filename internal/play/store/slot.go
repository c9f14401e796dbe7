package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/play/record"
)

// A Slot is one player's hold on a game in the database. The hold is a lock on
// a file, which the system gives up when the process ends in any way, so a game
// is free to resume at once after a kill and never has two players.
type Slot struct {
	store *Store
	lock  *flock.Flock
	saved savedState
}

// savedState is how much of the game the database has.
type savedState struct {
	id    int64
	moves int
	board bool
	over  bool
}

// NewSlot returns a slot for a new game. It takes no room until the first Save.
func (s *Store) NewSlot() *Slot { return &Slot{store: s} }

// Save brings the database up to date with g, and sets its number. While
// another copy is writing, it leaves a game in play for the next Save or Flush
// rather than keep the player waiting.
func (s *Slot) Save(g *record.Game) error {
	if g.Result != record.Playing {
		return s.Flush(g)
	}
	if err := s.save(g); !isBusy(err) {
		return s.store.locate(err)
	}
	return nil
}

// Flush is Save, but waits for other copies.
func (s *Slot) Flush(g *record.Game) error {
	return s.store.locate(patiently(func() error { return s.save(g) }))
}

// Rewind notes that all moves but the first n were undone.
func (s *Slot) Rewind(n int) { s.saved.moves = min(s.saved.moves, n) }

// Discard removes the game from the database.
func (s *Slot) Discard() error {
	if s.saved.id == 0 {
		return nil
	}
	err := s.store.execute(`DELETE FROM games WHERE id = ?`, s.saved.id)
	s.saved.over = err == nil
	return err
}

// Release lets go of the game.
func (s *Slot) Release() {
	if s.lock == nil {
		return
	}
	_ = s.lock.Close() // at worst the lock lasts until the process ends
	if s.saved.over {
		// Only now, for two players could lock the old file and a new one of the same name.
		_ = os.Remove(s.lock.Path())
	}
	s.lock = nil
}

func (s *Slot) hold(id int64) (held bool, err error) {
	dir := filepath.Join(s.store.dir, "locks")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return false, err
	}
	s.lock = flock.New(filepath.Join(dir, fmt.Sprint(id)))
	return s.lock.TryLock()
}

func (s *Slot) save(g *record.Game) error {
	if s.saved.over {
		return nil
	}
	id := s.saved.id
	err := s.store.transact(false, func(tx *sql.Tx) (err error) {
		if id == 0 {
			if id, err = insertGame(tx, g); err != nil {
				return err
			}
			// Before the commit, so that nobody sees the game while it is free.
			if held, err := s.hold(id); !held {
				return errors.Join(fmt.Errorf("cannot lock game %d", id), err)
			}
		}
		return s.update(tx, id, g)
	})
	if err == nil {
		g.ID = id
		s.saved = savedState{id, len(g.Moves), g.Puzzle != nil, g.Result != record.Playing}
	} else if s.saved.id == 0 {
		s.Release()
	}
	return err
}

func insertGame(tx *sql.Tx, g *record.Game) (id int64, err error) {
	var kind int64
	err = tx.QueryRow(`INSERT INTO kinds (`+kindColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET played = played RETURNING id`, kindFields(&g.Kind)...).Scan(&kind)
	if err != nil {
		return 0, err
	}
	err = tx.QueryRow(`INSERT INTO games (kind, flag_chord, seed, daily, known, practice, given)
		VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`, kind, g.FlagChord, int64(g.Seed), g.Daily, g.Known, g.Practice, g.Given).Scan(&id)
	return id, err
}

func (s *Slot) update(tx *sql.Tx, id int64, g *record.Game) error {
	// The lock should make this check needless, but its file can be deleted.
	err := tx.QueryRow(`UPDATE games SET (result, assisted, flagless, ranked, time_ms, lefts, rights, doubles, bbbv, bbbv_solved, played_at)
		= (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ? AND result = 'playing' RETURNING id`,
		g.Result, g.Assisted, g.Flagless, g.Ranked, g.Time.Milliseconds(), g.Clicks.Left, g.Clicks.Right, g.Clicks.Double,
		g.BBBV, g.Solved, g.PlayedAt.UnixMicro(), id).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return fmt.Errorf("another copy has ended game %d", id)
	} else if err != nil {
		return err
	}
	if g.Puzzle != nil && !s.saved.board {
		if _, err := tx.Exec(`INSERT INTO boards VALUES (?, ?)`, id, formats.Code(*g.Puzzle)); err != nil {
			return err
		}
	}
	if err := replaceMoves(tx, id, g.Moves, s.saved.moves); err != nil || !g.Counts() {
		return err
	}
	return addToTotals(tx, g.Summary)
}

// replaceMoves writes a game's moves from a number on.
func replaceMoves(tx *sql.Tx, id int64, moves []record.TimedMove, from int) error {
	_, err := tx.Exec(`DELETE FROM moves WHERE game = ? AND number >= ?`, id, from)
	for number := from; number < len(moves) && err == nil; number++ {
		m := moves[number]
		_, err = tx.Exec(`INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)`,
			id, number, m.Move.Action.String(), m.Move.Cell.Row, m.Move.Cell.Col, m.At.Milliseconds())
	}
	return err
}
