package session

import (
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/play/record"
)

// A Setup asks for a new game. With none of Seed, Puzzle and Daily its board is
// a fresh deal, the only sort that can set a record.
type Setup struct {
	Kind   record.Kind
	Seed   *uint64
	Puzzle *formats.Puzzle // these mines as they lie; the start, if it has one, is opened
	Daily  time.Time       // the board of this day in UTC, at Kind.Level
}

// Setup returns the fresh game that the settings ask for.
func (s Settings) Setup() Setup {
	return Setup{Kind: record.Kind{Level: s.Level(), FirstClick: mines.FirstOpen, NoGuess: s.NoGuess}}
}

// CodeSetup returns the game that a game code holds.
func CodeSetup(code string) (Setup, error) {
	puzzle, err := formats.ParseCode(code)
	return Setup{Kind: record.Kind{FirstClick: mines.FirstAny}, Puzzle: &puzzle}, err
}

// DailySetup returns the daily game of a level.
func DailySetup(level mines.Level, day time.Time) Setup {
	return Setup{Kind: record.Kind{Level: level}, Daily: day}
}

// Again returns the setup of a fresh deal of this game's kind.
func (s *Session) Again() Setup { return Setup{Kind: s.saved.ChosenKind()} }

// GivesWay reports whether a change of the no-guess setting should replace this
// game at once. It never costs a game that has begun, or a board that was asked
// for: then it waits for the next.
func (s *Session) GivesWay(noGuess bool) bool {
	return !s.begun() && !s.saved.Known && s.saved.Kind.NoGuess != noGuess
}

// Retry returns the setup of this board from its start.
func (s *Session) Retry() Setup {
	if s.saved.Puzzle == nil {
		return Setup{Kind: s.saved.Kind}
	}
	return Setup{Kind: s.saved.Kind, Puzzle: new(s.puzzle())}
}
