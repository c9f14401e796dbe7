package review

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/study/hint"
	"github.com/mines/mines/solve"
)

// sameRisk is how far rounding can set two equal risks apart.
const sameRisk = 1e-9

// A positionGrader holds all that a grade may rest on: it has no board, so it cannot know
// where the mines are.
type positionGrader struct {
	ctx      context.Context
	solver   *solve.Solver
	position mines.Position
	odds     *solve.Odds
}

// grade judges a move that opens the given cells.
func (v *positionGrader) grade(cells []mines.Cell) (m Move, err error) {
	if v.odds, err = v.solver.Analyze(v.ctx, v.position); err != nil {
		return m, err
	}
	unproved := slices.DeleteFunc(slices.Clone(cells), v.odds.IsSafe)
	switch mine := slices.IndexFunc(unproved, v.odds.IsMine); {
	case len(unproved) == 0:
		proof, err := v.proveHardest(cells)
		return safeMove(proof), err
	case mine >= 0:
		m = Move{Grade: Blunder, Risk: new(1.0)}
		m.Proof, err = v.proveHardest(unproved[mine : mine+1])
	case v.odds.Known():
		m, err = v.gradeGuess(unproved)
	default:
		m.Grade = Ungraded
	}
	if err == nil && m.Grade.IsMistake() {
		err = v.findBetter(&m)
	}
	return m, err
}

func (v *positionGrader) gradeGuess(cells []mines.Cell) (m Move, err error) {
	risk := v.odds.Probability(cells[0])
	if len(cells) > 1 {
		if risk, err = v.solver.Risk(v.ctx, v.position, cells...); err != nil || math.IsNaN(risk) {
			return Move{Grade: Ungraded}, err
		}
	}
	safest, least := v.safest()
	m = Move{Grade: Forced, Risk: &risk, BestRisk: &risk}
	switch {
	case risk == 1: // a chord whose flags cannot all be right
		m.Grade = Blunder
	case risk < 0.5+sameRisk && !slices.ContainsFunc(cells, v.avoidable):
		m.Unavoidable = true
	case least == 0:
		m.Grade = Needless
	case least < risk-sameRisk:
		m.BestRisk, m.Safest = &least, &safest
	}
	return m, nil
}

func (v *positionGrader) avoidable(c mines.Cell) bool { return !v.odds.IsFiftyFifty(c) }

// findBetter adds to a mistake what could have been done instead.
func (v *positionGrader) findBetter(m *Move) error {
	proof, err := prove.Easiest(v.ctx, v.position, v.odds)
	switch {
	case err == nil:
		m.Missed, m.BestRisk = v.word(proof), new(0.0)
	case !errors.Is(err, prove.ErrUnproved):
		return err
	case v.odds.Known():
		_, least := v.safest()
		m.BestRisk = &least
	}
	return nil
}

// safest returns the first covered cell with the least risk. The odds must be known.
func (v *positionGrader) safest() (safest mines.Cell, least float64) {
	least = math.Inf(1)
	for c := range v.position.Size().Cells() {
		if risk := v.odds.Probability(c); risk < least && !v.position.Tile(c).IsOpen() {
			safest, least = c, risk
		}
	}
	return safest, least
}

// proveHardest returns the deepest of the proofs of some certain cells.
func (v *positionGrader) proveHardest(cells []mines.Cell) (*Proof, error) {
	var hardest prove.Proof
	var settled []mines.Cell // by the proofs so far, so with none that is deeper
	for i, c := range cells {
		if slices.Contains(settled, c) {
			continue
		}
		proof, err := prove.Cell(v.ctx, v.position, v.odds, c)
		if err != nil {
			return nil, err
		}
		if i == 0 || proof.Depth > hardest.Depth {
			hardest = proof
		}
		for _, step := range proof.Steps {
			settled = append(settled, step.Safe...)
		}
	}
	return v.word(hardest), nil
}

func (v *positionGrader) word(proof prove.Proof) *Proof {
	h := hint.OfProof(v.position, proof)
	// Never nil, so that JSON has lists: a count of the mines may cite no clue.
	clues, cells := append([]mines.Cell{}, h.Clues...), append([]mines.Cell{}, h.Cells...)
	return &Proof{proof.Cell, proof.Mine, proof.Depth, h.Phrase, clues, cells}
}
