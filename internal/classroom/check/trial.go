package check

import (
	"errors"
	"io"
	"math"

	"github.com/mines/mines/internal/engine/numbering"
)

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
	return numbering.Number(w, fromStart(t.input.Text), numbering.Options{Name: t.input.Name, From: t.input.Format})
}

func fromStart(text io.ReaderAt) io.Reader { return io.NewSectionReader(text, 0, math.MaxInt64) }
