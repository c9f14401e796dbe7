package check

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
)

// A stray says what becomes of a mine that a program stores off the board.
type stray func(mines.Size, mines.Cell) mines.Cell

func strays() []stray {
	return []stray{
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
func misplaced(move func(mines.Cell) mines.Cell) []play {
	var plays []play
	for _, stray := range strays() {
		plays = append(plays, func(b board) sheet {
			return b.moved(b.size, func(c mines.Cell) mines.Cell { return stray(b.size, move(c)) }).number()
		})
	}
	// The counts are right, and it is the printing that moves them.
	return append(plays, func(b board) sheet { return b.number().moved(move) })
}

func swaps() []variant {
	const name = "rows and columns swapped"
	return slices.Concat(
		variantsOf(mistake{"swapped", name, "The row comes first and the column second, in the input and in every index."},
			append(misplaced(swap), func(b board) sheet { return b.turned().number() })...),
		variantsOf(mistake{"swapped", name, "A board's size is given as rows, then columns."},
			func(b board) sheet { return board{turn(b.size), b.mines}.number() },
			func(b board) sheet {
				return b.moved(turn(b.size), func(c mines.Cell) mines.Cell { return dropped(turn(b.size), c) }).number()
			},
			func(b board) sheet { // a drawing, read one character at a time
				return b.moved(turn(b.size), func(c mines.Cell) mines.Cell { return turn(b.size).Cell(b.size.Index(c)) }).number()
			}))
}

func shifts(style style) []variant {
	cause := "Use the same first index to store, to count and to print."
	if style.format.ListsMines() {
		cause = fmt.Sprintf("This task counts rows and columns from %d.", style.format.Origin())
	}
	var variants []variant
	for _, step := range offByOne() {
		advice := "Every mine lands one cell " + direction(step) + ". " + cause
		variants = append(variants, variantsOf(mistake{"origin", "origin off by one", advice},
			misplaced(func(c mines.Cell) mines.Cell { return plus(c, step) })...)...)
	}
	return variants
}
