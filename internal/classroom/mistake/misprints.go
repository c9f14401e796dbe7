package mistake

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mines/mines/internal/classroom/compare"
)

func misprints(style compare.Style) (models []Model) {
	add := func(m Mistake, right entry, printed rune) {
		models = append(models, Model{Mistake: m, misprint: func(p printout) printout { return p.replace(right, symbol(int(printed))) }})
	}
	add(newMistake("nine", "the 9 that stands for a mine is printed", fmt.Sprintf("Where the array holds 9, print %c.", style.Mine)), mine, '9')
	for _, char := range strings.ReplaceAll("*MX", string(style.Mine), "") {
		add(newMistake("mine-symbol", fmt.Sprintf("%c printed for %c", char, style.Mine),
			fmt.Sprintf("This task shows a mine as %c.", style.Mine)), mine, char)
	}
	for _, char := range strings.ReplaceAll("0.", string(style.Zero), "") {
		id, zero := "zero-symbol", nameSymbol(rune(style.Zero))
		if char == '0' {
			id = "zero-for-dot"
		}
		add(newMistake(id, nameSymbol(char)+" printed for "+zero, "This task shows a cell with no mine beside it as "+zero+"."), 0, char)
	}
	if style.Format.Heading() != "" {
		models = append(models, Model{Mistake: newMistake("header-from-zero", "headers counted from 0",
			"The first header has the number 1: print the loop's index plus one."), headerShift: -1})
	}
	return models
}

func nameSymbol(char rune) string {
	if char == ' ' {
		return "a space"
	}
	return strconv.Quote(string(char))
}
