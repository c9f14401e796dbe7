package check

import (
	"io"

	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/mistake"
	"github.com/mines/mines/internal/classroom/report"
)

// An answer is an output, compared as it is and without the lines that are no
// part of a board, such as prompts and debugging lines.
type answer struct {
	judged *compare.Comparison // the one that gives the verdict
	boards *compare.Comparison // the one in which mistakes are looked for
	extra  *compare.Extra      // what boards leaves out; nil if nothing
}

func newAnswer(input compare.Input, output io.ReaderAt, allowText bool) (*answer, error) {
	whole, err := compare.Output(input, output)
	a := &answer{judged: whole, boards: whole}
	if err != nil || !whole.Wrong {
		return a, err
	}
	if allowText {
		rest, extra, err := whole.WithoutText()
		if err != nil || extra != nil {
			return &answer{rest, rest, extra}, err
		}
	}
	rest, extra, err := whole.WithoutExtraLines()
	if extra != nil {
		a.boards, a.extra = rest, extra
	}
	return a, err
}

// describe returns the report, given what explains a.boards.
func (a *answer) describe(d mistake.Diagnosis) (*report.Report, error) {
	if a.boards != a.judged && !a.boards.Wrong {
		return report.DescribeExtra(a.judged, a.extra, mistake.ExtraLines(a.extra))
	}
	r, err := report.Describe(a.boards, d)
	switch {
	case err != nil || a.extra == nil:
		return r, err
	case a.boards != a.judged && (r.Cell == nil || a.boards.EndsEarly()): // the extra lines may be meant for boards
		return report.Describe(a.judged, mistake.Diagnosis{})
	case r.Cell != nil:
		r.Line = a.extra.LineInOutput(r.Line-1) + 1
	case r.Verdict != report.Accepted:
		r.Notef("Prompts and other text are left out of the lines that are shown and counted.")
	}
	if a.boards != a.judged {
		m := mistake.ExtraLines(a.extra)
		m.Also = true
		r.Mistakes = append(r.Mistakes, m)
	}
	return r, nil
}
