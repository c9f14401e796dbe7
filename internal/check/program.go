package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mines/mines/internal/text"
)

// Shrinking stops after this long, or after this many runs have timed out.
const (
	shrinkTime     = 30 * time.Second
	shrinkTimeouts = 4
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
	t := tester{Options: opt, suite: suite, execute: func(input []byte, outputLimit int) (*execution, error) {
		return r.run(ctx, input, outputLimit)
	}}
	return t.test()
}

type tester struct {
	Options
	suite   *Suite
	execute func(input []byte, outputLimit int) (*execution, error)
}

// A run is a program's attempt at one input.
type run struct {
	testCase
	*execution
	input   []byte
	trial   *trial // of what it printed, even if it did not end well
	verdict Verdict
}

func (t *tester) test() (*Report, error) {
	runs, err := t.runCases()
	if err != nil {
		return nil, err
	}
	failed := worst(runs)
	if failed.verdict == Accepted {
		summary := fmt.Sprintf("all %d cases are right", len(runs))
		return &Report{Verdict: Accepted, Summary: summary, Format: t.suite.format, Cases: len(runs)}, nil
	}
	var suspects []variant
	unexplained := 0
	if failed.verdict == WrongAnswer {
		if suspects, unexplained, err = suspectsOf(runs, failed.trial.survey.style); err != nil {
			return nil, err
		}
	}
	if len(suspects) > 0 {
		failed = runs[slices.IndexFunc(runs, func(r *run) bool { return r.failsLike(WrongAnswer, suspects) })]
	}
	smallest, finished, err := t.shrink(failed, suspects)
	if err != nil {
		return nil, err
	}
	report, err := t.report(smallest, suspects)
	if err != nil {
		return nil, err
	}
	report.inputCaption = fmt.Sprintf("The case %q fails. Shrunk to a smallest input that still does:", failed.name)
	if !finished {
		report.inputCaption = fmt.Sprintf("The case %q fails. Shrunk as far as time allowed:", failed.name)
	}
	if kinds := otherSpacings(runs, report); len(kinds) > 0 {
		report.notes = append(report.notes, "Larger inputs also show: "+strings.Join(kinds, ", ")+".")
	}
	if unexplained > 0 {
		report.notes = append(report.notes, "That explains this output, but not those of "+
			text.Count(unexplained, "other case")+": the program may use memory beyond its array, or have a second fault.")
	}
	return report, nil
}

// otherSpacings returns the presentation errors that shrinking has hidden.
func otherSpacings(runs []*run, report *Report) (kinds []string) {
	for _, r := range runs {
		for _, s := range r.trial.comparison.spacings {
			shown := slices.ContainsFunc(report.Spacings, func(known Spacing) bool { return known.Kind == s.Kind })
			if report.Verdict == PresentationError && !shown && !slices.Contains(kinds, string(s.Kind)) {
				kinds = append(kinds, string(s.Kind))
			}
		}
	}
	return kinds
}

// runCases goes on after a wrong answer, as every output is evidence of its cause.
func (t *tester) runCases() (runs []*run, err error) {
	for _, c := range t.suite.cases {
		r, err := t.run(c)
		if err != nil {
			return nil, err
		}
		if runs = append(runs, r); t.Progress != nil {
			t.Progress()
		}
		if r.verdict == TimeLimit || r.end != nil && worst(runs) == r {
			break
		}
	}
	return runs, nil
}

// worst returns the first run with more wrong than its white space, or else the
// first with that wrong, or else the first.
func worst(runs []*run) *run {
	i := slices.IndexFunc(runs, func(r *run) bool { return r.verdict != Accepted && r.verdict != PresentationError })
	if i < 0 {
		i = slices.IndexFunc(runs, func(r *run) bool { return r.verdict != Accepted })
	}
	return runs[max(i, 0)]
}

func (t *tester) run(c testCase) (*run, error) {
	input, expected, err := t.suite.texts(c.boards)
	if err != nil {
		return nil, err
	}
	r := &run{testCase: c, input: input}
	if r.execution, err = t.execute(input, outputFactor*len(expected)+spareOutput); err != nil {
		return nil, err
	}
	r.trial, err = newTrial(Input{Text: bytes.NewReader(input), Format: t.suite.format}, bytes.NewReader(r.stdout))
	switch {
	case err != nil:
		return nil, err
	case r.end == nil:
		r.verdict = r.trial.verdict
	case errors.Is(r.end, errTimeLimit):
		r.verdict = TimeLimit
	case errors.Is(r.end, errOutputLimit):
		r.verdict = OutputLimit
	default:
		r.verdict = RuntimeError
	}
	return r, nil
}

// failsLike reports whether the run has the verdict, for one of the suspected reasons.
func (r *run) failsLike(verdict Verdict, suspects []variant) bool {
	return r.verdict == verdict && (len(suspects) == 0 || slices.ContainsFunc(suspects, r.trial.fits))
}

// shrink returns the run on the smallest input that fails like the given one.
func (t *tester) shrink(failed *run, suspects []variant) (smallest *run, finished bool, err error) {
	smallest, finished = failed, true
	timeouts, deadline := 0, time.Now().Add(shrinkTime)
	t.suite.shrink(failed.boards, func(boards []board) bool {
		var r *run
		if r, err = t.run(testCase{failed.name, boards}); err != nil {
			return false
		}
		if r.verdict == TimeLimit {
			timeouts++
		}
		if !r.failsLike(failed.verdict, suspects) {
			return false
		}
		smallest = r
		return true
	}, func() bool {
		finished = err == nil && timeouts < shrinkTimeouts && time.Now().Before(deadline)
		return !finished
	})
	return smallest, finished, err
}

func (t *tester) report(r *run, suspects []variant) (report *Report, err error) {
	const endless = "Look for a loop that never ends, or that misses the end of the input."
	report = &Report{Verdict: r.verdict, Format: t.suite.format}
	switch r.verdict {
	case RuntimeError:
		report.Summary = describeExit(r.end)
		if r.trial.verdict == Accepted {
			report.notes = []string{"Its output is right, but a program must also end with status 0."}
		}
	case TimeLimit:
		report.Summary = fmt.Sprintf("the program was still running after %v", t.Timeout)
		report.notes = []string{endless + " For a program that is only slow, raise --timeout."}
	case OutputLimit:
		report.Summary = "the program printed far more than the answer, and was stopped"
		report.notes = []string{endless}
	default:
		if report, err = r.trial.report(r.trial.fitting(suspects)); err != nil {
			return nil, err
		}
	}
	if report.Cell != nil && report.Board > 1 && len(report.Mistakes) == 0 {
		alone, err := t.run(testCase{r.name, r.boards[report.Board-1:][:1]})
		if err != nil {
			return nil, err
		}
		if alone.verdict == Accepted || alone.verdict == PresentationError {
			report.notes = append(report.notes, fmt.Sprintf(
				"Board %d comes out right when it is alone: look for what the boards before it leave behind.", report.Board))
		}
	}
	report.Cases, report.Case = t.suite.Len(), r.name
	report.Input, report.Stderr = string(r.input), r.stderr.String()
	return report, nil
}
