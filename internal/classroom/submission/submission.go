// Package submission checks one student's program: it joins the running of
// processes, in package run, to the judging of outputs, in package check.
package submission

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/check"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/run"
)

// Check runs a command on a suite's cases, with a time limit for each.
func Check(ctx context.Context, command []string, suite *cases.Suite, timeout time.Duration, opt check.Options) (*report.Report, error) {
	runner, err := run.New(command, timeout)
	if err != nil {
		return nil, err
	}
	return check.Program(func(input []byte, outputLimit int) (check.Run, error) {
		o, err := runner.Run(ctx, input, outputLimit)
		if err != nil {
			return check.Run{}, err
		}
		r := check.Run{Stdout: o.Stdout, Stderr: o.Stderr()}
		switch {
		case errors.Is(o.End, run.ErrTimeLimit):
			r.Failure, r.Summary = report.TimeLimit, fmt.Sprintf("the program was still running after %v", timeout)
		case errors.Is(o.End, run.ErrOutputLimit):
			r.Failure, r.Summary = report.OutputLimit, "the program printed far more than the answer, and was stopped"
		case o.End != nil:
			r.Failure, r.Summary = report.RuntimeError, describeExit(o.End)
		}
		return r, nil
	}, suite, opt)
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
