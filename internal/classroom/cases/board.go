package cases

import "github.com/mines/mines"

// A Board is one board of an input, with its mines in the order listed.
type Board struct {
	Size  mines.Size
	Mines []mines.Cell
}

// Moved returns a board of the given size with each mine where move puts it.
// Mines that land on one cell become one.
func (b Board) Moved(size mines.Size, move func(mines.Cell) mines.Cell) Board {
	out := Board{size, make([]mines.Cell, 0, len(b.Mines))}
	taken := make([]bool, size.Area())
	for _, m := range b.Mines {
		m = move(m)
		if size.Contains(m) {
			if taken[size.Index(m)] {
				continue
			}
			taken[size.Index(m)] = true
		}
		out.Mines = append(out.Mines, m)
	}
	return out
}

// Turned returns the board with its rows as columns.
func (b Board) Turned() Board {
	return b.Moved(mines.Size{Rows: b.Size.Cols, Cols: b.Size.Rows}, func(c mines.Cell) mines.Cell { return cell(c.Col, c.Row) })
}

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }
