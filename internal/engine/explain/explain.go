// Package explain puts the steps of a proof into sentences for a beginner.
package explain

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
)

// A Step is a [prove.Step] in words.
type Step struct {
	Depth   prove.Depth  `json:"depth"`
	Pattern string       `json:"pattern,omitempty"`
	Clues   []mines.Cell `json:"clues"`
	Cells   []mines.Cell `json:"cells"` // the covered cells that the clues touch
	Safe    []mines.Cell `json:"safe"`
	Mined   []mines.Cell `json:"mined"`
	After   []int        `json:"after"`
	Text    string       `json:"text"` // all the lines
	Lines   []Line       `json:"lines"`
}

// Steps words each of the steps.
func Steps(steps []prove.Step) []Step {
	worded := make([]Step, len(steps))
	for i, s := range steps {
		lines := Lines(s)
		worded[i] = Step{s.Depth, s.Pattern, s.ClueCells(), s.Covered(), s.Safe, s.Mined, s.After, Paragraph(lines).Text, lines}
	}
	return worded
}

// Cells returns the clues of some steps and the covered cells that they touch, in
// row order. Neither is nil.
func Cells(steps []prove.Step) (clues, covered []mines.Cell) {
	clues, covered = []mines.Cell{}, []mines.Cell{}
	for _, s := range steps {
		clues, covered = append(clues, s.ClueCells()...), append(covered, s.Covered()...)
	}
	return prove.InRowOrder(clues), prove.InRowOrder(covered)
}
