package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/mistake"
	"github.com/mines/mines/internal/classroom/report"
)

// describe describes a failed attempt, and names those of the models that fit it.
func (t *tester) describe(a *attempt, models []mistake.Model) (r *report.Report, err error) {
	const endless = "Look for a loop that never ends, or that misses the end of the input."
	r = &report.Report{Verdict: a.verdict, Summary: a.Summary, Format: t.suite.Format}
	switch a.verdict {
	case report.RuntimeError:
		if a.comparison.Exact() {
			r.Notef("Its output is right, but a program must also end with status 0.")
		}
	case report.TimeLimit:
		r.Notef(endless + " For a program that is only slow, raise --timeout.")
	case report.OutputLimit:
		r.Notef(endless)
	default:
		if r, err = report.Describe(a.comparison, mistake.DiagnoseAmong(a.comparison, models)); err != nil {
			return nil, err
		}
	}
	r.Cases, r.Case = len(t.suite.Cases), a.Name
	r.Input, r.Stderr = string(a.input), a.Stderr
	return r, t.noteLeftovers(r, a)
}

// noteLeftovers gives a clue where no mistake is named, if the wrong board is
// wrong only after others.
func (t *tester) noteLeftovers(r *report.Report, failed *attempt) error {
	if r.Cell == nil || r.Board < 2 || len(r.Mistakes) > 0 {
		return nil
	}
	alone, err := t.try(cases.Case{Name: failed.Name, Boards: failed.Boards[r.Board-1:][:1]})
	if err == nil && alone.verdict.EntriesAreRight() {
		r.Notef("Board %d comes out right when it is alone: look for what the boards before it leave behind.", r.Board)
	}
	return err
}

// noteShrinking says how the input was found, and names the presentation errors
// that shrinking has hidden.
func noteShrinking(r *report.Report, attempts []*attempt, finished bool) {
	r.InputCaption = fmt.Sprintf("The case %q fails. Shrunk to a smallest input that still does:", r.Case)
	if !finished {
		r.InputCaption = fmt.Sprintf("The case %q fails. Shrunk as far as time allowed:", r.Case)
	}
	var hidden []string
	for _, a := range attempts {
		for _, s := range a.comparison.Spacings {
			shown := slices.ContainsFunc(r.Spacings, func(known compare.Spacing) bool { return known.Kind == s.Kind })
			if !shown && !slices.Contains(hidden, string(s.Kind)) {
				hidden = append(hidden, string(s.Kind))
			}
		}
	}
	if r.Verdict == report.PresentationError && len(hidden) > 0 {
		r.Notef("Larger inputs also show: %s.", strings.Join(hidden, ", "))
	}
}
