// Package explain puts the steps of a proof into sentences for a beginner.
package explain

import (
	"fmt"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text/phrase"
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

// A Line is one thought of a step. Only a step that supposes something has several.
type Line struct {
	phrase.Phrase
	Case string `json:"case,omitempty"` // the number of the case that the line opens, as in "2.1"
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

// Paragraph runs lines together.
func Paragraph(lines []Line) phrase.Phrase {
	phrases := make([]phrase.Phrase, len(lines))
	for i, line := range lines {
		phrases[i] = line.Phrase
	}
	return phrase.Join(phrases...)
}

// Lines words a step.
func Lines(s prove.Step) []Line {
	if s.Rule == prove.Refuted {
		return refutationLines(s)
	}
	words := finding(s)
	if s.Pattern != "" {
		words = phrase.Format("%v This is the %v pattern.", words, s.Pattern)
	}
	return []Line{{Phrase: words}}
}

func refutationLines(s prove.Step) []Line {
	suppose, so := phrase.Format("Suppose that %v.", verdicts(s.Mined, s.Safe)), verdicts(s.Safe, s.Mined)
	if s.Opposite == nil {
		total := ""
		if s.Depth == prove.MineTotal {
			total = " and the mine total"
		}
		return []Line{{Phrase: phrase.Format("%v Then no way of placing the mines fits the numbers at %v%v; there are too many cases to list. So %v.",
			suppose, all(s.ClueCells()), total, so)}}
	}
	end := "So %v."
	if len(s.Opposite.Cases) > 0 {
		end = "Every case fails, so %v."
	}
	return append(appendCase([]Line{{Phrase: suppose}}, *s.Opposite, ""), Line{Phrase: phrase.Format(end, so)})
}

// appendCase appends what follows from a case. The numbers of its own cases start with prefix.
func appendCase(lines []Line, c prove.Case, prefix string) []Line {
	for _, s := range c.Steps {
		lines = append(lines, Line{Phrase: finding(s)})
	}
	if c.Clash != nil {
		lines = append(lines, Line{Phrase: phrase.Format("%v That is impossible.", clash(*c.Clash))})
	}
	for i, inner := range c.Cases {
		number := fmt.Sprint(prefix, i+1)
		lines = append(lines, Line{phrase.Format("Case %v: %v.", number, verdict([]mines.Cell{inner.Cell}, inner.Mine)), number})
		lines = appendCase(lines, inner, number+".")
	}
	return lines
}
