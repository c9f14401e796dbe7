package check

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/mistake"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/text"
)

// A program may print outputFactor times the right output, and spareOutput bytes more.
const (
	outputFactor = 4
	spareOutput  = 1 << 20
)

// A Runner runs a program on one input, and stops it once it has printed more
// than outputLimit bytes. An error means that it could not be run at all.
type Runner func(input []byte, outputLimit int) (Run, error)

// A Run is how one run of a program went.
type Run struct {
	Stdout  []byte
	Stderr  string         // fit to show
	Failure report.Verdict // "" if it ended well
	Summary string         // of the failure
}

// Options say how a program is tested.
type Options struct {
	Progress func() // if not nil, called after each case
}

// Program runs a program on a suite's cases. If one fails, the report is about
// the smallest input that was found to fail in the same way.
func Program(run Runner, suite *cases.Suite, opt Options) (*report.Report, error) {
	return (&tester{opt, suite, run}).test()
}

type tester struct {
	Options
	suite *cases.Suite
	run   Runner
}

// An attempt is a program's run on one case, with its verdict.
type attempt struct {
	cases.Case
	Run
	input      []byte
	comparison *compare.Comparison // of what it printed, even if it did not end well
	verdict    report.Verdict
}

func (t *tester) test() (*report.Report, error) {
	attempts, err := t.tryCases()
	if err != nil {
		return nil, err
	}
	failed := worst(attempts)
	if failed.verdict == report.Accepted {
		summary := fmt.Sprintf("all %d cases are right", len(attempts))
		return &report.Report{Verdict: report.Accepted, Summary: summary, Format: t.suite.Format, Cases: len(attempts)}, nil
	}
	var models []mistake.Model
	unexplained := 0
	if failed.verdict == report.WrongAnswer {
		if models, unexplained, err = mistake.Likeliest(outputsOf(attempts)); err != nil {
			return nil, err
		}
	}
	if len(models) > 0 {
		failed = attempts[slices.IndexFunc(attempts, func(a *attempt) bool { return a.failsLike(report.WrongAnswer, models) })]
	}
	smallest, finished, err := t.shrink(failed, models)
	if err != nil {
		return nil, err
	}
	r, err := t.describe(smallest, models)
	if err != nil {
		return nil, err
	}
	noteShrinking(r, attempts, finished)
	if r.Verdict != report.TimeLimit && !slices.ContainsFunc(attempts, func(a *attempt) bool { return len(a.Stdout) > 0 }) {
		r.Notef("The program gave no output. It runs in a folder of its own, must read %s there or "+
			"standard input, and must answer on standard output.", numbering.AssignmentFile)
	}
	if unexplained > 0 {
		r.Notef("That explains this output, but not those of %s: "+
			"the program may use memory beyond its array, or have a second fault.", text.Count(unexplained, "other case"))
	}
	return r, nil
}

// tryCases goes on after a wrong answer, as every output is evidence of its cause.
func (t *tester) tryCases() (attempts []*attempt, err error) {
	for _, c := range t.suite.Cases {
		a, err := t.try(c)
		if err != nil {
			return nil, err
		}
		if attempts = append(attempts, a); t.Progress != nil {
			t.Progress()
		}
		if a.verdict == report.TimeLimit || a.Failure != "" && worst(attempts) == a {
			break
		}
	}
	return attempts, nil
}

// worst returns the first attempt with more wrong than its white space, or else the
// first with that wrong, or else the first.
func worst(attempts []*attempt) *attempt {
	i := slices.IndexFunc(attempts, func(a *attempt) bool { return !a.verdict.EntriesAreRight() })
	if i < 0 {
		i = slices.IndexFunc(attempts, func(a *attempt) bool { return a.verdict != report.Accepted })
	}
	return attempts[max(i, 0)]
}

func (t *tester) try(c cases.Case) (*attempt, error) {
	input, expected, err := t.suite.Texts(c.Boards)
	if err != nil {
		return nil, err
	}
	a := &attempt{Case: c, input: input}
	if a.Run, err = t.run(input, outputFactor*len(expected)+spareOutput); err != nil {
		return nil, err
	}
	a.comparison, err = compare.Output(compare.Input{Text: bytes.NewReader(input), Format: t.suite.Format}, bytes.NewReader(a.Stdout))
	if err != nil {
		return nil, err
	}
	a.verdict = cmp.Or(a.Failure, report.VerdictOf(a.comparison))
	return a, nil
}

// outputsOf returns the outputs of the runs that ended well.
func outputsOf(attempts []*attempt) (outputs []*compare.Comparison) {
	for _, a := range attempts {
		if a.Failure == "" {
			outputs = append(outputs, a.comparison)
		}
	}
	return outputs
}

// failsLike reports whether the attempt has the verdict, and fits one of the models if there are any.
func (a *attempt) failsLike(verdict report.Verdict, models []mistake.Model) bool {
	return a.verdict == verdict && (len(models) == 0 || slices.ContainsFunc(models, func(m mistake.Model) bool { return m.Fits(a.comparison) }))
}
