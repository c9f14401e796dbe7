package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// report describes the trial, and names the variants, which must fit it.
func (t *trial) report(fitting []variant) (*Report, error) {
	r := &Report{Verdict: t.verdict, Format: cmp.Or(t.survey.style.format, t.input.Format)}
	switch t.verdict {
	case Accepted:
		r.Summary = "the output is right (" + text.Count(t.comparison.want.line, "line") + ")"
		if t.comparison.lacksLastLineEnd {
			r.notef("Its last line has no line end, which a stricter judge may want.")
		}
		return r, nil
	case PresentationError:
		return r, t.describeSpacings(r)
	}
	for _, v := range fitting {
		r.Mistakes = append(r.Mistakes, v.mistake)
	}
	if t.comparison.endsEarly() {
		r.Spacings = t.comparison.spacings
	} else if len(fitting) > 0 { // only then is it known which entry answers to which
		if played := t.playOut(fitting[0]); played != nil {
			r.Spacings = played.spacings
		}
	}
	err := t.describeWrongAnswer(r)
	r.Found = text.Printable(r.Found) // JSON lets some control codes through
	return r, err
}

func (t *trial) describeSpacings(r *Report) error {
	r.Spacings = t.comparison.spacings
	var kinds []string
	for _, s := range r.Spacings {
		kinds = append(kinds, string(s.Kind))
		v, err := t.linesView(s.want, s.got)
		if err != nil {
			return err
		}
		v.caption = text.Capital(s.String()) + ":"
		r.views = append(r.views, v)
	}
	r.Summary = strings.Join(kinds, ", ")
	r.notef("Every entry is right; only white space differs (· is a space, ¶ a line's end).")
	return nil
}

func (t *trial) describeWrongAnswer(r *Report) error {
	r.Board, r.Line = t.survey.wrongAt, t.comparison.got.line+1
	if c, ok := t.wrongCell(); ok && !t.lineRunsOn(c) {
		w, err := t.windowAt(c)
		if err != nil {
			return err
		}
		if first, differs := w.firstDifference(); differs && !w.hasWords() {
			t.describeCell(r, w, first)
			return nil
		}
	}
	return t.describeLine(r)
}

// lineRunsOn reports whether what stands in place of a cell is in the line
// above its board.
func (t *trial) lineRunsOn(c mines.Cell) bool {
	return c == cell(0, 0) && t.comparison.got.gap.breaks == 0 && t.comparison.want.gap.breaks > 0
}

// describeCell shows the wrong board. The cell is counted from the window's corner.
func (t *trial) describeCell(r *Report, w window, first mines.Cell) {
	s := &t.survey
	c, origin := plus(w.corner, first), s.style.format.Origin()
	r.Cell, r.Line = &c, w.line+first.Row+1
	r.Expected, r.Found = w.at(first)
	r.Summary = fmt.Sprintf("board %d, row %d, column %d: expected %s, found %s",
		s.wrongAt, c.Row+origin, c.Col+origin, nameEntry(r.Expected), nameEntry(r.Found))

	caption := fmt.Sprintf("Board %d of %d (%v), rows and columns counted from %d", s.wrongAt, s.boards, s.wrong.size, origin)
	if s.wrong.size.Rows > windowRows || s.wrong.size.Cols > windowCols {
		caption += ", in part"
	}
	r.views = append(r.views, w.view(caption+":", origin))
}

func nameEntry(entry string) string {
	switch entry {
	case "":
		return "nothing"
	case " ":
		return quote(' ')
	}
	return quoteText(entry)
}

// describeLine shows a difference that is not in a cell: a header, a message,
// or an output that is too long or too short.
func (t *trial) describeLine(r *Report) error {
	c := t.comparison
	want, got := c.want.place, c.got.place
	wantChar, gotChar := c.wantChar, c.gotChar
	if c.want.from.col > 0 && (c.want.gap.breaks == 0) != (c.got.gap.breaks == 0) {
		// One line ends before the other: those two are the ones to show.
		want, got, wantChar, gotChar = c.want.from, c.got.from, '\n', '\n'
	}
	if i := slices.IndexFunc(c.spacings, spacing.movesLineBreak); i >= 0 && len(r.Mistakes) == 0 {
		// An earlier line had another length, and what followed matched by chance.
		want, got, wantChar, gotChar, r.Board = c.spacings[i].want, c.spacings[i].got, '\n', '\n', 0
	}
	expected := excerpt{corner: place{line: want.line}, height: 1}
	found := excerpt{corner: place{line: got.line}, height: 1}
	if c.endsEarly() && c.want.gap.breaks > c.got.gap.breaks { // show the first line that is missing
		want = place{line: c.want.from.line + c.got.gap.breaks}
	}
	v, err := t.linesView(want, got)
	if err := cmp.Or(err, t.readExpected(&expected), t.readFound(&found)); err != nil {
		return err
	}
	r.Expected, r.Found = itemOr(expected.lines, 0), itemOr(found.lines, 0)
	nameLine := func(line string, char rune) string {
		if char == endOfText {
			return "the end of the output"
		}
		return quoteText(line)
	}
	r.Line, r.views = got.line+1, []view{v}
	r.Summary = fmt.Sprintf("line %d: expected %s, found %s", r.Line, nameLine(r.Expected, wantChar), nameLine(r.Found, gotChar))
	if r.Board > 0 {
		r.Summary = fmt.Sprintf("board %d, %s", r.Board, r.Summary)
	}
	return nil
}
