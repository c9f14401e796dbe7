package check

import (
	"slices"
	"strconv"

	"github.com/mines/mines"
)

// A board is one case of an input, with its mines in the order listed.
type board struct {
	size  mines.Size
	mines []mines.Cell
}

// An entry is what a program prints for a cell: a count, a mine or a symbol.
type entry int32

const mine entry = -1

// symbol returns the entry that prints as char, whatever the format.
func symbol(char int) entry { return entry(-1 - min(char, 0x7F)) }

// A sheet is a board as a program prints it.
type sheet struct {
	size    mines.Size
	entries []entry // in row order
}

func newSheet(size mines.Size) sheet { return sheet{size, make([]entry, size.Area())} }

func (s sheet) at(c mines.Cell) *entry { return &s.entries[s.size.Index(c)] }

// replace changes every entry that equals old.
func (s sheet) replace(old, with entry) sheet {
	for i, e := range s.entries {
		if e == old {
			s.entries[i] = with
		}
	}
	return s
}

// moved returns the sheet with each entry where move puts it, and 0 elsewhere.
func (s sheet) moved(move func(mines.Cell) mines.Cell) sheet {
	out := newSheet(s.size)
	for i, e := range s.entries {
		if c := move(s.size.Cell(i)); s.size.Contains(c) {
			*out.at(c) = e
		}
	}
	return out
}

// steps returns the way from a cell to each of its neighbours.
func steps() [8]mines.Cell {
	return [...]mines.Cell{cell(-1, -1), cell(-1, 0), cell(-1, 1), cell(0, -1), cell(0, 1), cell(1, -1), cell(1, 0), cell(1, 1)}
}

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }

func plus(a, b mines.Cell) mines.Cell { return cell(a.Row+b.Row, a.Col+b.Col) }

// A reach says which cell a mine adds to, one step away. A cell off the board
// stands for none.
type reach func(from, step mines.Cell) mines.Cell

func nowhere() mines.Cell { return cell(-2, -2) }

// number counts as a right program does. A mine that is just off the board is
// not shown, but its neighbours count it.
func (b board) number() sheet { return b.numberWith(plus) }

func (b board) numberWith(reach reach) sheet {
	s := newSheet(b.size)
	for _, m := range b.mines {
		if b.size.Contains(m) {
			*s.at(m) = mine
		}
	}
	for _, m := range b.mines {
		for _, step := range steps() {
			if c := reach(m, step); b.size.Contains(c) && *s.at(c) != mine {
				*s.at(c)++
			}
		}
	}
	return s
}

// moved returns a board of the given size with each mine where move puts it.
// Mines that land on one cell become one.
func (b board) moved(size mines.Size, move func(mines.Cell) mines.Cell) board {
	out := board{size, make([]mines.Cell, 0, len(b.mines))}
	taken := make([]bool, size.Area())
	for _, m := range b.mines {
		m = move(m)
		if size.Contains(m) {
			if taken[size.Index(m)] {
				continue
			}
			taken[size.Index(m)] = true
		}
		out.mines = append(out.mines, m)
	}
	return out
}

// turned returns the board with its rows as columns.
func (b board) turned() board { return b.moved(turn(b.size), swap) }

func turn(size mines.Size) mines.Size { return mines.Size{Rows: size.Cols, Cols: size.Rows} }
func swap(c mines.Cell) mines.Cell    { return cell(c.Col, c.Row) }

// inRowOrder returns the board with its mines sorted.
func (b board) inRowOrder() board {
	byPlace := func(x, y mines.Cell) int { return b.size.Index(x) - b.size.Index(y) }
	return board{b.size, slices.SortedFunc(slices.Values(b.mines), byPlace)}
}

// appendTo appends the sheet's rows. A judge.Writer cannot: it prints only right counts.
func (s sheet) appendTo(text []byte, style style) []byte {
	for row := range slices.Chunk(s.entries, s.size.Cols) {
		for col, e := range row {
			if col > 0 && style.spaced() {
				text = append(text, ' ')
			}
			text = e.appendTo(text, style)
		}
		text = append(text, '\n')
	}
	if style.blankAfterLast() {
		text = append(text, '\n')
	}
	return text
}

// appendTo appends the entry as it is printed.
func (e entry) appendTo(line []byte, style style) []byte {
	switch {
	case e == mine:
		return append(line, style.mine)
	case e == 0:
		return append(line, style.zero)
	case e < 0:
		return append(line, byte(-1-e))
	case e < 10:
		return append(line, '0'+byte(e))
	}
	return strconv.AppendInt(line, int64(e), 10)
}
