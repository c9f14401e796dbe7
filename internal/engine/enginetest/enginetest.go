// Package enginetest makes positions for the tests of the engines, and lists their
// layouts by brute force.
package enginetest

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// MustParse reads a position.
func MustParse(t testing.TB, total int, rows ...string) mines.Position {
	t.Helper()
	p, err := mines.ParsePosition(total, rows...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// LayoutsByHand returns the covered cells of p, and every layout that fits the
// total and the given clues, as a set of those cells.
func LayoutsByHand(p mines.Position, clues []mines.Cell) (covered []mines.Cell, layouts []uint64) {
	for c := range p.Size().Cells() {
		if !p.Tile(c).IsOpen() {
			covered = append(covered, c)
		}
	}
	around := make([]uint64, len(clues))
	for i, clue := range clues {
		around[i] = NeighbourSet(p.Size(), covered, clue)
	}
	for layout := range uint64(1) << len(covered) {
		fits := p.Mines() == mines.UnknownMines || bits.OnesCount64(layout) == p.Mines()
		for i := 0; fits && i < len(clues); i++ {
			fits = bits.OnesCount64(layout&around[i]) == int(p.Tile(clues[i]))
		}
		if fits {
			layouts = append(layouts, layout)
		}
	}
	return covered, layouts
}

// NeighbourSet returns the neighbours of c, as a set of the covered cells.
func NeighbourSet(size mines.Size, covered []mines.Cell, c mines.Cell) (set uint64) {
	for n := range size.Neighbours(c) {
		if i := slices.Index(covered, n); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}

// OpenCells returns the open cells, in row order.
func OpenCells(p mines.Position) []mines.Cell {
	return slices.DeleteFunc(slices.Collect(p.Size().Cells()), func(c mines.Cell) bool { return !p.Tile(c).IsOpen() })
}

// ScatteredTiles lays mines and opens safe cells, each with a chance in 100.
func ScatteredTiles(source *random.Source, size mines.Size, mined, opened int) (tiles []mines.Tile, total int) {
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

// SmallPosition returns a position with at most the given number of covered
// cells. If spoiled, it may be an impossible one or lack its total.
func SmallPosition(source *random.Source, mostCovered int, spoiled bool) mines.Position {
	for {
		size := mines.Size{Rows: 1 + source.Below(5), Cols: 1 + source.Below(7)}
		tiles, total := ScatteredTiles(source, size, 10+source.Below(40), 20+source.Below(60))
		if spoiled {
			tiles[source.Below(len(tiles))] = []mines.Tile{1, 2, 3, mines.Flagged, mines.Covered}[source.Below(5)]
			total = []int{total, total, mines.UnknownMines, source.Below(len(tiles))}[source.Below(4)]
		}
		if p, _ := mines.NewPosition(size, total, tiles); size.Area()-len(OpenCells(p)) <= mostCovered {
			return p
		}
	}
}

// Lattice returns a square of 3s, two cells apart, which is too hard to count
// unless it is small.
func Lattice(side int) []mines.Tile {
	size := mines.Size{Rows: side, Cols: side}
	tiles := slices.Repeat([]mines.Tile{mines.Covered}, size.Area())
	for c := range size.Cells() {
		if c.Row%2 == 1 && c.Col%2 == 1 {
			tiles[size.Index(c)] = 3
		}
	}
	return tiles
}

// A CorpusPosition is a position whose odds were counted elsewhere.
type CorpusPosition struct {
	ID       string
	Position []string
	Mines    int
	P        [][]*float64
}

// Parse returns the position.
func (r CorpusPosition) Parse(t testing.TB) mines.Position {
	t.Helper()
	return MustParse(t, r.Mines, r.Position...)
}

// StuckPosition returns a small position that needs a guess.
func StuckPosition(source *random.Source) mines.Position {
	for {
		p := SmallPosition(source, 11, false)
		covered, layouts := LayoutsByHand(p, OpenCells(p))
		var sometimesMined uint64
		for _, layout := range layouts {
			sometimesMined |= layout
		}
		if len(layouts) > 1 && bits.OnesCount64(sometimesMined) == len(covered) && len(OpenCells(p)) > 0 {
			return p
		}
	}
}
