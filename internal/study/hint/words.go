package hint

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// Move returns a choice as the end of a sentence: its cell, risk and reason.
func Move(choice solve.Choice) string {
	s := choice.Cell.String()
	if choice.Risk > 0 { // and so not NaN
		s += fmt.Sprintf(", where the chance of a mine is %s", Percent(choice.Risk))
	}
	s += fmt.Sprintf(": %v", choice.Reason)
	if choice.Reason == solve.Endgame {
		s += fmt.Sprintf(" (%s)", Percent(choice.WinChance))
	}
	return s + "."
}

// doubtText says how the two boards of [solve.TwoLayouts] differ.
func doubtText(safe, mined mines.Board) string {
	name := func(cells []mines.Cell) string {
		if len(cells) == 1 {
			return "a mine at " + someCells(cells)
		}
		return "mines at " + someCells(cells)
	}
	one, other := minesOnlyIn(mined, safe), minesOnlyIn(safe, mined)
	if len(other) == 0 {
		return fmt.Sprintf("All that you can see fits both with and without %s.", name(one))
	}
	return fmt.Sprintf("All that you can see fits %s, and fits just as well %s instead.", name(one), name(other))
}

func minesOnlyIn(b, other mines.Board) []mines.Cell {
	return slices.DeleteFunc(b.Mines(), other.IsMine)
}

func inRowOrder(size mines.Size, cells []mines.Cell) []mines.Cell {
	slices.SortFunc(cells, func(a, b mines.Cell) int { return cmp.Compare(size.Index(a), size.Index(b)) })
	return slices.Compact(cells)
}

// mostNamed is the most cells that a sentence of a hint names.
const mostNamed = 8

func someCells(cells []mines.Cell) string { return text.List(cells, "and", mostNamed) }

// clueNames returns clues as in "the 1 at (0,1) and the 2 at (0,2)".
func clueNames(p mines.Position, clues []mines.Cell) string {
	const mostByCount = 4
	if len(clues) > mostByCount {
		return "the numbers at " + someCells(clues)
	}
	names := make([]string, len(clues))
	for i, c := range clues {
		names[i] = fmt.Sprintf("the %d at %v", p.Tile(c), c)
	}
	return text.List(names, "and", mostNamed)
}
