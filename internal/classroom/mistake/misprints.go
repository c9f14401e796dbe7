package mistake

import (
	"fmt"
	"strconv"

	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/compare"
)

func misprints(style compare.Style) []Model {
	prints := func(old entry, char int) program {
		return func(b cases.Board) printout { return number(b).replace(old, symbol(char)) }
	}
	models := modelsOf(newMistake("nine", "the 9 that stands for a mine is printed",
		fmt.Sprintf("Where the array holds 9, print %c.", style.Mine)), prints(mine, '9'))
	for _, char := range "*MX" {
		models = append(models, modelsOf(newMistake("mine-symbol", fmt.Sprintf("%c printed for %c", char, style.Mine),
			fmt.Sprintf("This task shows a mine as %c.", style.Mine)), prints(mine, int(char)))...)
	}
	for _, char := range "0." {
		id, zero := "zero-symbol", nameSymbol(rune(style.Zero))
		if char == '0' {
			id = "zero-for-dot"
		}
		models = append(models, modelsOf(newMistake(id, nameSymbol(char)+" printed for "+zero,
			"This task shows a cell with no mine beside it as "+zero+"."), prints(0, int(char)))...)
	}
	if style.Format.Heading() != "" {
		models = append(models, Model{Mistake: newMistake("header-from-zero", "headers counted from 0",
			"The first header has the number 1: print the loop's index plus one."), program: number, headerShift: -1})
	}
	return models
}

func nameSymbol(char rune) string {
	if char == ' ' {
		return "a space"
	}
	return strconv.Quote(string(char))
}
