package review

import (
	"context"
	"errors"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/bot"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/prove"
)

// A positionGrader holds all that a grade may rest on: it has no board, so it
// cannot know where the mines are.
type positionGrader struct {
	ctx      context.Context
	bot      *bot.Bot
	position mines.Position
	odds     *count.Odds
	fair     bool // the game's rule

	safest mines.Cell // the first covered cell with the least risk
	least  float64    // that risk; NaN if it is not known
}

func analyse(ctx context.Context, b *bot.Bot, p mines.Position) (*positionGrader, error) {
	odds, err := b.Counter.Analyze(ctx, p)
	if err != nil {
		return nil, err
	}
	safest, _ := b.Counter.Safest()
	return &positionGrader{ctx: ctx, bot: b, position: p, odds: odds, safest: safest, least: odds.Probability(safest)}, nil
}

// grade judges a move that opens the given cells.
func (v *positionGrader) grade(cells []mines.Cell) (m Move, err error) {
	unproved := slices.DeleteFunc(slices.Clone(cells), v.odds.IsSafe)
	switch mine := slices.IndexFunc(unproved, v.odds.IsMine); {
	case len(unproved) == 0:
		proof, err := v.proveHardest(cells)
		return safeMove(proof), err
	case mine >= 0:
		m = Move{Grade: Blunder, Risk: new(1.0)}
		if v.least == 0 || v.odds.Known() {
			m.BestRisk = new(v.least)
		}
		m.Proof, err = v.proveHardest(unproved[mine : mine+1])
	case v.odds.Known():
		m, err = v.gradeGuess(unproved)
	default:
		m.Grade = Ungraded
	}
	if err == nil && (m.Grade == Needless || m.Grade == Blunder) {
		m.Missed, err = v.proveEasiest()
	}
	return m, err
}

// proveEasiest returns the proof of the easiest safe move, or nil if there is none.
func (v *positionGrader) proveEasiest() (*Proof, error) {
	proof, err := prove.Easiest(v.ctx, v.position, v.odds)
	if errors.Is(err, prove.ErrUnproved) {
		return nil, nil //nolint:nilnil // a position may have no safe move
	} else if err != nil {
		return nil, err
	}
	return newProof(proof), nil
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
	return newProof(hardest), nil
}
