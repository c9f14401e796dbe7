package session

import (
	"errors"
	"time"

	"github.com/mines/mines/internal/play/record"
)

// patience is how long a write that must not be put off waits for another copy's.
const patience = 10 * time.Second

// patiently repeats a write while the store is busy.
func patiently(write func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		if err := write(); !errors.Is(err, record.ErrBusy) || time.Now().After(deadline) {
			return err
		}
	}
}

// Close saves the game and lets go of it. One that is not over can be resumed.
func (s *Session) Close(at time.Time) {
	s.clock.stop(at)
	if s.closed {
		return
	}
	s.saved.Time = s.clock.banked
	s.manager.warn(patiently(s.write))
	s.manager.store.Unlock(s.saved.ID)
	s.closed = true
}

// save brings the store up to date. While that is busy, a game in play is left
// for the next save rather than keep the player waiting.
func (s *Session) save(at time.Time) {
	s.saved.Time, s.saved.PlayedAt = s.clock.bank(at), time.Now()
	if s.Over() {
		s.manager.warn(patiently(s.write))
	} else if err := s.write(); !errors.Is(err, record.ErrBusy) {
		s.manager.warn(err)
	}
}

func (s *Session) write() error {
	if s.closed || !s.worthSaving {
		return nil
	}
	id, err := s.manager.store.Save(s.saved, s.savedMoves)
	if err == nil {
		s.saved.ID, s.savedMoves, s.worthSaving = id, len(s.saved.Moves), !s.Over()
	}
	return err
}
