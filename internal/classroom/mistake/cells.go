package mistake

import "github.com/mines/mines"

// steps returns the way from a cell to each of its neighbours.
func steps() [8]mines.Cell {
	return [...]mines.Cell{cell(-1, -1), cell(-1, 0), cell(-1, 1), cell(0, -1), cell(0, 1), cell(1, -1), cell(1, 0), cell(1, 1)}
}

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }

func plus(a, b mines.Cell) mines.Cell { return cell(a.Row+b.Row, a.Col+b.Col) }

// nowhere is off the board, and next to no cell on it.
func nowhere() mines.Cell { return cell(-2, -2) }

func turn(size mines.Size) mines.Size { return mines.Size{Rows: size.Cols, Cols: size.Rows} }
func swap(c mines.Cell) mines.Cell    { return cell(c.Col, c.Row) }

// offByOne returns the ways to be one out, on both axes or on one.
func offByOne() []mines.Cell {
	return []mines.Cell{cell(1, 1), cell(-1, -1), cell(1, 0), cell(-1, 0), cell(0, 1), cell(0, -1)}
}

func direction(step mines.Cell) string {
	vertical := [...]string{"up", "", "down"}[step.Row+1]
	horizontal := [...]string{"to the left", "", "to the right"}[step.Col+1]
	if vertical != "" && horizontal != "" {
		return vertical + " and " + horizontal
	}
	return vertical + horizontal
}
