// Package mistake names the usual faults of programs that number boards.
//
// It holds models of faulty programs, and names a mistake only if one of them
// prints the same output as the program that is checked. To add a mistake, write
// a function that returns its models, as in edges.go, list it in allModels, and
// give it a row in docs/check.md. It is then also named in pairs with the others.
package mistake

import (
	"slices"

	"github.com/mines/mines/internal/classroom/compare"
)

// A Mistake is a usual fault of students' programs.
type Mistake struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Advice string `json:"advice"`
	// Also says that, in a list, it is made as well as the one before it, not instead.
	Also bool `json:"also,omitzero"`
}

func newMistake(id, name, advice string) Mistake { return Mistake{ID: id, Name: name, Advice: advice} }

// allModels lists every mistake that can be named. The plainer explanation comes first.
func allModels(style compare.Style) []Model {
	return slices.Concat(
		[]Model{cutShort()},
		misprints(style),
		swaps(),
		shifts(style),
		missedDiagonals(),
		notCleared(),
		wraps(),
		overwrites(style),
		shortLoops(),
		missedEdges(),
	)
}

// cutShort needs no program: the comparison shows that all the rest is right.
func cutShort() Model {
	return Model{Mistake: newMistake("cut-short", "output cut short",
		"Look for a loop that stops too soon, an early exit, or output that is never flushed.")}
}
