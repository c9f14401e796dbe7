package check

import (
	"slices"

	"github.com/mines/mines"
)

// A board is one case of an input, with its mines in the order listed.
type board struct {
	size  mines.Size
	mines []mines.Cell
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
