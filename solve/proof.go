package solve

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
	Safe    []mines.Cell `json:"safe"`
	Mined   []mines.Cell `json:"mined"`
	After   []int        `json:"after"` // places of earlier steps in the same list
	Text    string       `json:"text"`  // sentences for a beginner
}

// A Proof shows that a cell is safe, or that it is a mine.
type Proof struct {
	Cell  mines.Cell
	Mine  bool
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
func Prove(ctx context.Context, p mines.Position, odds *Odds, c mines.Cell) (Proof, error) {
	if !p.Size().Contains(c) || !odds.IsSafe(c) && !odds.IsMine(c) {
		return Proof{}, ErrUnproved
	}
	v := newProver(ctx, p, odds)
	at := v.spot(c)
	if err := v.pursue(func(spot int) bool { return spot == at }, func() bool { return !v.undecided(at) }); err != nil {
		return Proof{}, err
	}
	return v.proof(at), nil
}

// ProveEasiest returns the proof of the safe cell that is the simplest to see,
// or [ErrUnproved]. The odds must be those of p.
func ProveEasiest(ctx context.Context, p mines.Position, odds *Odds) (Proof, error) {
	if len(odds.Safe()) == 0 {
		return Proof{}, ErrUnproved
	}
	v := newProver(ctx, p, odds)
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
func Explain(ctx context.Context, p mines.Position, odds *Odds) ([]Step, error) {
	const workPerClue = 500
	v := newProver(ctx, p, odds)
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

// pursue deduces until done, which must come true once the wanted cells among
// the certain ones are decided. It searches only when simple rules are stuck.
func (v *prover) pursue(wanted func(at int) bool, done func() bool) error {
	var found []deduction
	for from := everyClue; ; {
		if d := v.propagate(from, done); d != nil { // partial odds have not ruled this out
			return &ContradictionError{Clues: v.cells(v.cluesBehind(d))}
		}
		if done() || v.ctx.Err() != nil {
			return v.ctx.Err()
		}
		if len(found) == 0 {
			if found = v.searchFurther(wanted); len(found) == 0 {
				return v.concede(done)
			}
			slices.SortStableFunc(found, easierDeduction)
		}
		from = len(v.trail)
		v.apply(found[0])
		found = found[1:]
	}
}

// searchFurther returns deductions of the easiest kind that it can find.
func (v *prover) searchFurther(wanted func(at int) bool) (found []deduction) {
	certain := v.unproved(v.odds)
	for _, goal := range []bool{true, false} { // other cells may prepare for a count
		for _, at := range certain {
			if s := &v.spots[at]; wanted(at) == goal && !s.beyondClues {
				before := len(found)
				found = v.search(found, func() (deduction, bool) { return v.refuteOpposite(at, v.odds.IsMine(v.cell(at))) })
				s.beyondClues = len(found) == before
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	if v.position.Mines() == mines.UnknownMines {
		return nil
	}
	for _, mine := range []bool{true, false} {
		found = v.search(found, func() (deduction, bool) { return v.countOut(mine) })
	}
	if len(found) > 0 {
		return found
	}
	for _, at := range certain {
		if wanted(at) {
			found = v.search(found, func() (deduction, bool) { return v.refuteByCount(at, v.odds.IsMine(v.cell(at))) })
		}
	}
	return found
}

// unproved returns the cells that are certain by odds but still undecided.
func (v *prover) unproved(odds *Odds) []int {
	var spots []int
	for c := range v.position.Size().Cells() {
		if (odds.IsSafe(c) || odds.IsMine(c)) && v.undecided(v.spot(c)) {
			spots = append(spots, v.spot(c))
		}
	}
	return spots
}

// before returns the places in the trail of the deductions that d rests on directly.
func (v *prover) before(d *deduction) []int {
	places := v.appendGiven(nil, d)
	for i, at := range places {
		places[i] = int(v.spots[at].by) - 1
	}
	return distinctSpots(places)
}

// behind returns the places of all the deductions that d rests on, in order.
func (v *prover) behind(d *deduction) []int {
	met := map[int]bool{}
	var places []int
	for queue := v.before(d); len(queue) > 0; queue = queue[1:] {
		if place := queue[0]; !met[place] {
			met[place], places = true, append(places, place)
			queue = append(queue, v.before(&v.trail[place])...)
		}
	}
	return distinctSpots(places)
}

func (v *prover) cluesBehind(d *deduction) []int {
	clues := d.appendClues(nil)
	for _, place := range v.behind(d) {
		clues = v.trail[place].appendClues(clues)
	}
	return clues
}

func (v *prover) proof(at int) Proof {
	last := int(v.spots[at].by) - 1
	d := &v.trail[last]
	return Proof{v.cell(at), v.spots[at].mine, d.depth, v.steps(append(v.behind(d), last))}
}

// steps words the deductions at some places of the trail, which are in order.
func (v *prover) steps(places []int) []Step {
	steps := make([]Step, len(places))
	for i, place := range places {
		d := &v.trail[place]
		clues := d.appendClues(nil)
		var touched []int
		for _, clue := range clues {
			touched = v.appendAround(touched, clue, func(proofSpot) bool { return true })
		}
		step := Step{
			Depth: d.rule.depth(), Pattern: v.pattern(d), Clues: v.cells(clues), Cells: v.cells(touched),
			Safe: v.cells(v.appendDecided(nil, d, false)), Mined: v.cells(v.appendDecided(nil, d, true)), After: []int{},
		}
		for _, earlier := range v.before(d) {
			at, _ := slices.BinarySearch(places, earlier)
			step.After = append(step.After, at)
		}
		if d.argument != nil {
			step.Text = d.argument.text
		} else {
			step.Text = v.localText(d, nil)
		}
		if step.Pattern != "" {
			step.Text += " This is the " + step.Pattern + " pattern."
		}
		steps[i] = step
	}
	return steps
}

// cells returns the cells at some spots, in row order and each once.
func (v *prover) cells(spots []int) []mines.Cell {
	cells := make([]mines.Cell, 0, len(spots))
	for _, at := range distinctSpots(spots) {
		cells = append(cells, v.cell(at))
	}
	return cells
}
