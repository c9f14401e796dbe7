package review

import (
	"iter"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
)

// A oneClueProver knows what single clues decide, which covers most moves. It
// learns as cells open, so its work grows with the game, where a fresh solve
// costs the whole board at every move. Tests hold it to the solver's grades.
type oneClueProver struct {
	size  mines.Size
	tiles []mines.Tile // at Size.Index: a count, Covered, provedSafe or provedMine
	by    []int32      // at Size.Index: for a proved cell, the index of the clue that decided it

	safeLeft int // the tiles that are provedSafe
}

const (
	provedSafe = mines.WrongFlag + 1 + iota
	provedMine
)

func newOneClueProver(size mines.Size) *oneClueProver {
	return &oneClueProver{size, slices.Repeat([]mines.Tile{mines.Covered}, size.Area()), make([]int32, size.Area()), 0}
}

// learn takes in the counts that the game's latest move opened.
func (e *oneClueProver) learn(g *mines.Game) {
	var changed []mines.Cell
	for c := range g.Changed() {
		if tile := g.Tile(c); tile.IsOpen() {
			if e.tile(c) == provedSafe {
				e.safeLeft--
			}
			e.tiles[e.size.Index(c)], changed = tile, append(changed, c)
		}
	}
	for ; len(changed) > 0; changed = changed[1:] {
		changed = e.settle(changed[0], changed)
		for n := range e.size.Neighbours(changed[0]) {
			changed = e.settle(n, changed)
		}
	}
}

// settle appends to changed the cells that a clue decides.
func (e *oneClueProver) settle(clue mines.Cell, changed []mines.Cell) []mines.Cell {
	if !e.tile(clue).IsOpen() {
		return changed
	}
	finding := provedSafe
	if need := e.need(clue); need == e.count(clue, mines.Covered) {
		finding = provedMine
	} else if need > 0 {
		return changed
	}
	for c := range e.around(clue, mines.Covered) {
		e.tiles[e.size.Index(c)], changed = finding, append(changed, c)
		e.by[e.size.Index(c)] = int32(e.size.Index(clue))
		if finding == provedSafe {
			e.safeLeft++
		}
	}
	return changed
}

// prove returns the proof that all the cells which a move opens are safe, or nil
// if that takes more than a short chain of single clues.
func (e *oneClueProver) prove(move mines.Move, cells []mines.Cell, g *mines.Game) *Proof {
	if slices.ContainsFunc(cells, func(c mines.Cell) bool { return e.tile(c) != provedSafe }) {
		return nil
	}
	c := chain{oneClueProver: e, game: g}
	clue := move.Cell // for a chord, whose flags are then right
	if move.Action == mines.Reveal {
		clue = c.clueFor(move.Cell)
	}
	if !c.add(clue, prove.Satisfied, 0) {
		return nil
	}
	c.steps[len(c.steps)-1].Safe = cells
	return newProof(prove.Proof{Cell: cells[0], Depth: prove.OneClue, AfterFlags: c.steps})
}

// decider returns the clue that first decided a proved cell. All that it rested
// on was decided earlier, so a chain of such clues has an end.
func (e *oneClueProver) decider(c mines.Cell) mines.Cell {
	return e.size.Cell(int(e.by[e.size.Index(c)]))
}

func (e *oneClueProver) tile(c mines.Cell) mines.Tile { return e.tiles[e.size.Index(c)] }

// need returns how many of a clue's mines are still to be found.
func (e *oneClueProver) need(clue mines.Cell) int {
	return int(e.tile(clue)) - e.count(clue, provedMine)
}

func (e *oneClueProver) count(clue mines.Cell, tile mines.Tile) (n int) {
	for range e.around(clue, tile) {
		n++
	}
	return n
}

func (e *oneClueProver) around(clue mines.Cell, tile mines.Tile) iter.Seq[mines.Cell] {
	return func(yield func(mines.Cell) bool) {
		for c := range e.size.Neighbours(clue) {
			if e.tile(c) == tile && !yield(c) {
				return
			}
		}
	}
}
