package review

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/hint"
	"github.com/mines/mines/internal/replay"
	"github.com/mines/mines/solve"
)

// An Expert game takes a few hundredths of a second. These limits keep a huge
// or tangled one prompt: what is not solved in time stays ungraded.
const (
	moveLimit = 5 * time.Second
	gameLimit = 20 * time.Second
)

// sameRisk is how far rounding can set two equal risks apart.
const sameRisk = 1e-9

// Last grades only the last move of a game, which is all that an end screen
// needs after a loss: see [Move.Verdict] and [Move.Missed].
func Last(ctx context.Context, record replay.Record) (Move, error) {
	last := len(record.Moves) - 1
	if last < 0 {
		return Move{}, errors.New("the game has no moves")
	}
	g, err := record.Game(last)
	if err != nil {
		return Move{}, err
	}
	m, err := (&grader{game: g}).play(ctx, last+1, record.Moves[last], moveLimit)
	if ctx.Err() != nil {
		return Move{}, ctx.Err()
	}
	return m, err
}

// gradeAll gives the last move its time whatever the others took, as the
// verdict rests on it.
func gradeAll(ctx context.Context, record replay.Record, limit time.Duration) ([]Move, error) {
	g := grader{game: mines.NewGame(record.Board, record.Rules)}
	moves, deadline := make([]Move, len(record.Moves)), time.Now().Add(limit)
	for i, timed := range record.Moves {
		allowed := moveLimit
		if i < len(moves)-1 {
			allowed = min(allowed, time.Until(deadline))
		}
		var err error
		if moves[i], err = g.play(ctx, i+1, timed, allowed); ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			return nil, err
		}
	}
	return moves, nil
}

// A grader plays through a game.
type grader struct {
	game   *mines.Game
	solver solve.Solver
}

// play grades a move and then makes it.
func (g *grader) play(ctx context.Context, number int, timed replay.TimedMove, allowed time.Duration) (Move, error) {
	m := Move{Number: number, Seconds: seconds(timed.At), Action: timed.Move.Action, Cell: timed.Move.Cell, Grade: Ungraded}
	switch cells := g.opens(timed.Move); {
	case len(cells) == 0:
		m.Grade = Mark
	case g.game.Opened() == 0:
		m.Grade = First
	case allowed > 0:
		ctx, cancel := context.WithTimeout(ctx, allowed)
		defer cancel()
		v := view{ctx: ctx, solver: &g.solver, position: g.game.Position()}
		if graded, err := v.grade(m, cells); err == nil {
			m = graded
		} else if ctx.Err() == nil {
			return m, err
		}
	}
	err := g.game.Apply(timed.Move)
	m.Fatal, m.Text = g.game.Status() == mines.Lost, m.sentence()
	return m, err
}

// opens returns the cells that a move opens by itself, without any cascade.
func (g *grader) opens(m mines.Move) (cells []mines.Cell) {
	size := g.game.Level().Size
	if !size.Contains(m.Cell) || m.Action != mines.Reveal && m.Action != mines.Chord {
		return nil
	} else if m.Action == mines.Reveal {
		return []mines.Cell{m.Cell}
	}
	flags := 0
	for n := range size.Neighbours(m.Cell) {
		if tile := g.game.Tile(n); tile == mines.Flagged {
			flags++
		} else if !tile.IsOpen() {
			cells = append(cells, n)
		}
	}
	if flags != int(g.game.Tile(m.Cell)) { // a chord that only flags
		return nil
	}
	return cells
}

// A view is all that a grade may rest on: it has no board, so it cannot know
// where the mines are.
type view struct {
	ctx      context.Context
	solver   *solve.Solver
	position mines.Position
	odds     *solve.Odds
}

// grade fills in the judgement of a move that opens the given cells.
func (v *view) grade(m Move, cells []mines.Cell) (_ Move, err error) {
	if v.odds, err = v.solver.Analyze(v.ctx, v.position); err != nil {
		return m, err
	}
	unproved := slices.DeleteFunc(slices.Clone(cells), v.odds.IsSafe)
	switch mine := slices.IndexFunc(unproved, v.odds.IsMine); {
	case len(unproved) == 0:
		m.Grade, m.Risk, m.BestRisk = Safe, new(0.0), new(0.0)
		m.Proof, err = v.proveHardest(cells)
	case mine >= 0:
		m.Grade, m.Risk = Blunder, new(1.0)
		m.Proof, err = v.proveHardest(unproved[mine : mine+1])
	case v.odds.Known():
		err = v.gradeGuess(&m, unproved)
	}
	if m.Proof != nil {
		m.Depth = &m.Proof.Depth
	}
	if err == nil && m.Grade.IsMistake() {
		err = v.findBetter(&m)
	}
	return m, err
}

func (v *view) gradeGuess(m *Move, cells []mines.Cell) (err error) {
	risk := v.odds.Probability(cells[0])
	if len(cells) > 1 {
		return nil // the odds of single cells do not give the risk of several
	}
	safest, least := v.safest()
	m.Risk, m.BestRisk = &risk, &least
	switch {
	case risk == 1: // a chord whose flags cannot all be right
		m.Grade = Blunder
	case least == 0 && m.Unavoidable:
		m.Grade, m.BestRisk = Forced, &risk
	case least == 0:
		m.Grade = Needless
	case least < risk-sameRisk:
		m.Grade, m.Safest = Forced, &safest
	default:
		m.Grade, m.BestRisk = Forced, &risk
	}
	return nil
}

// findBetter adds to a mistake what could have been done instead.
func (v *view) findBetter(m *Move) error {
	proof, err := solve.ProveEasiest(v.ctx, v.position, v.odds)
	switch {
	case err == nil:
		m.Missed, m.BestRisk = v.word(proof), new(0.0)
	case !errors.Is(err, solve.ErrUnproved):
		return err
	case v.odds.Known():
		_, least := v.safest()
		m.BestRisk = &least
	}
	return nil
}

// safest returns the first covered cell with the least risk. The odds must be known.
func (v *view) safest() (safest mines.Cell, least float64) {
	least = math.Inf(1)
	for c := range v.position.Size().Cells() {
		if risk := v.odds.Probability(c); risk < least && !v.position.Tile(c).IsOpen() {
			safest, least = c, risk
		}
	}
	return safest, least
}

// proveHardest returns the deepest of the proofs of some certain cells.
func (v *view) proveHardest(cells []mines.Cell) (*Proof, error) {
	var hardest solve.Proof
	var settled []mines.Cell // by the proofs so far, so with none that is deeper
	for i, c := range cells {
		if slices.Contains(settled, c) {
			continue
		}
		proof, err := solve.Prove(v.ctx, v.position, v.odds, c)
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

func (v *view) word(proof solve.Proof) *Proof {
	h := hint.OfProof(v.position, proof)
	// Never nil, so that JSON has lists: a count of the mines may cite no clue.
	clues, cells := append([]mines.Cell{}, h.Clues...), append([]mines.Cell{}, h.Cells...)
	return &Proof{proof.Cell, proof.Mine, proof.Depth, h.Text, clues, cells}
}
