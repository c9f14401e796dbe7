package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
)

// A Mistake is a usual fault of students' programs.
type Mistake struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Advice string `json:"advice"`
}

// A play prints boards, one after another, as a faulty program would.
type play func(board) sheet

// A variant is one of the ways in which programs make a mistake.
type variant struct {
	Mistake
	play        play      // for a program that treats each board by itself
	leftovers   leftovers // otherwise
	headerShift int       // added to the number in each header
}

func variantsOf(m Mistake, plays ...play) []variant {
	variants := make([]variant, len(plays))
	for i, play := range plays {
		variants[i] = variant{Mistake: m, play: play}
	}
	return variants
}

// allVariants returns what may be wrong with a program for a format. The plainer
// explanation comes first.
func allVariants(style style) []variant {
	return slices.Concat([]variant{cutShort()}, misprints(style), swaps(), shifts(style), missedDiagonals(),
		notCleared(), wraps(), overwrites(style))
}

func misprints(style style) []variant {
	prints := func(old entry, char int) play {
		return func(b board) sheet { return b.number().replace(old, symbol(char)) }
	}
	variants := variantsOf(Mistake{"nine", "the 9 that stands for a mine is printed",
		fmt.Sprintf("Where the array holds 9, print %c.", style.mine)}, prints(mine, '9'))
	for _, char := range "*MX" {
		variants = append(variants, variantsOf(Mistake{"mine-symbol", fmt.Sprintf("%c printed for %c", char, style.mine),
			fmt.Sprintf("This task shows a mine as %c.", style.mine)}, prints(mine, int(char)))...)
	}
	for _, char := range "0." {
		id, zero := "zero-symbol", quote(rune(style.zero))
		if char == '0' {
			id = "zero-for-dot"
		}
		variants = append(variants, variantsOf(Mistake{id, quote(char) + " printed for " + zero,
			"This task shows a cell with no mine beside it as " + zero + "."}, prints(0, int(char)))...)
	}
	if style.format.Heading() != "" {
		variants = append(variants, variant{Mistake: Mistake{"header-from-zero", "headers counted from 0",
			"The first header has the number 1: print the loop's index plus one."}, play: board.number, headerShift: -1})
	}
	return variants
}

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
		variantsOf(Mistake{"swapped", name, "The row comes first and the column second, in the input and in every index."},
			append(misplaced(swap), func(b board) sheet { return b.turned().number() })...),
		variantsOf(Mistake{"swapped", name, "A board's size is given as rows, then columns."},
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
	if style.listsMines() {
		cause = fmt.Sprintf("This task counts rows and columns from %d.", style.format.Origin())
	}
	var variants []variant
	for _, step := range []mines.Cell{cell(1, 1), cell(-1, -1), cell(1, 0), cell(-1, 0), cell(0, 1), cell(0, -1)} {
		advice := "Every mine lands one cell " + direction(step) + ". " + cause
		variants = append(variants, variantsOf(Mistake{"origin", "origin off by one", advice},
			misplaced(func(c mines.Cell) mines.Cell { return plus(c, step) })...)...)
	}
	return variants
}

func direction(step mines.Cell) string {
	vertical := [...]string{"up", "", "down"}[step.Row+1]
	horizontal := [...]string{"to the left", "", "to the right"}[step.Col+1]
	if vertical != "" && horizontal != "" {
		return vertical + " and " + horizontal
	}
	return vertical + horizontal
}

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
		variants = append(variants, variantsOf(Mistake{"diagonals", "diagonals missed", advice}, func(b board) sheet {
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
