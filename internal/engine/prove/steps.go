package prove

import (
	"slices"

	"github.com/mines/mines"
)

// before returns the places in the trail of the deductions that d rests on directly.
func (v *prover) before(d *deduction) []int { return v.placesOf(v.appendGiven(nil, d)) }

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
	spots = distinctSpots(spots)
	cells := make([]mines.Cell, len(spots))
	for i, at := range spots {
		cells[i] = v.cell(at)
	}
	return cells
}
