package session

import (
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/play/gesture"
	"github.com/mines/mines/internal/play/record"
)

// A Session is one game being played. It is not safe for concurrent use.
//
// Each input comes with the time at which the player made it, and every move
// is saved before its method returns.
type Session struct {
	manager *Manager
	saved   record.Game
	game    *mines.Game
	mouse   gesture.Machine
	clock   clock

	next      nextKind
	setsAside bool // the game that this one replaces stays unfinished
	resumed   bool

	worthSaving bool // the player has made a move, and the store has yet to see the end
	savedMoves  int  // how many of the first moves the store has
	closed      bool

	paused      bool
	pausedClock bool // the pause stopped the clock
	hints       int  // how many were given since the latest move
	records     Records
}

// Summary returns the game's kind, result, clicks and, once it is over, its figures.
func (s *Session) Summary() record.Summary { return s.saved.Summary }

// Resumed reports whether the game was begun in an earlier session.
func (s *Session) Resumed() bool { return s.resumed }

// Records returns the records that the game set when it ended.
func (s *Session) Records() Records { return s.records }

// Over reports whether the game is won, lost or given up.
func (s *Session) Over() bool { return s.saved.Result != record.Playing }

// Started reports whether a cell has been opened.
func (s *Session) Started() bool { return s.game.Opened() > 0 || s.game.Status() == mines.Lost }

// begun is Started, but stays true when the moves are undone: the clock tells of them.
func (s *Session) begun() bool { return s.Started() || s.saved.Time > 0 }

// Cleared reports whether every safe cell is open, which a win by flags does not need.
func (s *Session) Cleared() bool { return s.Opened() == s.Size().Area()-s.saved.Kind.Level.Mines }

// Size returns the shape of the board.
func (s *Session) Size() mines.Size { return s.saved.Kind.Level.Size }

// MinesLeft returns the mine total less the flags.
func (s *Session) MinesLeft() int { return s.game.MinesLeft() }

// Opened returns how many safe cells are open.
func (s *Session) Opened() int { return s.game.Opened() }

// Tile returns how to draw c. While the game is paused every cell is covered.
func (s *Session) Tile(c mines.Cell) mines.Tile {
	if s.paused {
		return mines.Covered
	}
	return s.game.Tile(c)
}

// Moves returns how many moves stand, from which a front end can tell whether
// an input made one.
func (s *Session) Moves() int { return len(s.saved.Moves) }

// LastMove returns the latest move, if there is one.
func (s *Session) LastMove() (m mines.Move, ok bool) {
	if len(s.saved.Moves) == 0 {
		return m, false
	}
	return s.saved.Moves[len(s.saved.Moves)-1].Move, true
}

// Pressed returns the cells that the mouse holds down.
func (s *Session) Pressed() []mines.Cell { return s.mouse.Pressed(s.game) }

// Elapsed returns what the game's clock shows.
func (s *Session) Elapsed(now time.Time) time.Duration { return s.clock.read(now) }

// Running reports whether the clock runs. It starts when the first cell opens,
// and after a resume it waits for the next move.
func (s *Session) Running() bool { return s.clock.running() }

// Paused reports whether the board is hidden.
func (s *Session) Paused() bool { return s.paused }

// LongestCode is the most characters of a game code that are worth showing unasked.
const LongestCode = 400

// Code returns the game code, or "" until the game is over: it holds the mines.
func (s *Session) Code() string {
	if !s.Over() || s.saved.Puzzle == nil {
		return ""
	}
	return formats.Code(s.puzzle())
}

// Replay returns the game for review, once it is over.
func (s *Session) Replay() (played record.Replay, ok bool) {
	if !s.Over() || s.saved.Puzzle == nil {
		return played, false
	}
	return s.saved.Replay(), true
}

// Pause stops the clock and hides the board.
func (s *Session) Pause(at time.Time) {
	if s.Over() || s.paused {
		return
	}
	s.paused, s.pausedClock = true, s.clock.running()
	s.clock.stop(at)
	s.mouse.Reset()
	s.save(at)
}

// Unpause shows the board again. Call it as the board is drawn: the clock goes on at once.
func (s *Session) Unpause(at time.Time) {
	if s.pausedClock {
		s.clock.start(at)
	}
	s.paused, s.pausedClock = false, false
}

// RunClock starts the clock of a resumed game without waiting for a move. It is
// for a player who never meant to leave, as when a page is reloaded.
func (s *Session) RunClock(at time.Time) {
	if s.Started() && s.inPlay() == nil {
		s.clock.start(at)
	}
}
