package prove

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
)

// before returns the places in the trail of the deductions that d rests on
// directly. What is only supposed has no proof, and is left out.
func (v *prover) before(d *deduction) []int {
	return slices.DeleteFunc(v.placesOf(v.appendGiven(nil, d)), func(place int) bool { return v.trail[place].rule == supposed })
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
	return distinct(places)
}

func (v *prover) cluesBehind(d *deduction) []int {
	clues := d.appendClues(nil)
	for _, place := range v.behind(d) {
		clues = v.trail[place].appendClues(clues)
	}
	return clues
}

// steps returns the deductions at some places of the trail, which are in order.
func (v *prover) steps(places []int) []Step {
	steps := make([]Step, len(places))
	for i, place := range places {
		d := &v.trail[place]
		steps[i] = v.step(d)
		steps[i].After = []int{}
		for _, earlier := range v.before(d) {
			at, _ := slices.BinarySearch(places, earlier)
			steps[i].After = append(steps[i].After, at)
		}
	}
	return steps
}

// step returns a deduction in terms of cells. All that d rests on must be on the trail.
func (v *prover) step(d *deduction) Step {
	s := Step{Rule: d.rule, Depth: d.ownDepth(), Safe: v.cells(v.appendDecided(nil, d, false)), Mined: v.cells(v.appendDecided(nil, d, true))}
	clues := d.appendClues(nil)
	if d.rule != Pair {
		clues = distinct(clues)
	}
	s.Clues = make([]Clue, len(clues))
	for i, at := range clues {
		s.Clues[i] = v.clueAsSeenBy(d, at)
	}
	if d.argument != nil {
		s.Count, s.Opposite = d.argument.count, d.argument.opposite
	}
	s.Pattern = pattern(s)
	s.Reduced = s.Pattern
	return s
}

func (v *prover) clueAsSeenBy(d *deduction, at int) Clue {
	clue := Clue{Cell: v.cell(at), Number: int(v.position.Tile(v.cell(at)))}
	for _, n := range v.block(at) {
		switch s := v.grid[n]; {
		case d.knownMine(s):
			clue.Mined = append(clue.Mined, v.cell(n))
		case d.knownSafe(s):
			clue.Safe = append(clue.Safe, v.cell(n))
		case s.covered:
			clue.Unknown = append(clue.Unknown, v.cell(n))
		}
	}
	return clue
}

// pattern returns the name that players have for a step, if any.
func pattern(s Step) string {
	switch {
	case s.Rule == Line && len(s.Clues) == 3:
		return "1-2-1"
	case s.Rule == Line:
		return "1-2-2-1"
	case s.Rule != Pair:
		return ""
	}
	first, second := s.Clues[0], s.Clues[1]
	rows, cols := first.Cell.Row-second.Cell.Row, first.Cell.Col-second.Cell.Col
	if rows*rows+cols*cols != 1 || second.Need() != 1 || first.Need() > 2 {
		return ""
	}
	return fmt.Sprint("1-", first.Need())
}

// cells returns the cells at some indexes, in row order and each once.
func (v *prover) cells(indexes []int) []mines.Cell {
	indexes = distinct(indexes)
	cells := make([]mines.Cell, len(indexes))
	for i, at := range indexes {
		cells[i] = v.cell(at)
	}
	return cells
}
