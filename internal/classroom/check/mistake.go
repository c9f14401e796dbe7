package check

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
)

// A mistake is a usual fault of students' programs.
type mistake struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Advice string `json:"advice"`
}

// A play prints boards, one after another, as a faulty program would.
type play func(board) sheet

// A variant is one of the ways in which programs make a mistake.
type variant struct {
	mistake
	play        play      // for a program that treats each board by itself
	leftovers   leftovers // otherwise
	headerShift int       // added to the number in each header
}

func variantsOf(m mistake, plays ...play) []variant {
	variants := make([]variant, len(plays))
	for i, play := range plays {
		variants[i] = variant{mistake: m, play: play}
	}
	return variants
}

// allVariants returns what may be wrong with a program for a format. The plainer
// explanation comes first.
func allVariants(style style) []variant {
	return slices.Concat([]variant{cutShort()}, misprints(style), swaps(), shifts(style), missedDiagonals(),
		notCleared(), wraps(), overwrites(style), shortLoops())
}

// cutShort needs no playing out: the comparison shows that all the rest is right.
func cutShort() variant {
	return variant{mistake: mistake{"cut-short", "output cut short",
		"Look for a loop that stops too soon, an early exit, or output that is never flushed."}}
}

func misprints(style style) []variant {
	prints := func(old entry, char int) play {
		return func(b board) sheet { return b.number().replace(old, symbol(char)) }
	}
	variants := variantsOf(mistake{"nine", "the 9 that stands for a mine is printed",
		fmt.Sprintf("Where the array holds 9, print %c.", style.mine)}, prints(mine, '9'))
	for _, char := range "*MX" {
		variants = append(variants, variantsOf(mistake{"mine-symbol", fmt.Sprintf("%c printed for %c", char, style.mine),
			fmt.Sprintf("This task shows a mine as %c.", style.mine)}, prints(mine, int(char)))...)
	}
	for _, char := range "0." {
		id, zero := "zero-symbol", quote(rune(style.zero))
		if char == '0' {
			id = "zero-for-dot"
		}
		variants = append(variants, variantsOf(mistake{id, quote(char) + " printed for " + zero,
			"This task shows a cell with no mine beside it as " + zero + "."}, prints(0, int(char)))...)
	}
	if style.format.Heading() != "" {
		variants = append(variants, variant{mistake: mistake{"header-from-zero", "headers counted from 0",
			"The first header has the number 1: print the loop's index plus one."}, play: board.number, headerShift: -1})
	}
	return variants
}

// offByOne returns the ways to be one out, on both axes or on one.
func offByOne() []mines.Cell {
	return []mines.Cell{cell(1, 1), cell(-1, -1), cell(1, 0), cell(-1, 0), cell(0, 1), cell(0, -1)}
}

func direction(step mines.Cell) string {
	vertical := [...]string{"up", "", "down"}[step.Row+1]
	horizontal := [...]string{"to the left", "", "to the right"}[step.Col+1]
	if vertical != "" && horizontal != "" {
		return vertical + " and " + horizontal
	}
	return vertical + horizontal
}
