package review

import (
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
)

// A chain is a proof by single clues, being put together.
type chain struct {
	*oneClueProver
	game  *mines.Game
	steps []prove.Step
}

// add appends the step that a clue gives, after those that it rests on.
func (c *chain) add(clue mines.Cell, rule prove.Rule, depth int) bool {
	const deepest = 8 // past this the solver may well find a shorter way
	safe, mined := slices.Collect(c.around(clue, provedSafe)), slices.Collect(c.around(clue, provedMine))
	step := prove.Step{Rule: rule, Clues: []prove.Clue{{Cell: clue, Number: int(c.tile(clue)), Mined: mined, Unknown: safe}}, Safe: safe}
	premises, premiseRule := mined, prove.AllMines
	if rule == prove.AllMines {
		step.Clues[0].Mined, step.Clues[0].Safe, step.Clues[0].Unknown, step.Safe, step.Mined = nil, safe, mined, nil, mined
		premises, premiseRule = safe, prove.Satisfied
	}
	for _, cell := range premises {
		if !c.knows(cell) && (depth == deepest || !c.add(c.clueOfPremise(cell, premises), premiseRule, depth+1)) {
			return false
		}
	}
	c.steps = append(c.steps, step)
	return true
}

// knows reports whether a cell is a flagged mine, or has been found by a step.
func (c *chain) knows(cell mines.Cell) bool {
	return c.tile(cell) == provedMine && c.game.Tile(cell) == mines.Flagged ||
		slices.ContainsFunc(c.steps, func(s prove.Step) bool { return slices.Contains(s.Safe, cell) || slices.Contains(s.Mined, cell) })
}

// clueFor returns the clue that shows a cell to be safe with the fewest mines to
// prove first. Those mines must not rest on the cell itself.
func (c *chain) clueFor(safe mines.Cell) mines.Cell {
	unflagged := func(clue mines.Cell) (n int) {
		for mine := range c.around(clue, provedMine) {
			if _, direct := c.directClue(mine, nil); !c.knows(mine) && direct {
				n++
			} else if !c.knows(mine) {
				return 9
			}
		}
		return n
	}
	best := c.decider(safe)
	for clue := range c.size.Neighbours(safe) {
		if c.tile(clue).IsOpen() && c.need(clue) == 0 && unflagged(clue) < unflagged(best) {
			best = clue
		}
	}
	return best
}

func (c *chain) clueOfPremise(cell mines.Cell, premises []mines.Cell) mines.Cell {
	if clue, direct := c.directClue(cell, premises); direct {
		return clue
	}
	return c.decider(cell)
}

// directClue returns a clue beside a cell whose covered cells are all mines: the
// one that shows the most of those wanted.
func (c *chain) directClue(cell mines.Cell, wanted []mines.Cell) (best mines.Cell, ok bool) {
	most := -1
	for clue := range c.size.Neighbours(cell) {
		if !c.tile(clue).IsOpen() || c.need(clue) > 0 || c.count(clue, provedSafe) > 0 {
			continue
		}
		shown := 0
		for mine := range c.around(clue, provedMine) {
			if slices.Contains(wanted, mine) && !c.knows(mine) {
				shown++
			}
		}
		if shown > most {
			best, most = clue, shown
		}
	}
	return best, most >= 0
}
