package hint

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
	"github.com/mines/mines/solve"
)

// A Finding is what a position says about one cell.
type Finding string

// The findings.
const (
	IsOpen      Finding = "open"
	IsSafe      Finding = "safe"
	IsMine      Finding = "mine"
	IsUndecided Finding = "undecided"
)

// An Answer says why a cell is safe, a mine or undecided. Its lines are the
// proof, or else two layouts that differ at the cell.
type Answer struct {
	Cell          mines.Cell     `json:"cell"`
	Finding       Finding        `json:"finding"`
	Risk          *float64       `json:"risk,omitempty"`
	phrase.Phrase                // the finding
	Lines         []explain.Line `json:"lines,omitempty"`
	Layouts       []mines.Board  `json:"layouts,omitempty"` // the cell is safe in the first, and a mine in the second
	Comparison                   // where a guess is needed

	position mines.Position
}

// Why answers for one cell of p. The first-click rule matters only while nothing is open.
func Why(ctx context.Context, p mines.Position, first mines.FirstClick, c mines.Cell) (*Answer, error) {
	a := Analyst{FirstClick: first, Compare: true, Ask: &c}
	r, err := a.Report(ctx, p)
	if err != nil {
		return nil, err
	}
	return r.Answer, nil
}

// answer explains the asked cell from the rest of the report.
func (a *Analyst) answer(ctx context.Context, r *Report) (*Answer, error) {
	p, c := r.Position, *a.Ask
	if !p.Size().Contains(c) {
		return nil, fmt.Errorf("cannot say why of %v: rows go from 0 to %d, and columns from 0 to %d", c, p.Size().Rows-1, p.Size().Cols-1)
	}
	answer := &Answer{Cell: c, Finding: IsUndecided, position: p}
	if p.Tile(c).IsOpen() {
		answer.Finding, answer.Phrase = IsOpen, phrase.Format("%v is open: ask about a covered cell.", c)
		return answer, nil
	} else if r.Odds.IsSafe(c) || r.Odds.IsMine(c) {
		return answer, answer.prove(ctx, r)
	}
	started := slices.ContainsFunc(p.AppendTiles(nil), mines.Tile.IsOpen)
	switch {
	case r.Open != 0:
		answer.Phrase = phrase.Format("This part of the board does not decide %v.", c)
		return answer, nil
	case !started && a.FirstClick != mines.FirstAny:
		answer.Finding, answer.Risk = IsSafe, new(0.0)
		answer.Phrase = phrase.Format("%v is safe, as nothing is open yet. %v", c, firstClickText(a.FirstClick))
		return answer, nil
	case !started && r.Odds.Known(): // a review does not know its game's first-click rule
		answer.Risk = new(r.Odds.Probability(c))
		answer.Phrase = phrase.Format("Nothing is open yet. Unless the game protects the first click, the chance of a mine at %v is %v.", c, Percent(*answer.Risk))
	case r.Odds.Known():
		answer.Risk = new(r.Odds.Probability(c))
		answer.Phrase = phrase.Format("%v cannot be proved: its chance of a mine is %v.", c, Percent(*answer.Risk))
	default:
		answer.Phrase = phrase.Format("%v is not proved, and its risk is not known: %v.", c, Caveat(r.Odds))
	}
	if len(r.Odds.Safe()) > 0 {
		answer.Phrase = phrase.Join(answer.Phrase, phrase.Format("Another cell can be proved safe."))
	}
	answer.Comparison = r.Comparison
	return answer, answer.findLayouts(ctx, r.Odds)
}

func (a *Answer) prove(ctx context.Context, r *Report) error {
	format, flag := "%v is safe.", "The flag on it is wrong."
	if a.Finding, a.Risk = IsSafe, new(r.Odds.Probability(a.Cell)); r.Odds.IsMine(a.Cell) {
		a.Finding, format, flag = IsMine, "%v is a mine.", "The flag on it is right."
	}
	if a.position.Tile(a.Cell) == mines.Flagged {
		format += " " + flag
	}
	if a.Phrase = phrase.Format(format, a.Cell); r.Open != 0 {
		a.Lines = linesFor(r.fragmentSteps, a.Cell)
		return nil
	}
	proof, err := prove.Cell(ctx, a.position, r.Odds, a.Cell)
	a.Lines = explain.Lines(proof.AfterFlags...)
	return err
}

// linesFor words the step that decides a cell, after the steps that it rests on.
func linesFor(steps []prove.Step, c mines.Cell) []explain.Line {
	var kept []prove.Step
	needed := map[int]bool{}
	for i, step := range slices.Backward(steps) {
		if needed[i] || slices.Contains(step.Safe, c) || slices.Contains(step.Mined, c) {
			kept = append(kept, step)
			for _, earlier := range step.After {
				needed[earlier] = true
			}
		}
	}
	slices.Reverse(kept)
	return explain.Lines(kept...)
}

func (a *Answer) findLayouts(ctx context.Context, odds *solve.Odds) error {
	safe, mined, err := solve.TwoLayouts(ctx, a.position, odds, a.Cell)
	if errors.Is(err, solve.ErrNoLayouts) {
		return nil
	} else if err != nil {
		return err
	}
	one, other := minesOnlyIn(mined, safe), minesOnlyIn(safe, mined)
	instead := phrase.Format("It also fits without.")
	if len(other) > 0 {
		instead = phrase.Format("It also fits %v instead.", minesAt(other))
	}
	a.Layouts, a.Lines = []mines.Board{safe, mined}, []explain.Line{
		{Phrase: phrase.Format("All that you can see fits %v.", minesAt(one)), Mined: one, Safe: other, Supposed: true},
		{Phrase: instead, Mined: other, Safe: one, Supposed: true},
	}
	return nil
}

// List returns the answer for a terminal that shows it all at once. It does not end in a newline.
func (a *Answer) List() string {
	s := text.Wrap(a.Text, lineWidth, "")
	if a.Layouts != nil {
		s += layoutsText(a.position, a.Cell, a.Layouts[0], a.Layouts[1]) + "\n"
	} else {
		s += explain.List(a.Lines, "", lineWidth)
	}
	return strings.TrimRight(s+a.table(), "\n")
}
