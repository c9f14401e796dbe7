package prove_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

func openCells(p mines.Position) []mines.Cell {
	return slices.DeleteFunc(slices.Collect(p.Size().Cells()), func(c mines.Cell) bool { return !p.Tile(c).IsOpen() })
}

// scatteredTiles lays mines and opens safe cells, each with a chance in 100.
func scatteredTiles(source *random.Source, size mines.Size, mined, opened int) (tiles []mines.Tile, total int) {
	var cells []mines.Cell
	for c := range size.Cells() {
		if source.Below(100) < mined {
			cells = append(cells, c)
		}
	}
	board, _ := mines.NewBoard(size, cells)
	for c := range size.Cells() {
		if !board.IsMine(c) && source.Below(100) < opened {
			tiles = append(tiles, mines.Tile(board.Adjacent(c)))
		} else {
			tiles = append(tiles, mines.Covered)
		}
	}
	return tiles, len(cells)
}

// smallPosition returns a position with at most the given number of covered
// cells. If spoiled, it may be an impossible one or lack its total.
func smallPosition(source *random.Source, mostCovered int, spoiled bool) mines.Position {
	for {
		size := mines.Size{Rows: 1 + source.Below(5), Cols: 1 + source.Below(7)}
		tiles, total := scatteredTiles(source, size, 10+source.Below(40), 20+source.Below(60))
		if spoiled {
			tiles[source.Below(len(tiles))] = []mines.Tile{1, 2, 3, mines.Flagged, mines.Covered}[source.Below(5)]
			total = []int{total, total, mines.UnknownMines, source.Below(len(tiles))}[source.Below(4)]
		}
		if p, _ := mines.NewPosition(size, total, tiles); size.Area()-len(openCells(p)) <= mostCovered {
			return p
		}
	}
}

type corpusPosition struct {
	Position []string
	Mines    int
}

func (r corpusPosition) parse(t testing.TB) mines.Position {
	t.Helper()
	return slashPosition(t, r.Mines, strings.Join(r.Position, "/"))
}
