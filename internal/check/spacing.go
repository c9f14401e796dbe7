package check

import (
	"bytes"
	"fmt"
)

// A place is a line and a column of a text, both from 0.
type place struct{ line, col int }

// A gap is the white space between two visible characters.
type gap struct {
	breaks    int  // line ends
	trailing  int  // spaces before the first line end
	padding   int  // spaces on the blank lines that follow
	blankRows int  // those of the lines that are wide enough to be a grid's row
	spaces    int  // spaces after the last line end
	odd       bool // some of them are tabs or the like
}

// A cursor follows a text.
type cursor struct {
	place       // of the next character
	from  place // where the gap began
	gap   gap
}

func (c *cursor) space() {
	c.col++
	c.gap.spaces++
}

func (c *cursor) lineEnd() {
	if c.gap.breaks == 0 && c.from.col > 0 {
		c.gap.trailing = c.gap.spaces
	} else {
		c.gap.padding += c.gap.spaces
		if c.gap.spaces > 1 {
			c.gap.blankRows++
		}
	}
	c.gap.breaks++
	c.gap.spaces, c.gap.odd = 0, false
	c.place = place{line: c.line + 1}
}

func (c *cursor) visible() {
	c.col++
	c.from, c.gap = c.place, gap{}
}

// pass moves over a text that ends with a visible character.
func (c *cursor) pass(text []byte, lines int) {
	if lines > 0 {
		c.place = place{line: c.line + lines}
		text = text[bytes.LastIndexByte(text, '\n')+1:]
	}
	c.col += len(text) - 1
	c.visible()
}

// A SpacingKind is a way in which white space can be wrong.
type SpacingKind string

// The kinds of presentation error.
const (
	TrailingSpace    SpacingKind = "trailing space"
	TrimmedRow       SpacingKind = "missing spaces at the end of a row"
	ExtraBlankLine   SpacingKind = "extra blank line"
	MissingBlankLine SpacingKind = "missing blank line"
	ExtraLineBreak   SpacingKind = "extra line break"
	MissingLineBreak SpacingKind = "missing line break"
	LeadingSpace     SpacingKind = "leading space"
	MissingSpace     SpacingKind = "missing spaces between entries"
	ExtraSpace       SpacingKind = "extra spaces between entries"
	OddSpace         SpacingKind = "tab or other white space in place of a space"
)

// A Spacing is one kind of presentation error, where it first occurs.
type Spacing struct {
	Kind  SpacingKind `json:"kind"`
	Line  int         `json:"line"`  // of the output, from 1
	Lines int         `json:"lines"` // how many lines have it

	want, got place
	lastLine  int
}

// String says what is wrong and where.
func (s Spacing) String() string {
	if s.Lines == 1 {
		return fmt.Sprintf("%s, on line %d", s.Kind, s.Line)
	}
	return fmt.Sprintf("%s, on line %d and %d more", s.Kind, s.Line, s.Lines-1)
}

func (s Spacing) movesLineBreak() bool { return s.Kind == ExtraLineBreak || s.Kind == MissingLineBreak }

type spacings []Spacing

func (s *spacings) add(kind SpacingKind, want, got place) {
	for i := range *s {
		if known := &(*s)[i]; known.Kind == kind {
			if known.lastLine != got.line {
				known.lastLine = got.line
				known.Lines++
			}
			return
		}
	}
	*s = append(*s, Spacing{Kind: kind, Line: got.line + 1, Lines: 1, want: want, got: got, lastLine: got.line})
}

// addGaps notes how two gaps differ. At the edge of the output, its start or
// its end, any line end too many or too few is a blank line.
func (s *spacings) addGaps(want, got *cursor, atEdge bool) {
	w, g := want.gap, got.gap
	switch {
	case w.breaks == 0 && g.breaks > 0 && !atEdge:
		s.add(ExtraLineBreak, want.from, got.from)
		return
	case w.breaks > 0 && g.breaks == 0 && !atEdge:
		s.add(MissingLineBreak, want.from, got.from)
		return
	}
	below := func(lines int) (place, place) {
		return place{line: want.from.line + lines}, place{line: got.from.line + lines}
	}
	switch {
	case g.trailing > w.trailing:
		s.add(TrailingSpace, want.from, got.from)
	case g.trailing < w.trailing:
		s.add(TrimmedRow, want.from, got.from)
	}
	wantBlank, gotBlank := below(min(w.breaks, g.breaks))
	if w.breaks == g.breaks {
		wantBlank, gotBlank = below(min(1, want.from.col))
	}
	switch {
	case g.breaks > w.breaks:
		s.add(ExtraBlankLine, wantBlank, gotBlank)
	case g.breaks < w.breaks:
		s.add(MissingBlankLine, wantBlank, gotBlank)
	case g.padding > w.padding:
		s.add(TrailingSpace, wantBlank, gotBlank)
	case g.padding < w.padding:
		s.add(TrimmedRow, wantBlank, gotBlank)
	}
	switch {
	case g.spaces > 0 && want.col == 0:
		s.add(LeadingSpace, want.place, got.place)
	case g.spaces < w.spaces:
		s.add(MissingSpace, want.place, got.place)
	case g.odd:
		s.add(OddSpace, want.place, got.place)
	case g.spaces > w.spaces:
		s.add(ExtraSpace, want.place, got.place)
	}
}
