package textgame

import (
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/textgame/drawing"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// A boardFit says how well a style and axes explain the changes on the boards.
type boardFit struct {
	axes         axes
	hits, misses int // boards on which cells opened, with and without the typed one
}

// learnBoard sets the style and the axes, if one choice explains the samples
// clearly best. It reports whether there is any board that changes.
func (c *checker) learnBoard(samples []sample) (moving bool) {
	var styles []*drawing.Style
	for _, s := range samples {
		if s.moves[0].state != terminal.Waiting {
			continue
		}
		for _, style := range slices.Concat(drawing.Find(s.first.lines), drawing.Find(s.moves[0].lines)) {
			if len(styles) < 20 && !slices.ContainsFunc(styles, style.Same) {
				styles = append(styles, style)
			}
		}
	}
	bestHits := 0
	for _, style := range styles {
		for _, lastBoard := range []bool{true, false} {
			covered, fits := c.fitBoards(samples, style, lastBoard)
			if fits == nil {
				continue
			}
			slices.SortStableFunc(fits, func(a, b boardFit) int { return a.misses - b.misses })
			best := fits[0]
			moving = moving || best.hits+best.misses > 0
			if best.hits < 5 || 4*best.misses > best.hits || fits[1].misses < best.misses+2 {
				continue
			}
			if best.hits > bestHits || best.hits == bestHits && style.Size == c.options.Level.Size && c.size != style.Size {
				bestHits, c.style, c.size, c.covered, c.axes = best.hits, style, style.Size, covered, best.axes
			}
		}
	}
	return moving
}

// fitBoards tests all axes against the first or the last board of each reply.
func (c *checker) fitBoards(samples []sample, style *drawing.Style, lastBoard bool) (covered string, fits []boardFit) {
	pick := func(t *turn) []string {
		boards := style.Read(t.lines[:min(len(t.lines), 1000)])
		switch {
		case len(boards) == 0 || t.state != terminal.Waiting:
			return nil
		case lastBoard:
			return boards[len(boards)-1].Symbols
		}
		return boards[0].Symbols
	}
	var symbols []string
	for _, s := range samples {
		symbols = slices.Concat(symbols, pick(s.first), pick(s.moves[0].turn))
	}
	covered = commonest(symbols)
	// A row or a column that is never covered is a ruler or a frame.
	rows, cols := make([]bool, style.Size.Rows), make([]bool, style.Size.Cols)
	for i, symbol := range symbols {
		if cell := style.Size.Cell(i % style.Size.Area()); symbol == covered {
			rows[cell.Row], cols[cell.Col] = true, true
		}
	}
	if slices.Contains(rows, false) || slices.Contains(cols, false) {
		return covered, nil
	}
	for _, origin := range c.origins() {
		fits = append(fits, boardFit{axes: c.form.axes(origin, false)}, boardFit{axes: c.form.axes(origin, true)})
	}
	for _, s := range samples {
		before := pick(s.first)
		if before == nil {
			before = slices.Repeat([]string{covered}, style.Size.Area())
		}
		for _, m := range s.moves {
			after := pick(m.turn)
			if after == nil {
				continue
			}
			opened := func(cell mines.Cell) bool {
				return style.Size.Contains(cell) && after[style.Size.Index(cell)] != covered &&
					after[style.Size.Index(cell)] != before[style.Size.Index(cell)]
			}
			if slices.ContainsFunc(slices.Collect(style.Size.Cells()), opened) {
				for i := range fits {
					if opened(fits[i].axes.cell(m.row, m.col)) {
						fits[i].hits++
					} else {
						fits[i].misses++
					}
				}
			}
			before = after
		}
	}
	return covered, fits
}

func (c *checker) origins() []int {
	if c.options.Origin != nil {
		return []int{*c.options.Origin}
	}
	return []int{0, 1}
}
