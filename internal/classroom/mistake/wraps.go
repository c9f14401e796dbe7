package mistake

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
)

// An overrun says past which ends of a row or a column an index goes unchecked.
type overrun struct{ low, high bool }

func overruns() []overrun { return []overrun{{true, true}, {true, false}, {false, true}, {}} }

func (o overrun) allows(i, length int) bool { return (i >= 0 || o.low) && (i < length || o.high) }

func wraps() []Model {
	const name = "counts wrapping round an edge"
	const cure = " Check each neighbour's row and column against the board before using it."
	torus := newMistake("wrapping", name, "Mines are counted on the opposite edge, as with % or a negative index."+cure)
	flatArray := newMistake("wrapping", name, "The end of one row is taken to touch the start of the next, as in memory."+cure)

	var models []Model
	for _, cols := range overruns() {
		for _, rows := range overruns() {
			if rows != (overrun{}) || cols != (overrun{}) {
				models = append(models, modelsOf(torus, wrapRound(rows, cols))...)
			}
		}
	}
	for _, cols := range overruns()[:3] {
		for _, check := range []rowCheck{noRowCheck, rowOfCell, rowOfMine} {
			program := wrapFlat(cols, check)
			models = append(models, modelsOf(flatArray, program, onlyAtWidth(cases.SweepSide, program))...)
		}
	}
	return models
}

// roundTorus returns the cell that c means with %, or as a negative index in Python.
func roundTorus(size mines.Size, c mines.Cell) mines.Cell {
	return cell((c.Row+size.Rows)%size.Rows, (c.Col+size.Cols)%size.Cols)
}

// flat returns the cell that c means where the rows follow each other in memory.
func flat(size mines.Size, c mines.Cell) mines.Cell {
	if i := size.Index(c); 0 <= i && i < size.Area() {
		return size.Cell(i)
	}
	return nowhere()
}

func wrapRound(rows, cols overrun) program {
	return func(b cases.Board) printout {
		return numberWith(b, func(from, step mines.Cell) mines.Cell {
			c := plus(from, step)
			if !rows.allows(c.Row, b.Size.Rows) || !cols.allows(c.Col, b.Size.Cols) {
				return nowhere()
			}
			return roundTorus(b.Size, c)
		})
	}
}

// A rowCheck says whose neighbours' rows a program checks, as it forgets to
// check their columns. The two differ in the first and last rows.
type rowCheck int

const (
	noRowCheck rowCheck = iota // only the flat index is checked
	rowOfCell                  // each cell looks round for mines
	rowOfMine                  // each mine adds to the cells round it
)

func wrapFlat(cols overrun, check rowCheck) program {
	return func(b cases.Board) printout {
		return numberWith(b, func(from, step mines.Cell) mines.Cell {
			c := plus(from, step)
			target := flat(b.Size, c)
			row := [...]int{noRowCheck: 0, rowOfCell: target.Row - step.Row, rowOfMine: c.Row}[check]
			if row < 0 || row >= b.Size.Rows || !cols.allows(c.Col, b.Size.Cols) {
				return nowhere()
			}
			return target
		})
	}
}

// onlyAtWidth is a program with an array of a fixed width, which narrower boards do not fill.
func onlyAtWidth(width int, program program) program {
	return func(b cases.Board) printout {
		if b.Size.Cols < width {
			return number(b)
		}
		return program(b)
	}
}
