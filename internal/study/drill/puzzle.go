package drill

import (
	"context"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/study/pattern"
)

// A puzzle is short if it has no more safe cells than this, and no proof of more lines.
const (
	mostSafe  = 6
	mostLines = 7
)

// fresh returns a small position that needs a lesson's pattern and nothing harder.
// In a plain one the pattern shows as it is named, with no mine to subtract first.
func fresh(ctx context.Context, l lesson, plain bool, source *random.Source) (mines.Position, error) {
	level := mines.Level{Size: mines.Size{Rows: 5, Cols: 6}, Mines: 6}
	if l.pattern == pattern.OneClue {
		level = mines.Level{Size: mines.Size{Rows: 4, Cols: 4}, Mines: 3}
	}
	lines := mostLines
	if plain || l.pattern == pattern.OneClue {
		lines = l.lines
	}
	var counter count.Counter
	for ctx.Err() == nil {
		next := level.Size.Cell(source.Below(level.Size.Area()))
		board, err := deal.Random(level, mines.FirstOpen, next, source.Uint64())
		if err != nil {
			return mines.Position{}, err
		}
		g := mines.NewGame(board, mines.Rules{})
		for g.Apply(mines.Move{Cell: next}) == nil && g.Status() == mines.Playing {
			p := g.Position()
			if l.flagged {
				p = flagPlainMines(p)
			}
			odds, err := counter.Analyze(ctx, p)
			if err != nil {
				return p, err
			}
			proof, err := prove.Easiest(ctx, p, odds)
			if err != nil {
				break
			}
			if needed, key := pattern.Of(proof.Steps); needed == l.pattern && key.Pattern == key.Reduced && (!plain || isPlain(key)) && canGoWrong(p, odds) && isShort(ctx, p, odds, needed, lines) {
				return p, ctx.Err()
			}
			next = proof.Cell
		}
	}
	return mines.Position{}, ctx.Err()
}

// canGoWrong reports whether opening every cell that has no flag would be a mistake.
func canGoWrong(p mines.Position, odds *count.Odds) bool {
	return slices.ContainsFunc(slices.Collect(p.Size().Cells()), func(c mines.Cell) bool { return p.Tile(c) == mines.Covered && !odds.IsSafe(c) })
}

func isPlain(s prove.Step) bool {
	return s.Pattern == "" || len(s.Safe) > 0 && !slices.ContainsFunc(s.Clues, func(c prove.Clue) bool { return len(c.Mined) > 0 })
}

// isShort also asks that no safe cell needs a pattern that comes after the hardest.
func isShort(ctx context.Context, p mines.Position, odds *count.Odds, hardest pattern.Pattern, lines int) bool {
	safe := odds.Safe()
	return len(safe) <= mostSafe && !slices.ContainsFunc(safe, func(c mines.Cell) bool {
		proof, err := prove.Cell(ctx, p, odds, c)
		if err != nil {
			return true
		}
		needed, key := pattern.Of(proof.Steps)
		return needed > hardest || key.Rule == prove.Enumerated || len(explain.Lines(proof.AfterFlags...)) > lines
	})
}

// flagPlainMines flags the cells of each number that has no others.
func flagPlainMines(p mines.Position) mines.Position {
	size, tiles := p.Size(), p.AppendTiles(nil)
	for clue := range size.Cells() {
		covered := slices.DeleteFunc(slices.Collect(size.Neighbours(clue)), func(c mines.Cell) bool { return p.Tile(c).IsOpen() })
		if len(covered) == int(p.Tile(clue)) {
			for _, c := range covered {
				tiles[size.Index(c)] = mines.Flagged
			}
		}
	}
	p, _ = mines.NewPosition(size, p.Mines(), tiles)
	return p
}

// turned returns p in one of its seven other orientations, by a number from 1 to 7.
// A board that is wide keeps its shape, to fit the screen.
func turned(p mines.Position, way int) mines.Position {
	const widestTurned = 10
	from := p.Size()
	size, transpose := from, way&4 != 0 && from.Cols <= widestTurned
	if transpose {
		size = mines.Size{Rows: from.Cols, Cols: from.Rows}
	} else if way == 4 {
		way = 3
	}
	tiles := make([]mines.Tile, 0, size.Area())
	for c := range size.Cells() {
		if transpose {
			c = mines.Cell{Row: c.Col, Col: c.Row}
		}
		if way&1 != 0 {
			c.Row = from.Rows - 1 - c.Row
		}
		if way&2 != 0 {
			c.Col = from.Cols - 1 - c.Col
		}
		tiles = append(tiles, p.Tile(c))
	}
	p, _ = mines.NewPosition(size, p.Mines(), tiles)
	return p
}
