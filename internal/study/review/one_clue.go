package review

import (
	"iter"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
)

// A oneClueProver knows what single clues decide, which covers most moves. It
// learns as cells open, so its work grows with the game, where a fresh solve
// costs the whole board at every move. Tests hold it to the solver's grades.
type oneClueProver struct {
	size  mines.Size
	tiles []mines.Tile // at Size.Index: a count, Covered, provedSafe or provedMine
}

const (
	provedSafe = mines.WrongFlag + 1 + iota
	provedMine
)

func newOneClueProver(size mines.Size) *oneClueProver {
	return &oneClueProver{size, slices.Repeat([]mines.Tile{mines.Covered}, size.Area())}
}

// learn takes in the counts that the game's latest move opened.
func (e *oneClueProver) learn(g *mines.Game) {
	var changed []mines.Cell
	for c := range g.Changed() {
		if tile := g.Tile(c); tile.IsOpen() {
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
	}
	return changed
}

// prove returns the proof that all the cells which a move opens are safe, or
// nil if that takes more than single clues.
func (e *oneClueProver) prove(move mines.Move, cells []mines.Cell) *Proof {
	if slices.ContainsFunc(cells, func(c mines.Cell) bool { return e.tile(c) != provedSafe }) {
		return nil
	}
	clue := move.Cell // for a chord, whose flags are then right
	if move.Action == mines.Reveal {
		for n := range e.size.Neighbours(move.Cell) {
			if e.tile(n).IsOpen() && e.need(n) == 0 && e.tile(n) < e.tile(clue) {
				clue = n
			}
		}
	}
	mined := slices.Collect(e.around(clue, provedMine))
	step := prove.Step{Rule: prove.Satisfied, Clues: []prove.Clue{{Cell: clue, Number: int(e.tile(clue)), Mined: mined}}, Safe: cells}
	return &Proof{Cell: cells[0], Depth: prove.OneClue, Phrase: explain.Paragraph(explain.Lines(step)), Clues: []mines.Cell{clue}, Cells: append(mined, cells...)}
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
