package mistake

import (
	"cmp"
	"iter"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
)

// A Model is a program that makes a mistake in one particular way. It is a right
// program with some of its stages changed; the stages that are nil are right.
type Model struct {
	Mistake
	place       placement
	skip        skip
	target      target
	count       program    // in place of skip and target
	leftovers   *leftovers // in place of all these, for a program that remembers earlier boards
	misprint    misprint
	headerShift int // added to the number in each header

	parts []Model // the two that it is made of, if it makes two mistakes
}

// The stages of a program.
type (
	// A placement stores the mines. One that is just off the board is not shown,
	// but its neighbours count it.
	placement func(cases.Board) cases.Board
	// A skip says that a mine is not counted by the cell that is a step away.
	skip func(size mines.Size, from, step mines.Cell) bool
	// A target says which cell counts a mine in place of the one that is a step away.
	target func(size mines.Size, from, step mines.Cell) mines.Cell
	// A program numbers boards, one after another.
	program func(cases.Board) printout
	// A misprint spoils a numbered board as it is printed.
	misprint func(printout) printout
)

// start returns the model's program, for boards up to the given size.
func (m Model) start(largest mines.Size) program {
	count := m.count
	if m.leftovers != nil {
		count = m.leftovers.start(largest)
	}
	return func(b cases.Board) (p printout) {
		if m.place != nil {
			if b = m.place(b); count != nil { // those programs have no room round the board
				b.Mines = slices.DeleteFunc(slices.Clone(b.Mines), func(c mines.Cell) bool { return !b.Size.Contains(c) })
			}
		}
		if count != nil {
			p = count(b)
		} else {
			p = m.number(b)
		}
		if m.misprint != nil {
			p = m.misprint(p)
		}
		return p
	}
}

// number counts as a right program does.
func number(b cases.Board) printout { return Model{}.number(b) }

func (m Model) number(b cases.Board) printout {
	p := newPrintout(b.Size)
	for _, from := range b.Mines {
		if b.Size.Contains(from) {
			*p.at(from) = mine
		}
	}
	for _, from := range b.Mines {
		for _, step := range steps() {
			c := plus(from, step)
			if m.target != nil && b.Size.Contains(from) {
				c = m.target(b.Size, from, step)
			}
			if b.Size.Contains(c) && *p.at(c) != mine && (m.skip == nil || !m.skip(b.Size, from, step)) {
				*p.at(c)++
			}
		}
	}
	return p
}

// mistakes returns the one or two mistakes that the model makes.
func (m Model) mistakes() []Mistake {
	if m.parts == nil {
		return []Mistake{m.Mistake}
	}
	second := m.parts[1].Mistake
	second.Also = true
	return []Mistake{m.parts[0].Mistake, second}
}

// pairs yields the programs that make two different mistakes of the models.
func pairs(models []Model) iter.Seq[Model] {
	return func(yield func(Model) bool) {
		for i, a := range models {
			for _, b := range models[i+1:] {
				if a.goesWith(b) && b.goesWith(a) && !yield(a.with(b)) {
					return
				}
			}
		}
	}
}

func (m Model) goesWith(other Model) bool {
	counts := other.skip != nil || other.target != nil || other.count != nil || other.leftovers != nil
	switch {
	case m.ID == other.ID || m.IsCutShort():
		return false
	case m.leftovers != nil:
		return !counts && other.place == nil
	case m.count != nil:
		return !counts
	}
	return m.place == nil || other.place == nil
}

func (m Model) with(other Model) Model {
	both := m
	both.parts, both.headerShift = []Model{m, other}, m.headerShift+other.headerShift
	both.leftovers = cmp.Or(m.leftovers, other.leftovers)
	if other.place != nil {
		both.place = other.place
	}
	if other.target != nil {
		both.target = other.target
	}
	if other.count != nil {
		both.count = other.count
	}
	if other.skip != nil {
		both.skip = func(size mines.Size, from, step mines.Cell) bool {
			return m.skip != nil && m.skip(size, from, step) || other.skip(size, from, step)
		}
	}
	if other.misprint != nil {
		both.misprint = func(p printout) printout {
			if p = other.misprint(p); m.misprint != nil {
				p = m.misprint(p)
			}
			return p
		}
	}
	return both
}
