package mistake

import (
	"slices"
	"strings"

	"github.com/mines/mines"
)

func missedDiagonals() []Model {
	diagonals := []mines.Cell{cell(-1, -1), cell(-1, 1), cell(1, -1), cell(1, 1)}
	var models []Model
	for set := 1<<len(diagonals) - 1; set > 0; set-- {
		var missed []mines.Cell
		var names []string
		for i, step := range diagonals {
			if set>>i&1 == 1 {
				missed, names = append(missed, step), append(names, direction(step))
			}
		}
		advice := "A cell has eight neighbours, and the four at its corners are not counted."
		if len(missed) < len(diagonals) {
			advice = "A cell has eight neighbours. Not counted: " + strings.Join(names, "; ") + "."
		}
		models = append(models, Model{Mistake: newMistake("diagonals", "diagonals missed", advice),
			skip: overlooking(func(step mines.Cell) bool { return slices.Contains(missed, step) })})
	}
	return models
}

// shortLoops are loops over the neighbours that have < for <=. A cell that looks
// for mines then misses one side, and a mine that adds to cells the other.
func shortLoops() []Model {
	var models []Model
	for _, side := range offByOne() {
		missed := slices.DeleteFunc([]string{
			[...]string{"the row above", "", "the row below"}[side.Row+1],
			[...]string{"the column to the left", "", "the column to the right"}[side.Col+1],
		}, func(name string) bool { return name == "" })
		advice := "Not counted: " + strings.Join(missed, " and ") + ". A loop from -1 to 1 must include its end."
		models = append(models, Model{Mistake: newMistake("short-loop", "a loop over the neighbours stops short", advice),
			skip: overlooking(func(step mines.Cell) bool { return step.Row*side.Row == 1 || step.Col*side.Col == 1 })})
	}
	return models
}

// overlooking counts no mine that lies a missed step away from the cell.
func overlooking(missed func(step mines.Cell) bool) skip {
	return func(_ mines.Size, _, step mines.Cell) bool { return missed(cell(-step.Row, -step.Col)) } // the mine as the cell sees it
}
