package hint

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
	"github.com/mines/mines/solve"
)

// Move returns a choice as the end of a sentence: its cell, risk and reason.
func Move(choice solve.Choice) phrase.Phrase {
	s := ""
	if choice.Risk > 0 { // and so not NaN
		s += fmt.Sprintf(", where the chance of a mine is %s", Percent(choice.Risk))
	}
	s += fmt.Sprintf(": %v", choice.Reason)
	if choice.Reason == solve.Endgame {
		s += fmt.Sprintf(" (%s)", Percent(choice.WinChance))
	}
	return phrase.Format("%v%v.", choice.Cell, s)
}

// doubtText says how the two boards of [solve.TwoLayouts] differ.
func doubtText(safe, mined mines.Board) phrase.Phrase {
	one, other := minesOnlyIn(mined, safe), minesOnlyIn(safe, mined)
	if len(other) == 0 {
		return phrase.Format("All that you can see fits both with and without %v.", minesAt(one))
	}
	return phrase.Format("All that you can see fits %v, and also %v instead.", minesAt(one), minesAt(other))
}

func minesAt(cells []mines.Cell) phrase.Phrase {
	return phrase.Format(text.Plural(len(cells), "a mine at %v", "mines at %v"), someCells(cells))
}

func minesOnlyIn(b, other mines.Board) []mines.Cell {
	return slices.DeleteFunc(b.Mines(), other.IsMine)
}

// mostNamed is the most cells that a sentence of a hint names.
const mostNamed = 8

func someCells(cells []mines.Cell) phrase.Phrase { return phrase.List(cells, "and", mostNamed) }

// clueNames returns clues as in "the 1 at (0,1) and the 2 at (0,2)".
func clueNames(p mines.Position, clues []mines.Cell) phrase.Phrase {
	const mostByCount = 4
	if len(clues) > mostByCount {
		return phrase.Format("the numbers at %v", someCells(clues))
	}
	names := make([]phrase.Phrase, len(clues))
	for i, c := range clues {
		names[i] = phrase.Format("the %v at %v", int(p.Tile(c)), c)
	}
	return phrase.List(names, "and", mostNamed)
}
