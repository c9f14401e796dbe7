// Package drill sets short puzzles: open every cell that can be proved safe. They
// come from a course, and from the player's own mistakes, and what is missed comes
// back at growing intervals.
package drill

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/study/pattern"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
)

// A Drill is a puzzle and the player's attempt at it so far, as plain data. A cell
// that is found shows no number, so the position and its answer never change.
type Drill struct {
	Position mines.Position  `json:"puzzle"`
	Pattern  pattern.Pattern `json:"pattern"`
	Title    string          `json:"title"`
	Lesson   string          `json:"lesson,omitempty"` // the name of the one that it counts for
	Teaching string          `json:"teaching,omitempty"`
	Card     string          `json:"card,omitempty"` // of a repeat or an own mistake

	Flags  []mines.Cell `json:"flags,omitempty"` // the player's notes
	Found  []mines.Cell `json:"found,omitempty"`
	Left   int          `json:"left"`   // safe cells
	Missed bool         `json:"missed"` // by a wrong answer, or by asking for a proof

	// The reply to the latest move.
	Reply phrase.Phrase  `json:"reply,omitzero"`
	Wrong *mines.Cell    `json:"wrong,omitempty"`
	Lines []explain.Line `json:"lines,omitempty"`
}

// Task says what is still to do.
func (d *Drill) Task() string {
	switch {
	case d.Left > 0:
		return fmt.Sprintf("Open every cell that is sure to be safe: %d to find.", d.Left)
	case d.Missed:
		return "All found. This one will come back."
	}
	return "All found, without a mistake."
}

// Settled reports whether the drill has been either solved or missed.
func (d *Drill) Settled() bool { return d.Left == 0 || d.Missed }

// Tile returns how a cell looks. One that is found still looks covered.
func (d *Drill) Tile(c mines.Cell) mines.Tile {
	if slices.Contains(d.Flags, c) {
		return mines.Flagged
	}
	return d.Position.Tile(c)
}

// Flag puts a note on a cell, or takes it off.
func (d *Drill) Flag(c mines.Cell) {
	if i := slices.Index(d.Flags, c); i >= 0 {
		d.Flags = slices.Delete(d.Flags, i, i+1)
	} else if d.Position.Size().Contains(c) && d.Tile(c) == mines.Covered && !slices.Contains(d.Found, c) {
		d.Flags = append(d.Flags, c)
	}
}

func (d *Drill) analyse(ctx context.Context) (*count.Odds, error) {
	if size := d.Position.Size(); size.Area() == 0 || !fits(size) {
		return nil, errors.New("that is no drill: its puzzle is missing or too large")
	}
	return new(count.Counter).Analyze(ctx, d.Position)
}

func (d *Drill) open(ctx context.Context, c mines.Cell) error {
	odds, err := d.analyse(ctx)
	if err != nil || d.Left == 0 {
		return err
	}
	switch d.Wrong, d.Lines = nil, nil; {
	case !d.Position.Size().Contains(c):
		d.Reply = phrase.Format("That cell is not on the board.")
	case d.Tile(c).IsOpen() || slices.Contains(d.Found, c):
		d.Reply = phrase.Format("%v is open already.", c)
	case d.Tile(c) == mines.Flagged:
		d.Reply = phrase.Format("%v has a flag.", c)
	case odds.IsSafe(c):
		d.Found = append(d.Found, c)
		d.Left, d.Reply = len(d.unfound(odds)), phrase.Format("Right: %v is safe.", c)
	case odds.IsMine(c):
		d.Missed, d.Wrong, d.Reply = true, &c, phrase.Format("No: %v is a mine.", c)
		proof, err := prove.Cell(ctx, d.Position, odds, c)
		d.Lines = explain.Lines(proof.AfterFlags...)
		return err
	default:
		return d.refuteGuess(ctx, odds, c)
	}
	return nil
}

// refuteGuess shows a layout with a mine on c, and then what could be proved.
func (d *Drill) refuteGuess(ctx context.Context, odds *count.Odds, c mines.Cell) error {
	if err := d.show(ctx); err != nil {
		return err
	}
	d.Wrong, d.Reply = &c, phrase.Format("No: %v could be a mine. %v", c, d.Reply)
	if _, board, err := prove.TwoLayouts(ctx, d.Position, odds, c); err == nil {
		words := phrase.Format("Every number would be right with %v at %v.", text.Plural(board.Level().Mines, "a mine", "mines"), phrase.List(board.Mines(), "and", 12))
		d.Lines = slices.Insert(d.Lines, 0, explain.Line{Phrase: words, Mined: board.Mines(), Supposed: true})
	}
	return ctx.Err()
}

// show proves the easiest cell that is still to find.
func (d *Drill) show(ctx context.Context) error {
	odds, err := d.analyse(ctx)
	if err != nil {
		return err
	}
	var easiest []prove.Step
	for _, c := range d.unfound(odds) {
		proof, err := prove.Cell(ctx, d.Position, odds, c)
		if err != nil {
			return err
		}
		if easiest == nil || effort(proof.AfterFlags) < effort(easiest) {
			easiest = proof.AfterFlags
			d.Missed, d.Wrong, d.Reply, d.Lines = true, nil, phrase.Format("%v is sure to be safe.", c), explain.Lines(easiest...)
		}
	}
	return nil
}

func effort(steps []prove.Step) int {
	needed, _ := pattern.Of(steps)
	return int(needed)*1000 + len(steps)
}

func (d *Drill) unfound(odds *count.Odds) []mines.Cell {
	return slices.DeleteFunc(odds.Safe(), func(c mines.Cell) bool { return slices.Contains(d.Found, c) })
}

// A Score counts the drills of a sitting.
type Score struct{ Right, Settled int }

// Add counts a drill, unless it was left untried.
func (s *Score) Add(d *Drill) {
	if d.Settled() {
		s.Settled++
	}
	if d.Settled() && !d.Missed {
		s.Right++
	}
}

// String returns a sentence, or "" before the first drill is settled.
func (s *Score) String() string {
	if s.Settled == 0 {
		return ""
	}
	return fmt.Sprintf("You got %d of %s right.", s.Right, text.Count(s.Settled, "drill"))
}
