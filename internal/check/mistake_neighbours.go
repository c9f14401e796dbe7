package check

import (
	"slices"
	"strings"

	"github.com/mines/mines"
)

func missedDiagonals() []variant {
	diagonals := []mines.Cell{cell(-1, -1), cell(-1, 1), cell(1, -1), cell(1, 1)}
	var variants []variant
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
		variants = append(variants, variantsOf(mistake{"diagonals", "diagonals missed", advice}, func(b board) sheet {
			return b.numberWith(func(from, step mines.Cell) mines.Cell {
				if slices.Contains(missed, cell(-step.Row, -step.Col)) { // the mine as the cell sees it
					return nowhere()
				}
				return plus(from, step)
			})
		})...)
	}
	return variants
}
