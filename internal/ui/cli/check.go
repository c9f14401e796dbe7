package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/check"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/submission"
	"github.com/mines/mines/internal/engine/numbering"
)

// maxRandomCases keeps a suite, which is held in memory, to a sane size.
const maxRandomCases = 1000

type checkFlags struct {
	format          numbering.Format
	lenient, asJSON bool
	save            string
	bounds          mines.Size
	cases           int
	seed            uint64
	timeout         time.Duration
}

func newCheckCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check {INPUT OUTPUT | --from FORMAT -- PROGRAM [ARG...]}",
		Short: "Judge an output or a program, and say what is wrong",
		Long: `Check compares an output with the right one for a task's input. It shows the
first difference, and names the mistake if one of the usual ones explains it all.

Given a program, it runs it on the task's sample, on edge cases and on random
ones, with the input both in mine.txt and on standard input. A case that fails
is shrunk to a smallest one. The program has your rights: this is no sandbox.

The exit status is 0 only for Accepted.`,
		Example: `  mines check mine.txt my-output.txt
  ./a.out | mines check mine.txt -
  mines check --from boards -- ./a.out
  mines check --from sweep --lenient --json -- python3 sweep.py
  mines check --from field --save cases`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.TextVar(&f.format, "from", numbering.Detect, "the task's `format`: boards, sweep, field or grid (for files, detected)")
	flags.BoolVar(&f.lenient, "lenient", false, "accept a presentation error")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as one JSON object")
	flags.StringVar(&f.save, "save", "", "write the cases into `DIR`, as .in and .out files")
	flags.IntVar(&f.bounds.Rows, "rows", 0, "the most rows in a case (default 10 for sweep, 100 for field and grid)")
	flags.IntVar(&f.bounds.Cols, "cols", 0, "the most columns in a case (default 10 for sweep, 100 for field and grid)")
	flags.IntVar(&f.cases, "cases", 20, "how many random cases follow the edge cases")
	flags.Uint64Var(&f.seed, "seed", 1, "the same seed gives the same random cases")
	flags.DurationVar(&f.timeout, "timeout", 3*time.Second, "how long the program may take over one case")
	completeWith(cmd, "from", numbering.FormatNames()...)
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	var r *report.Report
	var err error
	switch dash := cmd.ArgsLenAtDash(); {
	case dash == 0 && len(args) > 0, len(args) == 0 && f.save != "":
		r, err = f.checkProgram(cmd, args)
	case dash >= 0 || len(args) != 2:
		return usagef("give INPUT and OUTPUT, or a program after --, as in: mines check --from boards -- ./a.out")
	case anyChanged(cmd, "save", "rows", "cols", "cases", "seed", "timeout"):
		return usagef("--save, --rows, --cols, --cases, --seed and --timeout are for a program, given after --")
	default:
		r, err = f.checkFiles(args[0], args[1])
	}
	if err != nil || r == nil {
		return err
	}
	if f.lenient {
		r.Forgive()
	}
	if f.asJSON {
		err = writeJSON(os.Stdout, r)
	} else {
		_, err = fmt.Print(r.Text(wantsColour(os.Stdout)))
	}
	if r.Verdict != report.Accepted && (err == nil || isClosedPipe(err)) {
		return errReported
	}
	return err
}

func (f *checkFlags) checkFiles(inputName, outputName string) (*report.Report, error) {
	if inputName == "-" && outputName == "-" {
		return nil, usagef("only one of INPUT and OUTPUT can be standard input")
	}
	input, label, closeInput, err := openToReread(inputName)
	if err != nil {
		return nil, err
	}
	defer closeInput()
	output, _, closeOutput, err := openToReread(outputName)
	if err != nil {
		return nil, err
	}
	defer closeOutput()
	return check.Output(compare.Input{Text: input, Name: label, Format: f.format}, output)
}

// openToReread opens a file or a pipe so that it can be read more than once.
func openToReread(name string) (text io.ReaderAt, label string, done func(), err error) {
	file, label, err := openInput(name)
	if err != nil {
		return nil, label, nil, err
	}
	if info, err := file.Stat(); err == nil && (info.Mode().IsRegular() || info.IsDir()) {
		return file, label, func() { file.Close() }, nil
	}
	spool, err := newSpool(file, label)
	if err != nil {
		file.Close()
		return nil, label, nil, err
	}
	return spool, label, func() { spool.Close(); file.Close() }, nil
}

// checkProgram returns no report if there is no command, only cases to save.
func (f *checkFlags) checkProgram(cmd *cobra.Command, command []string) (*report.Report, error) {
	suite, err := f.suite(cmd)
	if err != nil {
		return nil, err
	}
	if f.save != "" {
		if err := suite.Save(f.save); err != nil {
			return nil, err
		}
		notef("saved %d cases in %s", len(suite.Cases), f.save)
	}
	if len(command) == 0 {
		return nil, nil
	}
	finishOnInterrupt(cmd.Context()) // to end the program and remove its folder
	bar := startProgress("cases", len(suite.Cases), nil)
	defer bar.stop()
	return submission.Check(cmd.Context(), command, suite, f.timeout, check.Options{Progress: func() { bar.step() }})
}

func (f *checkFlags) suite(cmd *cobra.Command) (*cases.Suite, error) {
	bounds := cases.Bounds(f.format)
	if anyChanged(cmd, "rows") {
		bounds.Rows = f.bounds.Rows
	}
	if anyChanged(cmd, "cols") {
		bounds.Cols = f.bounds.Cols
	}
	switch {
	case f.format == numbering.Detect:
		return nil, usagef("name the task with --from: boards, sweep, field or grid")
	case f.format == numbering.Boards && bounds != cases.Bounds(f.format):
		return nil, usagef("the boards format holds only 8x8: leave out --rows and --cols")
	case bounds.Validate() != nil:
		return nil, usageError{bounds.Validate()}
	case f.cases < 0 || f.cases > maxRandomCases:
		return nil, usagef("found --cases %d, expected 0 to %d", f.cases, maxRandomCases)
	case f.timeout <= 0:
		return nil, usagef("found --timeout %v, expected a time such as 2s", f.timeout)
	}
	return cases.NewSuite(f.format, bounds, f.cases, f.seed), nil
}
