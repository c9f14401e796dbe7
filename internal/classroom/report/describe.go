package report

import (
	"fmt"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/mistake"
	"github.com/mines/mines/internal/text"
)

// VerdictOf returns the verdict on an output.
func VerdictOf(c *compare.Comparison) Verdict {
	switch {
	case c.Wrong:
		return WrongAnswer
	case c.Exact():
		return Accepted
	}
	return PresentationError
}

// Describe returns the report on an output, with what explains it if it is wrong.
func Describe(c *compare.Comparison, d mistake.Diagnosis) (*Report, error) {
	r := &Report{Verdict: VerdictOf(c), Format: c.Input.Style.Format}
	switch r.Verdict {
	case Accepted:
		lines, ended := c.Length()
		r.Summary = "the output is right (" + text.Count(lines, "line") + ")"
		if !ended {
			r.Notef("Its last line has no line end, which a stricter judge may want.")
		}
		return r, nil
	case PresentationError:
		return r, r.describeSpacings(c)
	}
	r.Mistakes, r.Spacings = d.Mistakes, d.Spacings
	window, err := c.WrongWindow()
	if window != nil {
		r.describeCell(window, &c.Input)
	} else if err == nil {
		err = r.describeLine(c)
	}
	r.Found = text.Printable(r.Found) // JSON lets some control codes through
	return r, err
}

func (r *Report) describeSpacings(c *compare.Comparison) error {
	r.Spacings = c.Spacings
	var kinds []string
	for _, s := range r.Spacings {
		kinds = append(kinds, string(s.Kind))
		lines, err := c.SpacingLines(s)
		if err != nil {
			return err
		}
		r.excerpts = append(r.excerpts, showLines(text.Capital(s.String())+":", lines))
	}
	r.Summary = strings.Join(kinds, ", ")
	r.Notef("Every entry is right; only white space differs (· is a space, ¶ a line's end).")
	return nil
}

func (r *Report) describeCell(w *compare.Window, in *compare.InputSummary) {
	c, origin := mines.Cell{Row: w.Corner.Row + w.First.Row, Col: w.Corner.Col + w.First.Col}, r.Format.Origin()
	r.Board, r.Cell, r.Line = in.WrongAt, &c, w.Line+w.First.Row+1
	r.Window = w
	r.Expected, r.Found = w.At(w.First)
	r.Summary = fmt.Sprintf("board %d, row %d, column %d: expected %s, found %s",
		r.Board, c.Row+origin, c.Col+origin, nameEntry(r.Expected), nameEntry(r.Found))

	caption := fmt.Sprintf("Board %d of %d (%v), rows and columns counted from %d", r.Board, in.Count, in.WrongBoard.Size, origin)
	if w.Partial {
		caption += ", in part"
	}
	r.excerpts = append(r.excerpts, showBoards(caption+":", w, origin))
}

func nameEntry(entry string) string {
	switch entry {
	case "":
		return "nothing"
	case " ":
		return "a space"
	}
	return quoteText(entry)
}

func (r *Report) describeLine(c *compare.Comparison) error {
	w, err := c.WrongLine(len(r.Mistakes) > 0)
	if err != nil {
		return err
	}
	nameLine := func(line string, ends bool) string {
		if ends {
			return "the end of the output"
		}
		return quoteText(line)
	}
	r.Board, r.Line, r.Expected, r.Found = w.Board, w.Line+1, w.Expected, w.Found
	r.excerpts = []sideBySide{showLines("", w.Around)}
	r.Summary = fmt.Sprintf("line %d: expected %s, found %s", r.Line, nameLine(w.Expected, w.ExpectedEnds), nameLine(w.Found, w.FoundEnds))
	if r.Board > 0 {
		r.Summary = fmt.Sprintf("board %d, %s", r.Board, r.Summary)
	}
	return nil
}

// DescribeExtra returns the report on an output that is wrong only in having extra lines.
func DescribeExtra(c *compare.Comparison, extra *compare.Extra, m mistake.Mistake) (*Report, error) {
	r := &Report{Verdict: WrongAnswer, Format: c.Input.Style.Format, Mistakes: []mistake.Mistake{m}}
	r.Line, r.Expected, r.Found = extra.Line+1, extra.Expected, text.Printable(extra.Found)
	expected := quoteText(extra.Expected)
	if extra.Expected == "" {
		expected = "the end of the output"
	}
	r.Summary = fmt.Sprintf("line %d: expected %s, found %s", r.Line, expected, quoteText(extra.Found))
	if r.Board = c.Input.WrongAt; r.Board > 0 {
		r.Summary = fmt.Sprintf("board %d, %s", r.Board, r.Summary)
	}
	lines, err := c.ExtraLines(extra)
	r.excerpts = []sideBySide{showLines("", lines)}
	return r, err
}
