package formats

import (
	"fmt"
	"strings"

	"github.com/mines/mines"
)

// mineHeader reads COLSxROWSxMINES, the first line of a .mine file.
func mineHeader(line string) (level mines.Level, ok bool) {
	_, err := fmt.Sscanf(strings.ToLower(line)+"\n", "%dx%dx%d\n", &level.Size.Cols, &level.Size.Rows, &level.Mines)
	return level, err == nil
}

// readMine reads JSMinesweeper's .mine. It shows what a player sees, and so
// holds a board only where every mine is marked or every safe cell is open.
func readMine(s string) (Puzzle, error) {
	header, s, _ := strings.Cut(strings.TrimSpace(s), "\n")
	level, ok := mineHeader(strings.TrimSpace(header))
	if !ok {
		return Puzzle{}, fmt.Errorf("found %.40q, expected COLSxROWSxMINES to start a .mine file", header)
	}
	rows := strings.Fields(strings.NewReplacer("?", "F", "M", "F", "O", "F").Replace(strings.ToUpper(s)))
	view, err := mines.ParsePosition(mines.UnknownMines, rows...)
	if err != nil {
		return Puzzle{}, err
	}
	if view.Size() != level.Size {
		return Puzzle{}, fmt.Errorf("found a %v board, expected %v as the first line says", view.Size(), level.Size)
	}
	var marked, closed []mines.Cell
	for c := range level.Size.Cells() {
		if view.Tile(c) == mines.Flagged {
			marked = append(marked, c)
		}
		if !view.Tile(c).IsOpen() {
			closed = append(closed, c)
		}
	}
	if len(closed) == level.Mines {
		marked = closed
	}
	if len(marked) != level.Mines {
		return Puzzle{}, fmt.Errorf("this is a position, not a board: it marks %d of %d mines ('mines solve' reads it)", len(marked), level.Mines)
	}
	p, err := newPuzzle(level.Size, marked, nil)
	if err != nil {
		return Puzzle{}, err
	}
	for c := range level.Size.Cells() {
		if tile := view.Tile(c); tile.IsOpen() && int(tile) != p.Board.Adjacent(c) {
			return Puzzle{}, fmt.Errorf("the marks are not the mines: %v shows %d but touches %d", c, tile, p.Board.Adjacent(c))
		}
	}
	return p, nil
}
