package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
)

// A Line is one thought, with the part that each cell plays in it. A screen
// shows one at a time. Only a step that supposes something has several.
type Line struct {
	phrase.Phrase
	Level int    `json:"level,omitempty"` // 0 starts a step; each supposition or case sets its lines one deeper
	Case  string `json:"case,omitempty"`  // the case that it is in, as in "2.1"

	Clues    []mines.Cell `json:"clues,omitempty"`
	Unknown  []mines.Cell `json:"unknown,omitempty"` // beside the clues
	Safe     []mines.Cell `json:"safe,omitempty"`    // by this line or an earlier one
	Mined    []mines.Cell `json:"mined,omitempty"`
	Supposed bool         `json:"supposed,omitempty"` // Safe and Mined follow from something that turns out to be wrong
}

// Lines words steps.
func Lines(steps ...prove.Step) (lines []Line) {
	for _, s := range steps {
		if s.Opposite != nil {
			lines = appendRefutation(lines, s)
			continue
		}
		words := finding(s)
		if s.Pattern != "" {
			words = phrase.Format("%v This is the %v pattern.", words, s.Pattern)
		}
		lines = append(lines, Line{}.about(s, words))
	}
	return lines
}

// about returns a line at the place of l, and under its suppositions, that says a step.
func (l Line) about(s prove.Step, words phrase.Phrase) Line {
	safe, mined := slices.Concat(l.Safe, s.Safe), slices.Concat(l.Mined, s.Mined)
	for _, clue := range s.Clues {
		safe, mined = append(safe, clue.Safe...), append(mined, clue.Mined...)
	}
	if c := s.Count; c != nil && c.Mines {
		mined = append(mined, c.Found...)
	} else if c != nil {
		safe = append(safe, c.Found...)
	}
	l.Phrase, l.Clues, l.Safe, l.Mined = words, s.ClueCells(), prove.InRowOrder(safe), prove.InRowOrder(mined)
	l.Unknown = slices.DeleteFunc(s.Covered(), func(c mines.Cell) bool { return holds(l.Safe, c) || holds(l.Mined, c) })
	return l
}

func holds(sorted []mines.Cell, c mines.Cell) bool {
	_, found := slices.BinarySearchFunc(sorted, c, prove.RowOrder)
	return found
}

// supposing returns a line at the place of l that adds the supposition of a case.
func (l Line) supposing(c prove.Case, format string, args ...any) Line {
	s := prove.Step{Safe: []mines.Cell{c.Cell}}
	if c.Mine {
		s.Safe, s.Mined = nil, s.Safe
	}
	l.Supposed = true
	return l.about(s, phrase.Format("%v %v.", phrase.Format(format, args...), verdicts(s.Safe, s.Mined)))
}

func appendRefutation(lines []Line, s prove.Step) []Line {
	end := "So %v."
	if len(s.Opposite.Cases) > 0 {
		end = "Every case fails, so %v."
	}
	lines = appendCase(lines, Line{}.supposing(*s.Opposite, "Suppose that"), *s.Opposite)
	return append(lines, Line{Level: 1}.about(s, phrase.Format(end, verdicts(s.Safe, s.Mined))))
}

// appendCase appends the line that opens a case, and what follows from it.
func appendCase(lines []Line, opening Line, c prove.Case) []Line {
	lines = append(lines, opening)
	within := opening
	within.Level++
	for _, s := range c.Steps {
		lines = append(lines, within.about(s, finding(s)))
	}
	if c.Clash != nil {
		clues := *c.Clash
		clues.Safe, clues.Mined = nil, nil // it finds nothing
		lines = append(lines, within.about(clues, phrase.Format("%v That is impossible.", clash(*c.Clash))))
	}
	for i, inner := range c.Cases {
		within.Case = strconv.Itoa(i + 1)
		if opening.Case != "" {
			within.Case = opening.Case + "." + within.Case
		}
		lines = appendCase(lines, within.supposing(inner, "Case %v:", within.Case), inner)
	}
	return lines
}

// Paragraph runs lines together.
func Paragraph(lines []Line) phrase.Phrase {
	phrases := make([]phrase.Phrase, len(lines))
	for i, line := range lines {
		phrases[i] = line.Phrase
	}
	return phrase.Join(phrases...)
}

// List returns lines as a list for a terminal, wrapped at width. Its steps are
// numbered if there are several.
func List(lines []Line, indent string, width int) string {
	steps := 0
	for _, line := range lines {
		if line.Level == 0 {
			steps++
		}
	}
	var b strings.Builder
	number, label := 0, ""
	for _, line := range lines {
		if line.Level == 0 && steps > 1 {
			number++
			label = fmt.Sprintf("%*d. ", len(strconv.Itoa(steps)), number)
		}
		start := indent + label
		if line.Level > 0 {
			start = strings.Repeat(" ", len(start)+2*(line.Level-1)) + "- "
		}
		b.WriteString(text.Hang(start, line.Text, width))
	}
	return b.String()
}
