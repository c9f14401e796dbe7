// Package replay holds the record of a game, and reads it from the recordings
// of other programs.
package replay

import (
	"fmt"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/gesture"
)

// OwnProgram is the Program of the games that were played here.
const OwnProgram = "mines"

// A Record is a game that was played, here or in another program. It may be
// unfinished: whether it was won or lost follows from its moves.
type Record struct {
	Board   mines.Board
	Rules   mines.Rules
	Moves   []TimedMove // only those that changed the game, with undone ones left out
	Clicks  gesture.Clicks
	Time    time.Duration // on the game clock, at the end
	Player  string        // may be empty
	Program string

	source *recording // the mouse events, if the game was read from a file
}

// A TimedMove is a move with its time on the game clock, which starts at 0
// when the first cell opens.
type TimedMove struct {
	Move mines.Move
	At   time.Duration
}

// Game returns the game as it stood after its first n moves. With
// len(r.Moves) that is its end; with the index of a move, the moment before it.
func (r Record) Game(n int) (*mines.Game, error) {
	g := mines.NewGame(r.Board, r.Rules)
	for i, m := range r.Moves[:n] {
		if err := g.Apply(m.Move); err != nil {
			return nil, fmt.Errorf("move %d, %v: %w", i+1, m.Move, err)
		}
	}
	return g, nil
}

// LevelName is the level's name among competitive players, whose Beginner is 8x8.
func LevelName(level mines.Level) string {
	if level == rankedBeginner() {
		level = mines.Beginner
	}
	return level.Name()
}

func rankedBeginner() mines.Level { return mines.Level{Size: mines.Size{Rows: 8, Cols: 8}, Mines: 10} }
