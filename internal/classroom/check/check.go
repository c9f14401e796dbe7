// Package check judges programs that number boards, and says what is wrong.
//
// [Files] compares one output with the right one; [Program] runs a program on
// many cases and shrinks one that fails. Both name a mistake only if a model of
// a program that makes it prints the same output. docs/check.md is the manual.
//
// The files are named for five parts:
//
//   - compare: finds the verdict as the right output streams by.
//   - mistake: the models, each a variant that plays a board into a sheet.
//   - trial: one input with one output. Only if that is not Accepted is the
//     input read again, for a survey and to see which variants fit.
//   - report: says what is wrong, and shows excerpts of both outputs.
//   - program: a tester makes an attempt, with its trial, at each case of a suite.
package check

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mines/mines/internal/engine/numbering"
)

// An Input is a task's input. It is read once if the output is right, and
// several times to explain one that is not.
type Input struct {
	Text   io.ReaderAt
	Name   string           // stands for it in faults
	Format numbering.Format // may be Detect
}

// Files compares a program's output with the right one for an input. An error
// means that the input is bad or that something could not be read.
func Files(input Input, output io.ReaderAt) (*Report, error) {
	t, err := newTrial(input, output)
	if errors.As(err, new(*numbering.Fault)) && startsLikeInput(output) {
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
		report.notef("This output looks like a program. To run it, give it after --, as in:\n"+
			"    mines check --from %v -- ./a.out", report.Format)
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
	_, err := numbering.NewReader(io.NewSectionReader(text, 0, blockSize), "", numbering.Detect).Next()
	return err == nil
}
