package compare

import (
	"cmp"
	"slices"
)

// The extent of an excerpt that is shown.
const (
	linesAround = 2
	// LineWidth is how much of a line a report has room for.
	LineWidth = 28
)

// Lines are a few lines of an output, round one that is pointed to.
type Lines struct {
	Text     []string
	First    int  // the line of the output that Text starts with, from 0
	Marked   int  // the line of the output that is pointed to
	Height   int  // how many lines were asked for
	Ended    int  // how many of Text have their line end
	Indented bool // the start of each line is left out
	Endless  bool // the last was too long to read past
}

// A LinePair is the same place in both outputs.
type LinePair struct{ Expected, Found Lines }

// SpacingLines returns the lines round the first place that has a presentation error.
func (c *Comparison) SpacingLines(s Spacing) (LinePair, error) { return c.linesAround(s.want, s.got) }

func (c *Comparison) linesAround(want, got place) (LinePair, error) {
	above := min(linesAround, want.line, got.line)
	left := max(0, min(want.col, got.col)-LineWidth*3/4)
	expected := excerpt{corner: place{want.line - above, left}, height: above + 1 + linesAround}
	found := excerpt{corner: place{got.line - above, left}, height: expected.height}
	err := cmp.Or(c.readExpected(&expected), c.readFound(&found))
	return LinePair{expected.pointingTo(want.line), found.pointingTo(got.line)}, err
}

func (e *excerpt) pointingTo(line int) Lines {
	return Lines{Text: e.lines, First: e.corner.line, Marked: line, Height: e.height, Ended: e.ended, Indented: e.corner.col > 0, Endless: e.cut}
}

// A WrongLine is a difference that is not in a cell: a header, a message, or an
// output that is too long or too short.
type WrongLine struct {
	Board                   int // from 1; 0 if it is not known
	Line                    int // of the output, from 0
	Expected, Found         string
	ExpectedEnds, FoundEnds bool // that output has no more lines
	Around                  LinePair
}

// WrongLine returns the first line that is wrong. Unless a mistake explains the
// output, that may be an earlier line that only seemed to differ in white space.
func (c *Comparison) WrongLine(explained bool) (WrongLine, error) {
	s := c.stopped
	want, got := s.want.place, s.got.place
	w := WrongLine{Board: c.Input.WrongAt, ExpectedEnds: s.wantChar == endOfText, FoundEnds: s.gotChar == endOfText}
	if s.want.from.col > 0 && (s.want.gap.breaks == 0) != (s.got.gap.breaks == 0) {
		// One line ends before the other: those two are the ones to show.
		want, got, w = s.want.from, s.got.from, WrongLine{Board: w.Board}
	}
	if i := slices.IndexFunc(s.spacings, Spacing.movesLineBreak); i >= 0 && !explained {
		// An earlier line had another length, and what followed matched by chance.
		want, got, w = s.spacings[i].want, s.spacings[i].got, WrongLine{}
	}
	expected := excerpt{corner: place{line: want.line}, height: 1}
	found := excerpt{corner: place{line: got.line}, height: 1}
	if s.endsEarly() && s.want.gap.breaks > s.got.gap.breaks { // show the first line that is missing
		want = place{line: s.want.from.line + s.got.gap.breaks}
	}
	var err error
	w.Around, err = c.linesAround(want, got)
	err = cmp.Or(err, c.readExpected(&expected), c.readFound(&found))
	w.Line, w.Expected, w.Found = got.line, itemOr(expected.lines, 0), itemOr(found.lines, 0)
	return w, err
}
