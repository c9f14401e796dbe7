// Package session runs a game as it is played: its clock, mouse gestures, undo,
// hints and autosave. The text game, the full screen and the browser all play
// through it, and only translate input and draw.
package session

import (
	"errors"
	"fmt"
	"sync"

	"github.com/mines/mines/internal/play/record"
	"github.com/mines/mines/internal/play/store"
	"github.com/mines/mines/internal/text"
)

// A Keeper starts and resumes sessions and keeps the settings. Play never
// depends on the disk: where nothing can be saved, the keeper has one warning
// to give and games go on. It is safe for concurrent use.
type Keeper struct {
	store   *store.Store // nil if it could not be opened
	openErr error

	mu       sync.Mutex
	settings Settings
	warning  string
	warned   bool
}

// Open returns the keeper of a data folder.
func Open(dir string) *Keeper {
	k := &Keeper{settings: defaultSettings()}
	if k.store, k.openErr = store.Open(dir); k.openErr != nil {
		k.warn(k.openErr)
	} else {
		k.warn(k.store.Unwritable())
		k.warn(k.store.ReadSettings(&k.settings))
	}
	return k
}

// Close closes the database. Close the sessions first.
func (k *Keeper) Close() {
	if k.store != nil {
		k.warn(k.store.Close())
	}
}

// Read returns what read finds in the keeper's database, such as history or
// statistics, or why there is no database.
func Read[T any](k *Keeper, read func(*store.Store) (T, error)) (none T, err error) {
	if k.store == nil {
		return none, k.openErr
	}
	return read(k.store)
}

// TakeWarning returns what has gone wrong with the saved games, once, and
// otherwise "". A front end asks after every input.
func (k *Keeper) TakeWarning() string {
	k.mu.Lock()
	defer k.mu.Unlock()
	warning := k.warning
	k.warning = ""
	return warning
}

// warn tells of the first failure to save, and of no other.
func (k *Keeper) warn(err error) {
	if err == nil || errors.Is(err, record.ErrNoGame) {
		return
	}
	k.mu.Lock()
	again := k.warned
	k.warned = true
	k.mu.Unlock()
	if !again {
		k.tell(fmt.Sprintf("cannot save games: %v", err))
	}
}

func (k *Keeper) tell(warning string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.warning = text.Printable(warning)
}
