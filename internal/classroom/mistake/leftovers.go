package mistake

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
)

// leftovers describes a program whose arrays live from one case to the next.
type leftovers struct {
	mines      keptMines
	counts     bool // the counts are kept
	source     countSource
	underMines bool // a mine's cell is counted too, which shows once the mine is gone
	pastEdges  bool // so are the cells just off the board, which a larger one shows
	flat       bool // a cell's index is row*cols+col, so it moves when the size changes
	overflow   overflow
}

// needsSizes reports whether, on boards of one size, the program would do just
// what a plainer one does.
func (l *leftovers) needsSizes() bool {
	return l != nil && (l.flat || l.pastEdges || l.source == minesInArray)
}

type keptMines int

const (
	noMines          keptMines = iota
	allMines                   // never cleared
	minesOutside               // cleared, or read over, only within the new size
	minesOutsideText           // the same, and the NUL that ends each row clears a cell
)

// A countSource says which mines add to the counts.
type countSource int

const (
	minesOnBoard countSource = iota
	minesInArray             // also those just off the board
	listedMines
	newMines // those listed and not yet in the array
)

// An overflow says how a count above 8 is printed.
type overflow int

const (
	asNumber overflow = iota
	asChar            // '0' + count
	asMine
)

func notCleared() []Model {
	const name = "the board not cleared between cases"
	var models []Model
	add := func(l leftovers, advice string) {
		models = append(models, Model{Mistake: newMistake("not-cleared", name, advice), leftovers: &l})
	}
	const cure = " from an earlier case. Clear the whole array before each one."
	for _, source := range []countSource{minesOnBoard, minesInArray, listedMines} {
		add(leftovers{mines: allMines, source: source}, "Mines are left over"+cure)
		add(leftovers{mines: allMines, source: source, flat: true}, "Mines are left over"+cure)
	}
	for _, kept := range []keptMines{minesOutside, minesOutsideText} {
		add(leftovers{mines: kept, source: minesInArray}, "Just off the board, mines are left over"+cure)
	}
	for _, l := range keptCounts() {
		l.source = listedMines
		add(l, "Counts are left over"+cure)
		l.mines = allMines
		for _, l.source = range []countSource{listedMines, newMines, minesOnBoard, minesInArray} {
			add(l, "Mines and counts are left over"+cure)
		}
	}
	return models
}

func keptCounts() (all []leftovers) {
	for _, overflow := range []overflow{asNumber, asChar, asMine} {
		for _, underMines := range []bool{false, true} {
			for _, l := range []leftovers{{}, {pastEdges: true}, {flat: true}} {
				l.counts, l.overflow, l.underMines = true, overflow, underMines
				all = append(all, l)
			}
		}
	}
	return all
}

// arrays are those of a program with leftovers.
type arrays struct {
	leftovers
	stride int
	size   mines.Size // of the current board
	isMine []bool
	count  []entry
}

// start returns the program, with arrays for boards up to the given size.
func (l leftovers) start(largest mines.Size) program {
	cells := (largest.Rows + 2) * (largest.Cols + 2)
	m := &arrays{leftovers: l, stride: largest.Cols + 2, isMine: make([]bool, cells), count: make([]entry, cells)}
	return m.print
}

func (m *arrays) index(c mines.Cell) int {
	if m.flat {
		return m.size.Index(c)
	}
	return (c.Row+1)*m.stride + c.Col + 1
}

func (m *arrays) print(b cases.Board) printout {
	m.size = b.Size
	m.forget()
	for _, from := range m.lay(b) {
		for _, step := range steps() {
			c := plus(from, step)
			if counted := b.Size.Contains(c) || m.pastEdges && b.Size.Contains(from); !counted {
				continue
			}
			if i := m.index(c); m.underMines || !m.isMine[i] {
				m.count[i]++
			}
		}
	}
	s := newPrintout(b.Size)
	for i := range s.entries {
		s.entries[i] = m.entry(m.index(b.Size.Cell(i)))
	}
	if m.mines == noMines {
		for _, c := range b.Mines {
			m.isMine[m.index(c)] = false
		}
	}
	return s
}

// forget does what clearing the program does before a case.
func (m *arrays) forget() {
	for row := range m.size.Rows {
		start := m.index(cell(row, 0))
		end := start + m.size.Cols
		if !m.counts {
			clear(m.count[start:end])
		}
		switch m.mines {
		case minesOutside:
			clear(m.isMine[start:end])
		case minesOutsideText:
			clear(m.isMine[start : end+1])
		}
	}
}

// lay stores a board's mines, and returns those that add to the counts.
func (m *arrays) lay(b cases.Board) (counted []mines.Cell) {
	for _, c := range b.Mines {
		if m.source == listedMines || m.source == newMines && !m.isMine[m.index(c)] {
			counted = append(counted, c)
		}
		m.isMine[m.index(c)] = true
	}
	if m.source == listedMines || m.source == newMines {
		return counted
	}
	rows, cols := b.Size.Rows, b.Size.Cols
	if m.source == minesInArray && !m.flat {
		rows, cols = rows+1, cols+1
	}
	for row := range rows {
		for col := range cols {
			if m.isMine[m.index(cell(row, col))] {
				counted = append(counted, cell(row, col))
			}
		}
	}
	return counted
}

func (m *arrays) entry(i int) entry {
	switch n := m.count[i]; {
	case m.isMine[i], n > 8 && m.overflow == asMine:
		return mine
	case n > 8 && m.overflow == asChar:
		return symbol('0' + int(n))
	default:
		return n
	}
}
