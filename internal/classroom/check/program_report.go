package check

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
)

// report describes a failed attempt, and names those of the suspects that fit it.
func (t *tester) report(a *attempt, suspects []variant) (report *Report, err error) {
	const endless = "Look for a loop that never ends, or that misses the end of the input."
	report = &Report{Verdict: a.verdict, Format: t.suite.format}
	switch a.verdict {
	case RuntimeError:
		report.Summary = describeExit(a.end)
		if a.trial.verdict == Accepted {
			report.notef("Its output is right, but a program must also end with status 0.")
		}
	case TimeLimit:
		report.Summary = fmt.Sprintf("the program was still running after %v", t.Timeout)
		report.notef(endless + " For a program that is only slow, raise --timeout.")
	case OutputLimit:
		report.Summary = "the program printed far more than the answer, and was stopped"
		report.notef(endless)
	default:
		if report, err = a.trial.report(a.trial.fitting(suspects)); err != nil {
			return nil, err
		}
	}
	report.Cases, report.Case = t.suite.Len(), a.name
	report.Input, report.Stderr = string(a.input), a.stderr.String()
	return report, t.noteLeftovers(report, a)
}

// noteLeftovers gives a clue where no mistake is named, if the wrong board is
// wrong only after others.
func (t *tester) noteLeftovers(report *Report, failed *attempt) error {
	if report.Cell == nil || report.Board < 2 || len(report.Mistakes) > 0 {
		return nil
	}
	alone, err := t.try(testCase{failed.name, failed.boards[report.Board-1:][:1]})
	if err == nil && alone.verdict.entriesAreRight() {
		report.notef("Board %d comes out right when it is alone: look for what the boards before it leave behind.", report.Board)
	}
	return err
}

// noteShrinking says how the input was found, and names the presentation errors
// that shrinking has hidden.
func (r *Report) noteShrinking(attempts []*attempt, finished bool) {
	r.inputCaption = fmt.Sprintf("The case %q fails. Shrunk to a smallest input that still does:", r.Case)
	if !finished {
		r.inputCaption = fmt.Sprintf("The case %q fails. Shrunk as far as time allowed:", r.Case)
	}
	var hidden []string
	for _, a := range attempts {
		for _, s := range a.trial.comparison.spacings {
			shown := slices.ContainsFunc(r.Spacings, func(known spacing) bool { return known.Kind == s.Kind })
			if !shown && !slices.Contains(hidden, string(s.Kind)) {
				hidden = append(hidden, string(s.Kind))
			}
		}
	}
	if r.Verdict == PresentationError && len(hidden) > 0 {
		r.notef("Larger inputs also show: %s.", strings.Join(hidden, ", "))
	}
}

// describeExit words an exit status or a signal.
func describeExit(err error) string {
	exit, ok := errors.AsType[*exec.ExitError](err)
	switch {
	case !ok:
		return err.Error()
	case exit.Exited():
		return "the program ended with " + exit.String()
	}
	return fmt.Sprintf("the program crashed (%s)", strings.TrimPrefix(exit.String(), "signal: "))
}
