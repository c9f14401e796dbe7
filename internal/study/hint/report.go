package hint

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/fragment"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/solve"
)

// An Analyst makes full reports on positions.
type Analyst struct {
	FirstClick mines.FirstClick
	Effort     solve.Effort
	OddsOnly   bool        // leave out the move
	Explain    bool        // add the proofs, and two layouts where the move is a guess
	Compare    bool        // add the best guesses, where the move is one
	Ask        *mines.Cell // add the answer about this cell

	// Open makes each position a fragment of a larger board, which goes on at these sides.
	Open fragment.Sides

	counter, chooser solve.Solver // two, as choosing would overwrite the odds
}

// A Report is all that there is to say about a position.
type Report struct {
	Position mines.Position
	Open     fragment.Sides // none, unless it is a fragment
	Assumed  bool           // its total is the usual one for its size, and was not given
	Odds     *solve.Odds
	Move     *solve.Choice // nil if it was not asked for, or NoMove
	NoMove   bool          // every covered cell is a mine
	Proofs   []explain.Step
	Layouts  []mines.Board // if any, the move is safe in the first and a mine in the second
	Comparison
	Answer *Answer

	fragmentSteps []prove.Step
}

// Report analyses p. The report is valid until the next call.
func (a *Analyst) Report(ctx context.Context, p mines.Position) (*Report, error) {
	r, err := a.report(ctx, p)
	if err == nil && a.Compare && r.Move != nil {
		var asked []mines.Cell
		if c := a.Ask; c != nil && p.Size().Contains(*c) && r.Odds.Probability(*c) > 0 && !r.Odds.IsMine(*c) {
			asked = append(asked, *c)
		}
		r.Comparison, err = compare(ctx, p, *r.Move, a.Effort, asked...)
	}
	if err == nil && a.Ask != nil {
		r.Answer, err = a.answer(ctx, r)
	}
	return r, err
}

func (a *Analyst) report(ctx context.Context, p mines.Position) (*Report, error) {
	if a.Open != 0 {
		return a.reportFragment(ctx, p)
	}
	odds, err := a.counter.Analyze(ctx, p)
	if err != nil {
		return nil, err
	}
	r := &Report{Position: p, Odds: odds}
	if a.Explain {
		steps, err := prove.Explain(ctx, p, odds)
		if err != nil {
			return nil, publicClash(err)
		}
		r.Proofs = explain.Steps(steps)
	}
	if a.OddsOnly {
		return r, nil
	}
	if r.Move = r.safeMove(); r.Move != nil {
		return r, nil
	}
	choice, err := a.chooser.Best(ctx, p, a.FirstClick, a.Effort)
	if r.NoMove = errors.Is(err, solve.ErrNoMove); r.NoMove {
		return r, nil
	} else if err != nil {
		return nil, err
	}
	r.Move = &choice
	if a.Explain && choice.Reason != solve.FirstMove {
		if safe, mined, err := solve.TwoLayouts(ctx, p, odds, choice.Cell); err == nil {
			r.Layouts = []mines.Board{safe, mined}
		}
	}
	return r, ctx.Err()
}

// publicClash gives the engine's error for an impossible position its words.
func publicClash(err error) error {
	if clash, ok := errors.AsType[*count.ContradictionError](err); ok {
		return &solve.ContradictionError{Clues: clash.Clues}
	}
	return err
}

// safeMove returns a safe cell, one without a flag if it can, or nil.
func (r *Report) safeMove() *solve.Choice {
	safe := r.Odds.Safe()
	if len(safe) == 0 {
		return nil
	}
	unflagged := slices.IndexFunc(safe, func(c mines.Cell) bool { return r.Position.Tile(c) != mines.Flagged })
	return &solve.Choice{Cell: safe[max(unflagged, 0)], Reason: solve.Certain}
}

// ReportAsUsual is Report, but takes a position without a total for a game at
// the level of its size, unless that cannot be.
func (a *Analyst) ReportAsUsual(ctx context.Context, p mines.Position) (*Report, error) {
	size := p.Size()
	for _, level := range []mines.Level{mines.Beginner, mines.Intermediate, mines.Expert, mines.Classroom} {
		if a.Open != 0 || p.Mines() != mines.UnknownMines || level.Size != size && level.Size != (mines.Size{Rows: size.Cols, Cols: size.Rows}) {
			continue
		}
		usual, err := mines.NewPosition(size, level.Mines, p.AppendTiles(nil))
		if err != nil {
			return nil, err
		}
		if report, err := a.Report(ctx, usual); err == nil {
			report.Assumed = true
			return report, nil
		}
	}
	return a.Report(ctx, p)
}

// Title names the position's size and total.
func (r *Report) Title() string {
	if r.Open != 0 {
		return r.fragmentTitle()
	}
	level := mines.Level{Size: r.Position.Size(), Mines: r.Position.Mines()}
	if level.Mines == mines.UnknownMines {
		return fmt.Sprintf("%v, mine total not known", level.Size)
	}
	return level.String()
}
