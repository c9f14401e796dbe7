package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// A ContradictionError says that no layout of mines fits a position.
type ContradictionError struct {
	// Clues are open cells whose counts cannot all be right, in row order. Unless
	// there are hundreds, each is needed for the clash. There are none if the
	// counts agree with each other but not with the mine total.
	Clues []mines.Cell

	total, fewest, most int
}

// Error names the clues that clash, or says how the mine total is wrong.
func (e *ContradictionError) Error() string { return "impossible position: " + e.cause() }

func (e *ContradictionError) cause() string {
	const mostNamed = 12
	switch n := len(e.Clues); {
	case n == 1:
		return fmt.Sprintf("the clue at %v counts more mines than it has covered neighbours", e.Clues[0])
	case n == 2:
		return fmt.Sprintf("the clues at %v and %v cannot both be right", e.Clues[0], e.Clues[1])
	case n > 2:
		return fmt.Sprintf("the clues at %s cannot all be right", text.List(e.Clues, "and", mostNamed))
	case e.total < e.fewest:
		return fmt.Sprintf("the mine total is %d, but the clues need at least %d", e.total, e.fewest)
	case e.total > e.most:
		return fmt.Sprintf("the mine total is %d, but the clues leave room for at most %d", e.total, e.most)
	}
	return fmt.Sprintf("the mine total is %d, but no layout that fits the clues has exactly that many", e.total)
}

// clashingClues returns few clues of p that cannot all be right. It looks ever
// farther from near until it has some, then drops those that are not needed.
func clashingClues(ctx context.Context, p mines.Position, near mines.Cell) []mines.Cell {
	const mostWork = 20_000_000
	test := clashTest{position: p}
	var clues []mines.Cell
	for reach := 0; ; reach = 2*reach + 1 {
		clues = clues[:0]
		corner, size := windowAround(p.Size(), []mines.Cell{near}, reach)
		for c := range size.Cells() {
			if c = (mines.Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col}); p.Tile(c).IsOpen() {
				clues = append(clues, c)
			}
		}
		if size == p.Size() || ctx.Err() != nil || test.clash(ctx, clues) {
			break
		}
	}
	for chunk := len(clues); chunk > 1; {
		chunk = (chunk + 1) / 2
		for i := 0; i < len(clues) && test.cells+test.sweeper.work < mostWork && ctx.Err() == nil; {
			others := slices.Concat(clues[:i], clues[min(i+chunk, len(clues)):])
			if len(others) > 0 && test.clash(ctx, others) {
				clues = others
			} else {
				i += chunk
			}
		}
	}
	return clues
}

// A clashTest analyses a position with only some of its clues.
type clashTest struct {
	analysis
	position mines.Position
	tiles    []mines.Tile
	cells    int // looked at so far
}

func (t *clashTest) clash(ctx context.Context, clues []mines.Cell) bool {
	corner, size := windowAround(t.position.Size(), clues, 1)
	t.tiles = t.tiles[:0]
	for c := range size.Cells() {
		tile := t.position.Tile(mines.Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col})
		if tile.IsOpen() {
			tile = mutedTile
		}
		t.tiles = append(t.tiles, tile)
	}
	for _, c := range clues {
		t.tiles[size.Index(mines.Cell{Row: c.Row - corner.Row, Col: c.Col - corner.Col})] = t.position.Tile(c)
	}
	t.cells += len(t.tiles)
	return t.analyze(ctx, size, t.tiles, mines.UnknownMines) == cluesClash
}

// windowAround returns the smallest rectangle that holds all of the board
// within reach of the cells.
func windowAround(board mines.Size, cells []mines.Cell, reach int) (corner mines.Cell, size mines.Size) {
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first = mines.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
		last = mines.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
	}
	corner = mines.Cell{Row: max(first.Row-reach, 0), Col: max(first.Col-reach, 0)}
	return corner, mines.Size{
		Rows: min(last.Row+reach+1, board.Rows) - corner.Row,
		Cols: min(last.Col+reach+1, board.Cols) - corner.Col,
	}
}
