package session

import (
	"github.com/mines/mines"
)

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

func defaultSettings() Settings {
	settings := Settings{LeftChord: true}
	settings.SetLevel(mines.Classroom)
	return settings
}

// Level returns the level to play next.
func (s Settings) Level() mines.Level {
	level := mines.Level{Size: mines.Size{Rows: s.Rows, Cols: s.Cols}, Mines: s.Mines}
	if level.Validate() != nil {
		return mines.Classroom
	}
	return level
}

// SetLevel chooses the level to play next.
func (s *Settings) SetLevel(level mines.Level) {
	s.Rows, s.Cols, s.Mines = level.Size.Rows, level.Size.Cols, level.Mines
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
