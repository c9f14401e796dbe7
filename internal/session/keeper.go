// Package session runs a game as it is played: its clock, mouse gestures, undo,
// hints and autosave. The text game, the full screen and the browser all play
// through it, and only translate input and draw.
package session

import (
	"errors"
	"fmt"
	"sync"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/hint"
	"github.com/mines/mines/internal/store"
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

// Settings are the choices that last from run to run, in every front end.
type Settings struct {
	Rows          int    `json:"rows"`
	Cols          int    `json:"cols"`
	Mines         int    `json:"mines"`
	NoGuess       bool   `json:"no_guess"`
	LeftChord     bool   `json:"left_chord"`     // a plain click on a number chords
	FlagChord     bool   `json:"flag_chord"`     // see mines.Rules; from the next game on
	QuestionMarks bool   `json:"question_marks"` // marking cycles through a question mark
	Theme         string `json:"theme"`          // of the full screen; "" is its default
}

// DefaultLevel is the default of every command.
var DefaultLevel = hint.Classroom

func defaultSettings() Settings {
	settings := Settings{LeftChord: true}
	settings.SetLevel(DefaultLevel)
	return settings
}

// Level returns the level to play next.
func (s Settings) Level() mines.Level {
	level := mines.Level{Size: mines.Size{Rows: s.Rows, Cols: s.Cols}, Mines: s.Mines}
	if level.Validate() != nil {
		return DefaultLevel
	}
	return level
}

// SetLevel chooses the level to play next.
func (s *Settings) SetLevel(level mines.Level) {
	s.Rows, s.Cols, s.Mines = level.Size.Rows, level.Size.Cols, level.Mines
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

// Settings returns the current settings.
func (k *Keeper) Settings() Settings {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.settings
}

// ChangeSettings makes a change to the current settings and to the saved ones,
// which another copy may have changed meanwhile.
func (k *Keeper) ChangeSettings(change func(*Settings)) {
	k.mu.Lock()
	change(&k.settings)
	k.mu.Unlock()
	if saved := defaultSettings(); k.store != nil {
		k.warn(k.store.ChangeSettings(&saved, func() { change(&saved) }))
	}
}

// ReloadSettings takes in what other copies have changed, unless this one's
// changes are only in memory.
func (k *Keeper) ReloadSettings() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.store != nil && !k.warned {
		_ = k.store.ReadSettings(&k.settings) // or they stay as they are
	}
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
	if err == nil || errors.Is(err, store.ErrNoGame) {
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
