// Package prove finds the reasoning by which a player could see what the odds
// have shown to be certain.
package prove

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mines/mines"
)

// Depth is how much a proof asks of a player. Greater is harder.
type Depth uint8

// The depths.
const (
	OneClue   Depth = iota // a count that has its mines, or needs all its cells
	TwoClues               // two counts that share cells, or a named pattern made of such pairs
	ManyClues              // more counts, none of which can be left out
	MineTotal              // the number of mines on the board, with or without counts
)

// String returns "one clue", "two clues", "many clues" or "mine total".
func (d Depth) String() string {
	return [...]string{"one clue", "two clues", "many clues", "mine total"}[min(d, MineTotal)]
}

// MarshalText returns the depth's name.
func (d Depth) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// A Step is one deduction. Its clues force its Safe and Mined cells, given what
// the steps in After found and, at depth MineTotal, the total.
type Step struct {
	Depth   Depth        `json:"depth"`
	Pattern string       `json:"pattern,omitempty"` // "1-1", "1-2", "1-2-1", "1-2-2-1" or none
	Clues   []mines.Cell `json:"clues"`             // open cells
	Cells   []mines.Cell `json:"cells"`             // the covered cells that the clues touch
	Safe    []mines.Cell `json:"safe"`              // what the step finds to be safe
	Mined   []mines.Cell `json:"mined"`             // and to be mines
	After   []int        `json:"after"`             // places of earlier steps in the same list
	Text    string       `json:"text"`              // sentences for a beginner
}

// A Proof shows that a cell is safe, or that it is a mine.
type Proof struct {
	Cell  mines.Cell
	Mine  bool   // otherwise the cell is safe
	Depth Depth  // of the hardest step
	Steps []Step // in order; the last decides the cell, and needs all the others
}

// String returns the sentences of all the steps.
func (p Proof) String() string {
	texts := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		texts[i] = step.Text
	}
	return strings.Join(texts, " ")
}

// ErrUnproved says that there is nothing certain to give a proof of.
var ErrUnproved = errors.New("the position does not prove that")

// Prove returns the simplest proof that c is safe or a mine, or [ErrUnproved].
// The odds must be those of p.
func Prove(ctx context.Context, p mines.Position, odds Odds, count Counter, c mines.Cell) (Proof, error) {
	if !p.Size().Contains(c) || !odds.IsSafe(c) && !odds.IsMine(c) {
		return Proof{}, ErrUnproved
	}
	v := newProver(ctx, p, odds)
	v.count = count
	at := v.spot(c)
	if err := v.pursue(func(spot int) bool { return spot == at }, func() bool { return !v.undecided(at) }); err != nil {
		return Proof{}, err
	}
	return v.proof(at), nil
}

// ProveEasiest returns the proof of the safe cell that is the simplest to see,
// or [ErrUnproved]. The odds must be those of p.
func ProveEasiest(ctx context.Context, p mines.Position, odds Odds, count Counter) (Proof, error) {
	if len(odds.Safe()) == 0 {
		return Proof{}, ErrUnproved
	}
	v := newProver(ctx, p, odds)
	v.count = count
	var safe []int
	looked := 0
	foundSafe := func() bool {
		for ; looked < len(v.trail); looked++ {
			safe = v.appendDecided(safe, &v.trail[looked], false)
		}
		return len(safe) > 0
	}
	if err := v.pursue(func(at int) bool { return odds.IsSafe(v.cell(at)) }, foundSafe); err != nil {
		return Proof{}, err
	} else if !foundSafe() { // which also takes in the last deduction
		return Proof{}, ErrUnproved
	}
	return v.proof(slices.MinFunc(safe, func(a, b int) int {
		if order := easierDeduction(v.trail[v.spots[a].by-1], v.trail[v.spots[b].by-1]); order != 0 {
			return order
		}
		return int(p.Tile(v.cell(a))) - int(p.Tile(v.cell(b))) // no flag to take off
	})), nil
}

// Explain returns steps that prove every certain cell, the simplest first. The
// odds must be those of p.
func Explain(ctx context.Context, p mines.Position, odds Odds, count Counter) ([]Step, error) {
	const workPerClue = 500
	v := newProver(ctx, p, odds)
	v.count = count
	v.allowance += workPerClue * len(v.clues)
	return v.explain()
}

func (v *prover) explain() ([]Step, error) {
	left := v.unproved(v.odds)
	err := v.pursue(func(int) bool { return true }, func() bool {
		for len(left) > 0 && !v.undecided(left[0]) {
			left = left[1:]
		}
		return len(left) == 0
	})
	if err != nil {
		return nil, err
	}
	places := make([]int, len(v.trail))
	for i := range places {
		places[i] = i
	}
	return v.steps(places), nil
}

// Odds say which cells of a position are certain.
type Odds interface {
	IsSafe(mines.Cell) bool
	IsMine(mines.Cell) bool
	Probability(mines.Cell) float64
	Safe() []mines.Cell
}

// A Counter returns the odds of a position.
type Counter func(context.Context, mines.Position) (Odds, error)

// A ClashError names clues that cannot all be right.
type ClashError struct{ Clues []mines.Cell }

func (e *ClashError) Error() string { return "the clues clash" }
