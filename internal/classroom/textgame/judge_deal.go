package textgame

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/textgame/drawing"
)

// A likeness says whether two games were played on one board.
type likeness uint8

const (
	unsure likeness = iota
	same
	different
)

// compare needs the same first move in both games, as some programs deal round it.
func (c *checker) compare(a, b *game) likeness {
	if len(a.turns) == 0 || len(b.turns) == 0 || a.turns[0].cell != b.turns[0].cell || len(a.mistakes)+len(b.mistakes) > 0 {
		return unsure
	}
	shared := 0
	for i, tile := range a.tiles {
		if tile.IsOpen() && b.tiles[i].IsOpen() {
			if tile != b.tiles[i] {
				return different
			}
			shared += min(int(tile), 1)
		}
	}
	if shared < min(8, c.size.Area()/4) {
		return unsure
	}
	return same
}

// hasFixedBoard reports whether the games show that the board never changes.
func (c *checker) hasFixedBoard() (fixed bool) {
	for i, a := range c.games {
		n, last := 1, a
		for _, b := range c.games[i+1:] {
			switch c.compare(a, b) {
			case different:
				return false
			case same:
				n, last = n+1, b
			}
		}
		fixed = fixed || n >= 4 && last.started.Sub(a.started) > sameBoardFor
	}
	return fixed
}

func (j *judge) random() report.Requirement {
	for i, a := range j.games {
		if slices.ContainsFunc(j.games[:i], func(b *game) bool { return j.compare(a, b) == different }) {
			return idRandom.pass("The board changes from run to run.")
		}
	}
	if j.hasFixedBoard() {
		fullest := slices.MinFunc(j.games, func(a, b *game) int { return covered(a) - covered(b) })
		return idRandom.fail("Runs that were seconds apart all had the same board. Is the random generator seeded, as by srand(time(NULL))?", j.showBoard(fullest))
	}
	return j.notReached(idRandom, "Too little of the boards was seen to compare them.")
}

// hidden asks of each game that met a bomb whether the bomb had stood out before.
func (j *judge) hidden() report.Requirement {
	var shown []*turn
	var bombs []*turn
	hid := 0
	for _, g := range j.games {
		bomb := g.trap
		if i := slices.IndexFunc(j.ends, func(e ending) bool { return e.game == g && e.lost && !e.proved }); i >= 0 {
			bomb = g.end
		}
		if bomb == nil || len(g.turns) < 2 {
			continue
		}
		leak, enough := j.leak(g, bomb.cell)
		if leak != nil {
			shown, bombs = append(shown, leak), append(bombs, bomb)
		} else if enough {
			hid++
		}
	}
	switch {
	case len(shown) > 1 && len(shown) > 2*hid && slices.ContainsFunc(bombs, func(t *turn) bool { return t.cell != bombs[0].cell }):
		return idHidden.fail(fmt.Sprintf("The bombs can be seen before the game ends, such as the one at %s.", bombs[0].typed()), j.quote(shown[0], true))
	case hid > 0:
		return idHidden.pass("No bomb stands out before the game ends.")
	}
	return j.notReached(idHidden, "Too few bombs were found to tell whether they show.")
}

// leak returns the first screen or the first reply of a game, if it marks a
// bomb differently from all the cells that later proved safe. It also reports
// whether there were enough of those to tell.
func (j *judge) leak(g *game, bomb mines.Cell) (at *turn, enough bool) {
	for i, t := range []*turn{g.first, g.turns[0]} {
		var safe []mines.Cell
		for k, tile := range g.tiles {
			if tile.IsOpen() && !g.turns[i].before[k].IsOpen() {
				safe = append(safe, j.size.Cell(k))
			}
		}
		if len(safe) < min(8, j.size.Area()/8) {
			return nil, false
		}
		for _, symbols := range j.pictures(t, g.turns[i].before) {
			symbol := symbols[j.size.Index(bomb)]
			marked, strays := tally(symbols, symbol), 0
			if symbol == listed {
				strays = marked / 5 // a ruler or the instructions add a pair of numbers
			}
			alike := slices.DeleteFunc(slices.Clone(safe), func(c mines.Cell) bool { return symbols[j.size.Index(c)] != symbol })
			if symbol != j.covered && 2*marked < len(symbols) && len(alike) <= strays {
				return t, true
			}
		}
	}
	return nil, true
}

// pictures returns every way to see a board in a turn: drawings in any style,
// and a list of cells, each also turned over its diagonal. That leaves out the
// open cells, whose counts would land on covered ones.
func (j *judge) pictures(t *turn, tiles []mines.Tile) [][]string {
	var pictures [][]string
	for _, b := range t.boards {
		pictures = append(pictures, b.Symbols)
	}
	for _, style := range drawing.Find(t.lines) {
		if style.Size == j.size {
			for _, b := range style.Read(t.lines) {
				pictures = append(pictures, b.Symbols)
			}
		}
	}
	pictures = append(pictures, j.listedCells(t, 0), j.listedCells(t, 1))
	if j.size.Rows == j.size.Cols {
		for _, symbols := range pictures {
			turned := slices.Repeat([]string{j.covered}, len(symbols))
			for c := range j.size.Cells() {
				if i := j.size.Index(c); !tiles[i].IsOpen() {
					turned[j.size.Index(mines.Cell{Row: c.Col, Col: c.Row})] = symbols[i]
				}
			}
			pictures = append(pictures, turned)
		}
	}
	return pictures
}

var pair = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d+)\D{1,12}(\d+)\D*$|\((\d+), ?(\d+)\)`) })

// listed is the symbol of a cell in a list.
const listed = "listed"

// listedCells draws the cells that a turn lists, as a line left in for debugging
// does. The picture is empty unless they are about as many as the bombs.
func (j *judge) listedCells(t *turn, origin int) []string {
	symbols := make([]string, j.size.Area())
	for i, line := range t.lines {
		for _, m := range pair().FindAllStringSubmatch(line, -1) {
			row, _ := strconv.Atoi(m[1] + m[3])
			col, _ := strconv.Atoi(m[2] + m[4])
			if c := (mines.Cell{Row: row - origin, Col: col - origin}); j.size.Contains(c) && !t.isInBoard(i) {
				symbols[j.size.Index(c)] = listed
			}
		}
	}
	const byChance = 5 // from a ruler, a size and an example of a move
	if n := tally(symbols, listed); n <= byChance || 3*n < 2*j.options.Level.Mines {
		clear(symbols)
	}
	return symbols
}
