package mistake

import (
	"fmt"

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

// misplaced returns the models that store each mine where move says.
func misplaced(m Mistake, move func(mines.Cell) mines.Cell) (models []Model) {
	for _, rule := range offBoardRules() {
		models = append(models, Model{Mistake: m, place: func(b cases.Board) cases.Board {
			return b.Moved(b.Size, func(c mines.Cell) mines.Cell { return rule(b.Size, move(c)) })
		}})
	}
	// The counts are right, and it is the printing that moves them.
	return append(models, Model{Mistake: m, misprint: func(p printout) printout { return p.moved(move) }})
}

func swaps() []Model {
	const name = "rows and columns swapped"
	indexes := newMistake("swapped", name, "The row comes first and the column second, in the input and in every index.")
	sizes := newMistake("swapped", name, "A board's size is given as rows, then columns.")
	return append(misplaced(indexes, swap),
		Model{Mistake: indexes, place: cases.Board.Turned},
		Model{Mistake: sizes, place: func(b cases.Board) cases.Board { return cases.Board{Size: turn(b.Size), Mines: b.Mines} }},
		Model{Mistake: sizes, place: func(b cases.Board) cases.Board {
			return b.Moved(turn(b.Size), func(c mines.Cell) mines.Cell { return dropped(turn(b.Size), c) })
		}},
		Model{Mistake: sizes, place: func(b cases.Board) cases.Board { // a drawing, read one character at a time
			return b.Moved(turn(b.Size), func(c mines.Cell) mines.Cell { return turn(b.Size).Cell(b.Size.Index(c)) })
		}})
}

func shifts(style compare.Style) []Model {
	cause := "Use the same first index to store, to count and to print."
	if style.Format.ListsMines() {
		cause = fmt.Sprintf("This task counts rows and columns from %d.", style.Format.Origin())
	}
	var models []Model
	for _, step := range offByOne() {
		advice := "Every mine lands one cell " + direction(step) + ". " + cause
		models = append(models, misplaced(newMistake("origin", "origin off by one", advice),
			func(c mines.Cell) mines.Cell { return plus(c, step) })...)
	}
	return models
}
