package tui

import (
	"fmt"

	"github.com/mines/mines/internal/engine/explain"
)

// proofLine returns one line of a proof, headed by its place if there are
// several, and the marks of the cells that it is about.
func proofLine(lines []explain.Line, at int) (string, marks) {
	line, m := lines[at], marks{}
	safe, mine := safeMark, mineMark
	if line.Supposed { // these must not look like cells to open or flag
		safe, mine = supposedSafeMark, supposedMineMark
	}
	m.add(clueMark, line.Clues...)
	m.add(involvedMark, line.Unknown...)
	m.add(safe, line.Safe...)
	m.add(mine, line.Mined...)
	if len(lines) == 1 {
		return line.Text, m
	}
	return fmt.Sprintf("Why, %d of %d%s: %s", at+1, len(lines), when(line.Case != "" && line.Clues != nil, ", case "+line.Case), line.Text), m
}

// showLine scrolls to a line of a proof if that is out of view. The cursor stays.
func (v *viewport) showLine(line explain.Line) {
	if len(line.Clues) > 0 && !v.origin(line.Clues[0]).In(v.area) {
		v.centreOn(line.Clues[0])
	}
}
