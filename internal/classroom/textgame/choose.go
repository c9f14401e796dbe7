package textgame

import (
	"errors"
	"math"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/solve"
)

// A memory holds what earlier games showed of the board that seems to be dealt
// again. With it, even a game whose counts are wrong can be played to its end.
type memory struct {
	counts map[mines.Cell]mines.Tile
	bombs  map[mines.Cell]bool // cells that gave no count
}

// fits reports whether the tiles may be those of the remembered board.
func (m *memory) fits(size mines.Size, tiles []mines.Tile) bool {
	for i, tile := range tiles {
		if known, ok := m.counts[size.Cell(i)]; tile.IsOpen() && (ok && known != tile || m.bombs[size.Cell(i)]) {
			return false
		}
	}
	return true
}

func (m *memory) remember(size mines.Size, g *game) {
	if m.counts == nil || !m.fits(size, g.tiles) {
		m.counts, m.bombs = map[mines.Cell]mines.Tile{}, map[mines.Cell]bool{}
	}
	for i, tile := range g.tiles {
		if tile.IsOpen() {
			m.counts[size.Cell(i)] = tile
		}
	}
	for _, t := range g.turns {
		if _, open := m.counts[t.cell]; !open && t.count == noCount {
			m.bombs[t.cell] = true
		}
	}
}

// analyze returns what counts prove, given a total or mines.UnknownMines. If no
// layout fits, it returns the error. The odds last until the next call.
func (c *checker) analyze(tiles []mines.Tile, total int) (*solve.Odds, error) {
	position, err := mines.NewPosition(c.size, total, tiles)
	if err != nil {
		return nil, err
	}
	return c.solver.Analyze(c.ctx, position)
}

// clash returns the cells whose counts no layout of bombs fits, if there are any.
func (c *checker) clash(tiles []mines.Tile) []mines.Cell {
	_, err := c.analyze(tiles, mines.UnknownMines)
	if contradiction, ok := errors.AsType[*solve.ContradictionError](err); ok {
		return contradiction.Clues
	}
	return nil
}

// nearestTotal returns the number of bombs that fits the counts and is nearest to
// the task's, or mines.UnknownMines.
func (c *checker) nearestTotal(tiles []mines.Tile) int {
	want := c.options.Level.Mines
	for distance := range c.size.Area() {
		for _, total := range []int{want - distance, want + distance} {
			if total >= 0 && c.fits(tiles, total) {
				return total
			}
		}
	}
	return mines.UnknownMines
}

func (c *checker) fits(tiles []mines.Tile, total int) bool {
	_, err := c.analyze(tiles, total)
	return err == nil
}

// choose returns the next cell to type, or false if none is left that could be safe.
func (p *player) choose(plan plan) (cell mines.Cell, isTrap, ok bool) {
	remembers := p.memory.fits(p.size, p.tiles)
	isDone := func(c mines.Cell) bool {
		return p.tiles[p.size.Index(c)].IsOpen() || slices.ContainsFunc(p.turns, func(t *turn) bool { return t.cell == c })
	}
	isAvoided := func(c mines.Cell) bool { return isDone(c) || remembers && p.memory.bombs[c] }
	wantsTrap := plan.trap && p.trap == nil && p.doubts == 0 && len(p.turns) > min(12, p.size.Area()/8)
	if p.safe = slices.DeleteFunc(p.safe, isAvoided); len(p.safe) > 0 && !wantsTrap {
		return p.safe[0], false, true
	}
	tiles, sound := p.withoutClashes()
	odds, err := p.analyze(tiles, mines.UnknownMines)
	if err != nil {
		return cell, false, false
	}
	p.safe = slices.DeleteFunc(odds.Safe(), isAvoided)
	bombs := slices.DeleteFunc(odds.Mined(), isDone)
	left := slices.DeleteFunc(slices.Collect(p.size.Cells()), isDone)
	newTrap := slices.IndexFunc(bombs, func(c mines.Cell) bool {
		return !slices.ContainsFunc(p.games, func(g *game) bool { return g.trap != nil && g.trap.cell == c })
	})
	switch {
	case wantsTrap && sound && newTrap >= 0 && len(p.safe) > 0:
		return bombs[newTrap], true, true
	case len(p.safe) > 0:
		return p.safe[0], false, true
	case len(left) == 0 || sound && len(left) == len(bombs):
		return cell, false, false
	}
	return p.guess(tiles, left, isAvoided), false, true
}

// withoutClashes returns the tiles less the counts that contradict each other,
// and whether there were none.
func (p *player) withoutClashes() (tiles []mines.Tile, sound bool) {
	tiles = slices.Clone(p.tiles)
	for sound = true; ; sound = false {
		clash := p.clash(tiles)
		if len(clash) == 0 {
			return tiles, sound
		}
		for _, c := range clash {
			tiles[p.size.Index(c)] = mines.Covered
		}
	}
}

// guess returns the least risky cell, and among equals one with few neighbours,
// which is the likeliest to be a 0.
func (p *player) guess(tiles []mines.Tile, left []mines.Cell, isAvoided func(mines.Cell) bool) mines.Cell {
	odds, err := p.analyze(tiles, p.nearestTotal(tiles))
	best, least := left[0], math.Inf(1)
	for _, c := range left {
		risk := 0.5
		if err == nil && !math.IsNaN(odds.Probability(c)) {
			risk = odds.Probability(c)
		}
		for range p.size.Neighbours(c) {
			risk += 0.001
		}
		if isAvoided(c) && risk < 1 {
			risk = 0.9 + risk/100
		}
		if risk < least-1e-9 {
			best, least = c, risk
		}
	}
	return best
}
