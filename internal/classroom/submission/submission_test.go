package submission

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/testkit"
)

// TestMain lets the test binary act as a student's program: "student FAULT".
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "student" {
		os.Exit(m.Run())
	}
	fault, input := os.Args[2], os.Stdin
	if fault != "stdin" {
		input, _ = os.Open(numbering.AssignmentFile)
	}
	var right strings.Builder
	if err := numbering.Number(&right, input, numbering.Options{From: numbering.Sweep}); err != nil {
		panic(err)
	}
	output := right.String()
	switch fault {
	case "nine":
		output = strings.ReplaceAll(output, "M", "9")
	case "crash":
		if strings.Contains(output, "8") {
			panic("\x1b[2Jan eight")
		}
	case "flood":
		for {
			fmt.Print(strings.Repeat("\x1b[2J", 1000))
		}
	case "hang":
		for start := time.Now(); time.Since(start) < time.Minute; {
			runtime.Gosched()
		}
	}
	fmt.Print(output)
}

func newChecker(t testing.TB, suite *cases.Suite, cpu time.Duration) *Checker {
	t.Helper()
	opt := Options{Suite: suite, InputFile: numbering.AssignmentFile, Limits: DefaultLimits(), Scoring: report.Scoring{PresentationCost: 0.5}}
	opt.Limits.CPU = cpu
	c, err := NewChecker(t.Context(), opt)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestProcesses(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	t.Chdir(filepath.Dir(program))
	command := []string{"." + string(os.PathSeparator) + filepath.Base(program), "student"}
	suite := cases.NewSuite(numbering.Sweep, mines.Size{Rows: 3, Cols: 3}, 0, 1)
	for _, test := range []struct {
		fault   string
		timeout time.Duration
		verdict report.Verdict
		shows   string
	}{
		{"none", time.Minute, report.Accepted, "cases are right"},
		{"stdin", time.Minute, report.Accepted, "cases are right"},
		{"nine", time.Minute, report.WrongAnswer, "the 9 that stands for a mine"},
		{"crash", time.Minute, report.RuntimeError, `panic: \x1b[2Jan eight`},
		{"flood", time.Minute, report.OutputLimit, "    1 1 1\n"},
		{"hang", 50 * time.Millisecond, report.TimeLimit, "    1 1 1\n"},
	} {
		suite := *suite
		if !testkit.Stress() { // each case is a process, and so is each step of shrinking
			suite.Cases = slices.DeleteFunc(slices.Clone(suite.Cases), func(c cases.Case) bool { return c.Name != "one mine" && c.Name != "an 8" })
		}
		r, err := newChecker(t, &suite, test.timeout).Command(t.Context(), append(command, test.fault))
		if err != nil {
			t.Fatal(err)
		}
		if text := r.Text(false); r.Verdict != test.verdict || !strings.Contains(text, test.shows) || strings.Contains(text, "\x1b") {
			t.Errorf("%s: want %s and %q; got:\n%s", test.fault, test.verdict, test.shows, text)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	if _, err := newChecker(t, suite, time.Minute).Command(ctx, append(command, "hang")); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: %v", err)
	}
	if left, err := os.ReadDir(temp); len(left) > 0 || err != nil {
		t.Errorf("left behind: %v, %v", left, err)
	}
}
