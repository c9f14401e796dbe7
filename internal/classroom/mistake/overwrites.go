package mistake

import (
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/compare"
)

func overwrites(style compare.Style) []Model {
	programs := []program{countEveryCell(0), countEveryCell(1), countInPlace(false), countInPlace(true)}
	// What a mine turns into once n has been added to it, by the value that marks it.
	for _, spoilt := range []func(n int) entry{
		func(n int) entry { return entry(n) },
		func(n int) entry { return entry(n - 1) },
		func(n int) entry { return entry(n + 9) },
		func(n int) entry { return symbol(n + '9') },
		func(n int) entry { return symbol(n + int(style.Mine)) },
	} {
		for _, order := range []addingOrder{afterAllAreLaid, asEachIsLaid, whileScanning} {
			programs = append(programs, addToMines(order, spoilt))
		}
	}
	overwritten := newMistake("overwritten", "a mine overwritten by a count",
		"Leave a cell alone if it holds a mine: test for that before storing or adding to a count.")
	var models []Model
	for _, program := range programs {
		models = append(models, Model{Mistake: overwritten, count: program})
	}
	return models
}

// minesRound returns how many of a cell's neighbours are mines.
func (s printout) minesRound(c mines.Cell) (n entry) {
	for next := range s.size.Neighbours(c) {
		if *s.at(next) == mine {
			n++
		}
	}
	return n
}

// countEveryCell prints a count for the mines too, which may include the mine itself.
func countEveryCell(itself entry) program {
	return func(b cases.Board) printout {
		right := number(b)
		s := printout{b.Size, slices.Clone(right.entries)}
		for _, m := range b.Mines {
			*s.at(m) = right.minesRound(m) + itself
		}
		return s
	}
}

// countInPlace writes each count into the array that it is still reading.
func countInPlace(unlessZero bool) program {
	return func(b cases.Board) printout {
		s := number(b)
		for i, old := range s.entries {
			if n := s.minesRound(b.Size.Cell(i)); n > 0 || old != mine || !unlessZero {
				s.entries[i] = n
			}
		}
		return s
	}
}

// An addingOrder says when a mine adds one to its neighbours.
type addingOrder int

const (
	afterAllAreLaid addingOrder = iota
	asEachIsLaid                // so only later mines spoil it
	whileScanning               // so one that is spoilt before its turn adds nothing
)

// addToMines adds one to every neighbour of a mine, be it a mine or not.
func addToMines(order addingOrder, spoilt func(n int) entry) program {
	return func(b cases.Board) printout {
		list := b.Mines
		if order == whileScanning {
			list = slices.SortedFunc(slices.Values(list), func(x, y mines.Cell) int { return b.Size.Index(x) - b.Size.Index(y) })
		}
		s := newPrintout(b.Size)
		for _, m := range list {
			if order == asEachIsLaid {
				*s.at(m) = 0
			} else if order == whileScanning && *s.at(m) > 0 {
				continue
			}
			for c := range b.Size.Neighbours(m) {
				*s.at(c)++
			}
		}
		for _, m := range list {
			if added := *s.at(m); added > 0 {
				*s.at(m) = spoilt(int(added))
			} else {
				*s.at(m) = mine
			}
		}
		return s
	}
}
