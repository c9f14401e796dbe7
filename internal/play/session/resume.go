package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/record"
)

// LockedNote explains a new game to a player who expected the last one.
const LockedNote = "your game is open in another terminal or browser, so this is a new one"

// Start begins a front end's first game: the latest unfinished one if the setup
// asks for that, and else the setup's own. If there is a game that cannot be
// had, the note says why. For ctx see [Manager.New].
func (m *Manager) Start(ctx context.Context, setup Setup) (s *Session, note string, err error) {
	if setup.Resume {
		switch s, err = m.Resume(ctx, 0, setup.Fits); {
		case err == nil:
			// No-guess may have been switched on after that game began, for the ones that follow it.
			s.SetNoGuess(s.next.kind.NoGuess || setup.Kind.NoGuess)
			return s, "", nil
		case errors.As(err, new(unfitError)):
			note = fmt.Sprint("your game waits in the terminal: ", err)
		case errors.Is(err, record.ErrLocked):
			note = LockedNote
		}
	}
	s, err = m.New(ctx, setup)
	return s, note, err
}

// An unfitError is the refusal of [Setup.Fits].
type unfitError struct{ error }

func (e unfitError) Unwrap() error { return e.error }

// Resume goes on with the unfinished game of the given number or, for 0, with
// the latest one that no other copy is playing. Its clock waits for the next
// move. Without such a game the error is [record.ErrLocked] if another copy is
// the cause, and else [record.ErrNoGame]. For ctx see [Manager.New], and for
// fits [Setup].
func (m *Manager) Resume(ctx context.Context, id int64, fits func(mines.Size) error) (*Session, error) {
	candidates, err := m.store.Unfinished()
	if err != nil {
		m.warn(err)
		return nil, err
	}
	whyNone := record.ErrNoGame
	for _, candidate := range candidates {
		if id != 0 && id != candidate {
			continue
		}
		switch s, err := m.resume(ctx, candidate, fits); {
		case errors.Is(err, record.ErrLocked):
			whyNone = record.ErrLocked
		case errors.As(err, new(unfitError)):
			return nil, err
		case !errors.Is(err, record.ErrNoGame):
			m.warn(err)
			return s, err
		}
	}
	return nil, whyNone
}

func (m *Manager) resume(ctx context.Context, id int64, fits func(mines.Size) error) (s *Session, err error) {
	if err := m.store.Lock(id); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			m.store.Unlock(id)
		}
	}()
	// Read only now: until the lock was ours, its player could still move.
	saved, err := m.load(id)
	switch {
	case errors.As(err, new(record.DamageError)):
		if err := patiently(func() error { return m.store.SetAside(id) }); err != nil {
			return nil, err
		}
		m.tell(fmt.Sprintf("a saved game was set aside: %v", err))
		return nil, record.ErrNoGame
	case err != nil:
		return nil, err
	case saved.Result != record.Playing:
		return nil, record.ErrNoGame
	}
	if fits != nil {
		if err := fits(saved.Kind.Level.Size); err != nil {
			return nil, unfitError{err}
		}
	}
	// Going on where nothing can be written would show the mines of a game that stays saved.
	if err := patiently(func() error { _, err := m.store.Save(saved, len(saved.Moves)); return err }); err != nil {
		return nil, err
	}
	if s, err = m.begin(ctx, saved); err == nil {
		s.resumed, s.next.inherited = true, true
	}
	return s, err
}
