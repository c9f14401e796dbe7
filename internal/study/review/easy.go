package review

import (
	"fmt"
	"iter"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// An easyProver knows what single clues decide, which covers most moves. It
// learns as cells open, so its work grows with the game, where a fresh solve
// costs the whole board at every move. Tests hold it to the solver's grades.
type easyProver struct {
	size  mines.Size
	tiles []mines.Tile // at Size.Index: a count, Covered, provedSafe or provedMine
}

const (
	provedSafe = mines.WrongFlag + 1 + iota
	provedMine
)

func newEasyProver(size mines.Size) *easyProver {
	return &easyProver{size, slices.Repeat([]mines.Tile{mines.Covered}, size.Area())}
}

// learn takes in the counts that the game's latest move opened.
func (e *easyProver) learn(g *mines.Game) {
	var news []mines.Cell
	for c := range g.Changed() {
		if tile := g.Tile(c); tile.IsOpen() {
			e.tiles[e.size.Index(c)], news = tile, append(news, c)
		}
	}
	for ; len(news) > 0; news = news[1:] {
		news = e.settle(news[0], news)
		for n := range e.size.Neighbours(news[0]) {
			news = e.settle(n, news)
		}
	}
}

// settle appends to news the cells that a clue decides.
func (e *easyProver) settle(clue mines.Cell, news []mines.Cell) []mines.Cell {
	if !e.tile(clue).IsOpen() {
		return news
	}
	finding := provedSafe
	if need := e.need(clue); need == e.count(clue, mines.Covered) {
		finding = provedMine
	} else if need > 0 {
		return news
	}
	for c := range e.around(clue, mines.Covered) {
		e.tiles[e.size.Index(c)], news = finding, append(news, c)
	}
	return news
}

// prove returns the proof that all the cells which a move opens are safe, or
// nil if that takes more than single clues.
func (e *easyProver) prove(move mines.Move, cells []mines.Cell) *Proof {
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
	reason := "touches no mine"
	if len(mined) > 0 {
		reason = fmt.Sprintf("already has its %s at %s", text.Plural(len(mined), "mine", "mines"), text.List(mined, "and", 8))
	}
	words := fmt.Sprintf("The %d at %v %s, so %s %s safe.", e.tile(clue), clue, reason, text.List(cells, "and", 8), text.Plural(len(cells), "is", "are"))
	return &Proof{Cell: cells[0], Depth: solve.OneClue, Text: words, Clues: []mines.Cell{clue}, Cells: append(mined, cells...)}
}

func (e *easyProver) tile(c mines.Cell) mines.Tile { return e.tiles[e.size.Index(c)] }

// need returns how many of a clue's mines are still to be found.
func (e *easyProver) need(clue mines.Cell) int { return int(e.tile(clue)) - e.count(clue, provedMine) }

func (e *easyProver) count(clue mines.Cell, tile mines.Tile) (n int) {
	for range e.around(clue, tile) {
		n++
	}
	return n
}

func (e *easyProver) around(clue mines.Cell, tile mines.Tile) iter.Seq[mines.Cell] {
	return func(yield func(mines.Cell) bool) {
		for c := range e.size.Neighbours(clue) {
			if e.tile(c) == tile && !yield(c) {
				return
			}
		}
	}
}
