// Package check judges programs that number boards, and says what is wrong.
//
// [Files] compares one output with the right one; [Program] runs a program on
// many cases and shrinks one that fails. Both name a mistake only if a model of
// a program that makes it prints the same output. docs/check.md is the manual.
package check

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/mines/mines/internal/judge"
)

// An Input is a task's input. It is read once if the output is right, and
// several times to explain one that is not.
type Input struct {
	Text   io.ReaderAt
	Name   string       // stands for it in faults
	Format judge.Format // may be Detect
}

// Files compares a program's output with the right one for an input. An error
// means that the input is bad or that something could not be read.
func Files(input Input, output io.ReaderAt) (*Report, error) {
	t, err := newTrial(input, output)
	if errors.As(err, new(*judge.Fault)) && startsLikeInput(output) {
		return nil, fmt.Errorf("%w (the input comes first, then the output)", err)
	} else if err != nil {
		return nil, err
	}
	var fitting []variant
	if t.verdict == WrongAnswer {
		fitting = t.fitting(slices.DeleteFunc(allVariants(t.survey.style), func(v variant) bool {
			return t.survey.sameSize && v.leftovers.needsSizes()
		}))
	}
	report, err := t.report(fitting)
	if t.verdict == WrongAnswer && startsLikeProgram(output) {
		report.notes = append(report.notes, fmt.Sprintf(
			"This output looks like a program. To run it, give it after --, as in:\n    mines check --from %v -- ./a.out", report.Format))
	}
	return report, err
}

// startsLikeProgram knows scripts, and the executables of Linux, macOS and Windows.
func startsLikeProgram(text io.ReaderAt) bool {
	start := make([]byte, 4)
	_, _ = text.ReadAt(start, 0) // a shorter text leaves zeros
	return slices.ContainsFunc([]string{"#!", "\x7fELF", "\xcf\xfa\xed\xfe", "MZ"}, func(mark string) bool {
		return bytes.HasPrefix(start, []byte(mark))
	})
}

func startsLikeInput(text io.ReaderAt) bool {
	_, err := judge.NewReader(io.NewSectionReader(text, 0, blockSize), "", judge.Detect).Next()
	return err == nil
}

// A trial is an input and what a program printed for it.
type trial struct {
	input      Input
	output     io.ReaderAt
	verdict    Verdict
	comparison *comparer // stopped at the first wrong character, if there is one
	survey     survey    // only if the output is not right
}

func newTrial(input Input, output io.ReaderAt) (*trial, error) {
	t := &trial{input: input, output: output}
	if err := t.compare(); err != nil || t.verdict == Accepted {
		return t, err
	}
	if err := t.takeSurvey(); err != nil || !t.survey.style.spacesAreCells() {
		return t, err
	}
	// Only now is it known that white space may be a wrong answer too.
	if err := t.compare(); err != nil {
		return nil, err
	}
	return t, t.takeSurvey()
}

func (t *trial) compare() error {
	t.comparison = t.newComparer()
	err := t.writeExpected(t.comparison)
	if err == nil {
		err = t.comparison.finish()
	}
	switch {
	case errors.Is(err, errDiffers):
		t.verdict = WrongAnswer
	case err != nil:
		return err
	case len(t.comparison.spacings) > 0:
		t.verdict = PresentationError
	default:
		t.verdict = Accepted
	}
	return nil
}

func (t *trial) newComparer() *comparer {
	return newComparer(fromStart(t.output), t.survey.style.spacesAreCells())
}

func (t *trial) writeExpected(w io.Writer) error {
	return judge.Number(w, fromStart(t.input.Text), judge.Options{Name: t.input.Name, From: t.input.Format})
}

func fromStart(text io.ReaderAt) io.Reader { return io.NewSectionReader(text, 0, math.MaxInt64) }
