package mistake

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// An edge is the first or the last row or column of a board.
type edge struct {
	name    string
	outward mines.Cell // the step that leaves the board there
}

func (e edge) holds(size mines.Size, c mines.Cell) bool {
	switch e.outward {
	case cell(-1, 0):
		return c.Row == 0
	case cell(1, 0):
		return c.Row == size.Rows-1
	case cell(0, -1):
		return c.Col == 0
	}
	return c.Col == size.Cols-1
}

// edgeSets returns every choice of edges, those that come of one slip first.
func edgeSets() [][]edge {
	top, left := edge{"first row", cell(-1, 0)}, edge{"first column", cell(0, -1)}
	bottom, right := edge{"last row", cell(1, 0)}, edge{"last column", cell(0, 1)}
	return [][]edge{
		{top, left}, {bottom, right}, {top}, {left}, {bottom}, {right}, {top, left, bottom, right},
		{top, bottom}, {left, right}, {top, right}, {left, bottom},
		{top, left, bottom}, {top, left, right}, {top, bottom, right}, {left, bottom, right},
	}
}

// missedEdges are bounds that are one too tight, as i > 0 for i >= 0 and i < 7 for i < 8.
func missedEdges() (models []Model) {
	for _, edges := range edgeSets() {
		var names []string
		for _, e := range edges {
			names = append(names, e.name)
		}
		named := func(symptom string) Mistake {
			return newMistake("edge", "an edge of the board is left out",
				fmt.Sprintf(symptom, text.List(names, "and", len(names)))+" With n rows, the indexes go from 0 to n-1, both included: "+
					"test i >= 0 rather than i > 0, and i < n rather than i < n-1.")
		}
		// The bound may hold for every neighbour, or only for those towards the edge.
		for _, alongToo := range []bool{true, false} {
			lost := func(size mines.Size, tested, other mines.Cell) bool {
				return slices.ContainsFunc(edges, func(e edge) bool { return e.holds(size, tested) && (alongToo || !e.holds(size, other)) })
			}
			models = append(models,
				Model{Mistake: named("Mines in the %s are not counted."),
					skip: func(size mines.Size, from, step mines.Cell) bool { return lost(size, from, plus(from, step)) }},
				Model{Mistake: named("Cells in the %s miss mines."),
					skip: func(size mines.Size, from, step mines.Cell) bool { return lost(size, plus(from, step), from) }})
		}
		if len(edges) <= 2 {
			models = append(models, Model{Mistake: named("The loops that print leave out the %s."), misprint: cropped(edges)})
		}
	}
	return models
}

func cropped(edges []edge) misprint {
	return func(p printout) printout {
		out := printout{p.size, make([]entry, 0, len(p.entries))}
		for _, e := range edges {
			if e.outward.Row != 0 {
				out.size.Rows = max(out.size.Rows-1, 0)
			} else {
				out.size.Cols = max(out.size.Cols-1, 0)
			}
		}
		for i, entry := range p.entries {
			if !slices.ContainsFunc(edges, func(e edge) bool { return e.holds(p.size, p.size.Cell(i)) }) {
				out.entries = append(out.entries, entry)
			}
		}
		return out
	}
}
