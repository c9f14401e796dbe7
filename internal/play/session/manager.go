// Package session runs games as they are played: which game comes next, its
// clock, mouse gestures, undo, hints, what counts, and saving. The text game,
// the full screen and the browser all play through it, and only translate input
// and draw.
package session

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/mines/mines/internal/play/record"
	"github.com/mines/mines/internal/text"
)

// A Manager starts and resumes sessions, and holds the settings. Play never
// depends on its store: where nothing can be saved, the manager has a warning
// to give and games go on. It is safe for concurrent use.
type Manager struct {
	store Store

	mu       sync.Mutex
	settings Settings
	warning  string
	warned   bool
}

// NewManager returns the manager of the games in a store.
func NewManager(store Store) *Manager {
	m := &Manager{store: store, settings: defaultSettings()}
	m.warn(m.readSettings())
	return m
}

// Close closes the store, if that needs it. Close the sessions first.
func (m *Manager) Close() {
	if closer, ok := m.store.(io.Closer); ok {
		m.warn(closer.Close())
	}
}

// TakeWarning returns what has gone wrong with the saved games, once, and
// otherwise "". A front end asks after every input.
func (m *Manager) TakeWarning() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	warning := m.warning
	m.warning = ""
	return warning
}

// warn tells of the first failure to save, and of no other.
func (m *Manager) warn(err error) {
	if err == nil || errors.Is(err, record.ErrLocked) {
		return
	}
	m.mu.Lock()
	again := m.warned
	m.warned = true
	m.mu.Unlock()
	if !again {
		m.tell(fmt.Sprintf("cannot save games: %v", err))
	}
}

func (m *Manager) tell(warning string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.warning = text.Printable(warning)
}
