package mistake

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/compare"
)

// An offBoardRule says what becomes of a mine that a program stores off the board.
type offBoardRule func(mines.Size, mines.Cell) mines.Cell

func offBoardRules() []offBoardRule {
	return []offBoardRule{
		func(_ mines.Size, c mines.Cell) mines.Cell { return c }, // the array is larger than the board
		dropped,
		roundTorus,
		flat,
		func(size mines.Size, c mines.Cell) mines.Cell {
			return cell(min(max(c.Row, 0), size.Rows-1), min(max(c.Col, 0), size.Cols-1))
		},
	}
}

func dropped(size mines.Size, c mines.Cell) mines.Cell {
	if !size.Contains(c) {
		return nowhere()
	}
	return c
}

// misplaced returns the programs that store each mine where move says.
func misplaced(move func(mines.Cell) mines.Cell) []program {
	var programs []program
	for _, rule := range offBoardRules() {
		programs = append(programs, func(b cases.Board) printout {
			return number(b.Moved(b.Size, func(c mines.Cell) mines.Cell { return rule(b.Size, move(c)) }))
		})
	}
	// The counts are right, and it is the printing that moves them.
	return append(programs, func(b cases.Board) printout { return number(b).moved(move) })
}

func swaps() []Model {
	const name = "rows and columns swapped"
	return slices.Concat(
		modelsOf(newMistake("swapped", name, "The row comes first and the column second, in the input and in every index."),
			append(misplaced(swap), func(b cases.Board) printout { return number(b.Turned()) })...),
		modelsOf(newMistake("swapped", name, "A board's size is given as rows, then columns."),
			func(b cases.Board) printout { return number(cases.Board{Size: turn(b.Size), Mines: b.Mines}) },
			func(b cases.Board) printout {
				return number(b.Moved(turn(b.Size), func(c mines.Cell) mines.Cell { return dropped(turn(b.Size), c) }))
			},
			func(b cases.Board) printout { // a drawing, read one character at a time
				return number(b.Moved(turn(b.Size), func(c mines.Cell) mines.Cell { return turn(b.Size).Cell(b.Size.Index(c)) }))
			}))
}

func shifts(style compare.Style) []Model {
	cause := "Use the same first index to store, to count and to print."
	if style.Format.ListsMines() {
		cause = fmt.Sprintf("This task counts rows and columns from %d.", style.Format.Origin())
	}
	var models []Model
	for _, step := range offByOne() {
		advice := "Every mine lands one cell " + direction(step) + ". " + cause
		models = append(models, modelsOf(newMistake("origin", "origin off by one", advice),
			misplaced(func(c mines.Cell) mines.Cell { return plus(c, step) })...)...)
	}
	return models
}
