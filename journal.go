package mines

import "iter"

// A change is an entry of a game's journal: a cell, and the tile that it had.
type change struct {
	row, col int16
	was      Tile
}

func (ch change) cell() Cell { return Cell{int(ch.row), int(ch.col)} }

// Changed yields the cells that the latest move opened or marked, in order.
func (g *Game) Changed() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, ch := range g.latestChanges() {
			if !yield(ch.cell()) {
				return
			}
		}
	}
}

// Undo takes back the latest move, also one that ended the game, and reports
// whether there was one. Mines that were dealt stay where they are.
func (g *Game) Undo() bool {
	changes := g.latestChanges()
	if changes == nil {
		return false
	}
	for _, ch := range changes {
		g.put(ch.cell(), ch.was)
	}
	g.journal = g.journal[:len(g.journal)-len(changes)]
	g.starts = g.starts[:len(g.starts)-1]
	g.status = Playing
	return true
}

func (g *Game) latestChanges() []change {
	if len(g.starts) == 0 {
		return nil
	}
	return g.journal[g.starts[len(g.starts)-1]:]
}

// change sets a tile and records it in the journal.
func (g *Game) change(c Cell, tile Tile) {
	g.journal = append(g.journal, change{int16(c.Row), int16(c.Col), g.tile(c)})
	g.put(c, tile)
}

// put sets a tile and keeps the totals true.
func (g *Game) put(c Cell, tile Tile) {
	g.tally(g.tile(c), -1)
	g.tally(tile, +1)
	g.tiles[g.level.Size.Index(c)] = tile
}

func (g *Game) tally(tile Tile, step int) {
	switch {
	case tile.IsOpen():
		g.opened += step
	case tile == Flagged:
		g.flags += step
	case tile == Exploded:
		g.exploded += step
	}
}
