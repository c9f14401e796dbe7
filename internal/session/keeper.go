// Package session runs a game as it is played: its clock, mouse gestures, undo,
// hints and autosave. The text game, the full screen and the browser all play
// through it, and only translate input and draw.
package session

import (
	"errors"
	"fmt"
	"sync"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/store"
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

// DefaultLevel is the assignment's board, and the default of every command.
var DefaultLevel = mines.Level{Size: mines.Size{Rows: 10, Cols: 10}, Mines: 15}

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
	k := &Keeper{settings: Settings{LeftChord: true}}
	k.settings.SetLevel(DefaultLevel)
	if k.store, k.openErr = store.Open(dir); k.openErr != nil {
		k.warn(k.openErr)
	} else {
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

// Store returns the database, for history and statistics, or why there is none.
func (k *Keeper) Store() (*store.Store, error) { return k.store, k.openErr }

// Settings returns the current settings.
func (k *Keeper) Settings() Settings {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.settings
}

// SetSettings changes the settings and saves them.
func (k *Keeper) SetSettings(settings Settings) {
	k.mu.Lock()
	k.settings = settings
	k.mu.Unlock()
	if k.store != nil {
		k.warn(k.store.WriteSettings(settings))
	}
}

// TakeWarning returns why games are not being saved, once, and otherwise "".
// A front end asks after every input.
func (k *Keeper) TakeWarning() string {
	k.mu.Lock()
	defer k.mu.Unlock()
	warning := k.warning
	k.warning = ""
	return warning
}

func (k *Keeper) warn(err error) {
	if err == nil || errors.Is(err, store.ErrNoGame) {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.warned {
		k.warned, k.warning = true, fmt.Sprintf("cannot save games: %v", err)
	}
}
