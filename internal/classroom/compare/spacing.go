package compare

import "fmt"

// A SpacingKind is a way in which white space can be wrong.
type SpacingKind string

// The kinds of presentation error.
const (
	trailingSpace    SpacingKind = "trailing space"
	trimmedRow       SpacingKind = "missing spaces at the end of a row"
	extraBlankLine   SpacingKind = "extra blank line"
	missingBlankLine SpacingKind = "missing blank line"
	extraLineBreak   SpacingKind = "extra line break"
	missingLineBreak SpacingKind = "missing line break"
	leadingSpace     SpacingKind = "leading space"
	missingSpace     SpacingKind = "missing spaces between entries"
	extraSpace       SpacingKind = "extra spaces between entries"
	oddSpace         SpacingKind = "tab or other white space in place of a space"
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

func (s Spacing) movesLineBreak() bool { return s.Kind == extraLineBreak || s.Kind == missingLineBreak }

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
		s.add(extraLineBreak, want.from, got.from)
		return
	case w.breaks > 0 && g.breaks == 0 && !atEdge:
		s.add(missingLineBreak, want.from, got.from)
		return
	}
	below := func(lines int) (place, place) {
		return place{line: want.from.line + lines}, place{line: got.from.line + lines}
	}
	switch {
	case g.trailing > w.trailing:
		s.add(trailingSpace, want.from, got.from)
	case g.trailing < w.trailing:
		s.add(trimmedRow, want.from, got.from)
	}
	wantBlank, gotBlank := below(min(w.breaks, g.breaks))
	if w.breaks == g.breaks {
		wantBlank, gotBlank = below(min(1, want.from.col))
	}
	switch {
	case g.breaks > w.breaks:
		s.add(extraBlankLine, wantBlank, gotBlank)
	case g.breaks < w.breaks:
		s.add(missingBlankLine, wantBlank, gotBlank)
	case g.padding > w.padding:
		s.add(trailingSpace, wantBlank, gotBlank)
	case g.padding < w.padding:
		s.add(trimmedRow, wantBlank, gotBlank)
	}
	switch {
	case g.spaces > 0 && want.col == 0:
		s.add(leadingSpace, want.place, got.place)
	case g.spaces < w.spaces:
		s.add(missingSpace, want.place, got.place)
	case g.odd:
		s.add(oddSpace, want.place, got.place)
	case g.spaces > w.spaces:
		s.add(extraSpace, want.place, got.place)
	}
}
