package api

import (
	"fmt"

	"github.com/mines/mines"
)

// checkSize refuses a board that is too large for a page.
func checkSize(size mines.Size) error {
	if size.Rows > maxSide || size.Cols > maxSide {
		return fmt.Errorf("%v is too large for the browser, whose limit is %dx%d", size, maxSide, maxSide)
	}
	return nil
}

// tileChars has the character of each [mines.Tile] in a reply.
const tileChars = "012345678#F?*XW"

// draw returns a board's tiles, a string for each row.
func draw(size mines.Size, tile func(mines.Cell) mines.Tile) []string {
	rows, row := make([]string, size.Rows), make([]byte, size.Cols)
	for r := range rows {
		for c := range row {
			row[c] = tileChars[tile(mines.Cell{Row: r, Col: c})]
		}
		rows[r] = string(row)
	}
	return rows
}
