// Package check judges an output, or a program by its outputs, and says what is
// wrong. It starts no process and writes no file, so it runs in a browser too.
//
// [Output] judges one output. [Program] judges a program on many cases, and
// shrinks one that fails. docs/check.md is the manual.
package check

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/mistake"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/engine/numbering"
)

// Output compares a program's output with the right one for an input. An error
// means that the input is bad or that something could not be read.
func Output(input compare.Input, output io.ReaderAt) (*report.Report, error) {
	return OutputWith(input, output, false, report.Scoring{PresentationCost: report.DefaultPresentationCost})
}

// OutputWith is [Output] with a teacher's choices: whether prompts and banners
// may stand round the boards, and what a presentation error costs.
func OutputWith(input compare.Input, output io.ReaderAt, allowText bool, scoring report.Scoring) (*report.Report, error) {
	a, err := newAnswer(input, output, allowText)
	if errors.As(err, new(*numbering.Fault)) && startsLikeInput(output) {
		return nil, fmt.Errorf("%w (the input comes first, then the output)", err)
	} else if err != nil {
		return nil, err
	}
	r, err := a.describe(mistake.Diagnose(a.boards))
	if err != nil {
		return nil, err
	}
	if scoring.Apply(r); a.judged.Wrong && startsLikeProgram(output) {
		r.Notef("This output looks like a program. To run it, give it after --, as in:\n"+
			"    mines check --from %v -- ./a.out", r.Format)
	}
	return r, nil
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
	const enough = 128 << 10 // bytes, for a first board
	_, err := numbering.NewReader(io.NewSectionReader(text, 0, enough), "", numbering.Detect).Next()
	return err == nil
}
