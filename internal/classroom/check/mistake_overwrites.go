package check

import (
	"slices"

	"github.com/mines/mines"
)

func overwrites(style style) []variant {
	plays := []play{countEveryCell(0), countEveryCell(1), countInPlace(false), countInPlace(true)}
	// What a mine turns into once n has been added to it, by the value that marks it.
	for _, spoilt := range []func(n int) entry{
		func(n int) entry { return entry(n) },
		func(n int) entry { return entry(n - 1) },
		func(n int) entry { return entry(n + 9) },
		func(n int) entry { return symbol(n + '9') },
		func(n int) entry { return symbol(n + int(style.mine)) },
	} {
		for _, order := range []addingOrder{afterAllAreLaid, asEachIsLaid, whileScanning} {
			plays = append(plays, addToMines(order, spoilt))
		}
	}
	return variantsOf(mistake{"overwritten", "a mine overwritten by a count",
		"Leave a cell alone if it holds a mine: test for that before storing or adding to a count."}, plays...)
}

// minesRound returns how many of a cell's neighbours are mines.
func (s sheet) minesRound(c mines.Cell) (n entry) {
	for next := range s.size.Neighbours(c) {
		if *s.at(next) == mine {
			n++
		}
	}
	return n
}

// countEveryCell prints a count for the mines too, which may include the mine itself.
func countEveryCell(itself entry) play {
	return func(b board) sheet {
		right := b.number()
		s := sheet{b.size, slices.Clone(right.entries)}
		for _, m := range b.mines {
			*s.at(m) = right.minesRound(m) + itself
		}
		return s
	}
}

// countInPlace writes each count into the array that it is still reading.
func countInPlace(unlessZero bool) play {
	return func(b board) sheet {
		s := b.number()
		for i, old := range s.entries {
			if n := s.minesRound(b.size.Cell(i)); n > 0 || old != mine || !unlessZero {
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
func addToMines(order addingOrder, spoilt func(n int) entry) play {
	return func(b board) sheet {
		list := b.mines
		if order == whileScanning {
			list = b.inRowOrder().mines
		}
		s := newSheet(b.size)
		for _, m := range list {
			if order == asEachIsLaid {
				*s.at(m) = 0
			} else if order == whileScanning && *s.at(m) > 0 {
				continue
			}
			for c := range b.size.Neighbours(m) {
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
