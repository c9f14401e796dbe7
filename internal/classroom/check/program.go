package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/text"
)

// Options say how a program is tested.
type Options struct {
	Timeout  time.Duration // for each run
	Progress func()        // if not nil, called after each case
}

// Program runs a command on a suite's cases. If one fails, the report is about
// the smallest input that was found to fail in the same way.
func Program(ctx context.Context, command []string, suite *Suite, opt Options) (*Report, error) {
	r, err := newRunner(command, opt.Timeout)
	if err != nil {
		return nil, err
	}
	t := tester{Options: opt, suite: suite, execute: func(input []byte, outputLimit int) (*outcome, error) {
		return r.run(ctx, input, outputLimit)
	}}
	return t.test()
}

type tester struct {
	Options
	suite   *Suite
	execute func(input []byte, outputLimit int) (*outcome, error)
}

// An attempt is a program's run on one case, with its verdict.
type attempt struct {
	testCase
	*outcome
	input   []byte
	trial   *trial // of what it printed, even if it did not end well
	verdict Verdict
}

func (t *tester) test() (*Report, error) {
	attempts, err := t.tryCases()
	if err != nil {
		return nil, err
	}
	failed := worst(attempts)
	if failed.verdict == Accepted {
		summary := fmt.Sprintf("all %d cases are right", len(attempts))
		return &Report{Verdict: Accepted, Summary: summary, Format: t.suite.format, Cases: len(attempts)}, nil
	}
	var suspects []variant
	unexplained := 0
	if failed.verdict == WrongAnswer {
		if suspects, unexplained, err = suspectsOf(attempts, failed.trial.survey.style); err != nil {
			return nil, err
		}
	}
	if len(suspects) > 0 {
		failed = attempts[slices.IndexFunc(attempts, func(a *attempt) bool { return a.failsLike(WrongAnswer, suspects) })]
	}
	smallest, finished, err := t.shrink(failed, suspects)
	if err != nil {
		return nil, err
	}
	report, err := t.report(smallest, suspects)
	if err != nil {
		return nil, err
	}
	report.noteShrinking(attempts, finished)
	if report.Verdict != TimeLimit && !slices.ContainsFunc(attempts, func(a *attempt) bool { return len(a.stdout) > 0 }) {
		report.notef("The program gave no output. It runs in a folder of its own, must read %s there or "+
			"standard input, and must answer on standard output.", numbering.AssignmentFile)
	}
	if unexplained > 0 {
		report.notef("That explains this output, but not those of %s: "+
			"the program may use memory beyond its array, or have a second fault.", text.Count(unexplained, "other case"))
	}
	return report, nil
}

// tryCases goes on after a wrong answer, as every output is evidence of its cause.
func (t *tester) tryCases() (attempts []*attempt, err error) {
	for _, c := range t.suite.cases {
		a, err := t.try(c)
		if err != nil {
			return nil, err
		}
		if attempts = append(attempts, a); t.Progress != nil {
			t.Progress()
		}
		if a.verdict == TimeLimit || a.end != nil && worst(attempts) == a {
			break
		}
	}
	return attempts, nil
}

// worst returns the first attempt with more wrong than its white space, or else the
// first with that wrong, or else the first.
func worst(attempts []*attempt) *attempt {
	i := slices.IndexFunc(attempts, func(a *attempt) bool { return !a.verdict.entriesAreRight() })
	if i < 0 {
		i = slices.IndexFunc(attempts, func(a *attempt) bool { return a.verdict != Accepted })
	}
	return attempts[max(i, 0)]
}

func (t *tester) try(c testCase) (*attempt, error) {
	input, expected, err := t.suite.texts(c.boards)
	if err != nil {
		return nil, err
	}
	a := &attempt{testCase: c, input: input}
	if a.outcome, err = t.execute(input, outputFactor*len(expected)+spareOutput); err != nil {
		return nil, err
	}
	a.trial, err = newTrial(Input{Text: bytes.NewReader(input), Format: t.suite.format}, bytes.NewReader(a.stdout))
	switch {
	case err != nil:
		return nil, err
	case a.end == nil:
		a.verdict = a.trial.verdict
	case errors.Is(a.end, errTimeLimit):
		a.verdict = TimeLimit
	case errors.Is(a.end, errOutputLimit):
		a.verdict = OutputLimit
	default:
		a.verdict = RuntimeError
	}
	return a, nil
}

// failsLike reports whether the attempt has the verdict, for one of the suspected reasons.
func (a *attempt) failsLike(verdict Verdict, suspects []variant) bool {
	return a.verdict == verdict && (len(suspects) == 0 || slices.ContainsFunc(suspects, a.trial.fits))
}
