package check

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/testkit"
)

func allFormats() []numbering.Format {
	return []numbering.Format{numbering.Boards, numbering.Sweep, numbering.Field, numbering.Grid}
}

// A faultyStudent makes one mistake, which shrinks to so many boards and mines.
type faultyStudent struct {
	faults, mistake string
	boards, mines   int
	only            string // the formats in which it shows, if not all
}

func faultyStudents() []faultyStudent {
	return []faultyStudent{
		{"swap", "swapped", 1, 1, ""},
		{"transpose", "swapped", 1, 1, ""},
		{"plus-one", "origin", 1, 1, ""},
		{"minus-one", "origin", 1, 1, ""},
		{"plus-one unchecked", "origin", 1, 1, ""},
		{"minus-one modulo", "origin", 1, 1, ""},
		{"old-mines", "not-cleared", 2, 2, ""},
		{"old-counts", "not-cleared", 2, 2, ""},
		{"old-mines old-counts", "not-cleared", 2, 2, ""},
		{"clear-inside unchecked", "not-cleared", 2, 2, "sweep field grid"},
		{"straight", "diagonals", 1, 1, ""},
		{"torus", "wrapping", 1, 1, ""},
		{"flat", "wrapping", 1, 1, ""},
		{"negative", "wrapping", 1, 1, ""},
		{"increment", "overwritten", 1, 2, ""},
		{"count-all", "overwritten", 1, 1, ""},
		{"nine", "nine", 1, 1, ""},
		{"zero", "zero-for-dot", 1, 1, "sweep grid"},
		{"from-zero", "header-from-zero", 1, 1, "boards field"},
		{"first-only", "cut-short", 2, 2, ""},
		{"narrow", "short-loop", 1, 1, ""},
		{"short narrow", "short-loop", 1, 1, ""},
		{"capped", "", 1, 5, ""},
		{"straight nine", "", 1, 1, ""},
	}
}

func (f faultyStudent) shows(format numbering.Format) bool {
	return f.only == "" || strings.Contains(f.only, format.String())
}

func smallSuite(format numbering.Format) *Suite {
	if testkit.Stress() {
		return NewSuite(format, Bounds(format), 20, 1)
	}
	if format == numbering.Boards {
		return NewSuite(format, Bounds(format), 2, 1)
	}
	return NewSuite(format, Bounds(numbering.Sweep), 2, 1)
}

// testStudent tests a student without starting a process for each run.
func testStudent(t *testing.T, format numbering.Format, faults string) *Report {
	t.Helper()
	tester := tester{suite: smallSuite(format), execute: func(input []byte, _ int) (*outcome, error) {
		return &outcome{stdout: []byte(solveWith(format, faults, string(input)))}, nil
	}}
	report, err := tester.test()
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func mistakeIDs(r *Report) string {
	var ids []string
	for _, m := range r.Mistakes {
		ids = append(ids, m.ID)
	}
	return strings.Join(ids, " ")
}

func measure(t *testing.T, format numbering.Format, input string) (boards, mines int) {
	t.Helper()
	r := numbering.NewReader(strings.NewReader(input), "input", format)
	for b, err := r.Next(); err == nil; b, err = r.Next() {
		boards, mines = boards+1, mines+b.Count()
	}
	return boards, mines
}

func TestMistakesAreCaughtNamedAndShrunk(t *testing.T) {
	for _, format := range allFormats() {
		for i, student := range faultyStudents() {
			// Every format gets every student in TestMistakesInFiles.
			if !student.shows(format) || !testkit.Stress() && student.only == "" && i%2 != int(format)%2 {
				continue
			}
			t.Run(format.String()+"/"+student.faults, func(t *testing.T) {
				r := testStudent(t, format, student.faults)
				boards, mines := measure(t, format, r.Input)
				if r.Verdict != WrongAnswer || mistakeIDs(r) != student.mistake || boards != student.boards || mines > student.mines {
					t.Errorf("want %q on %d boards with at most %d mines; got:\n%s", student.mistake, student.boards, student.mines, r.Text(false))
				}
			})
		}
	}
}

func TestSmallestInputs(t *testing.T) {
	for faults, want := range map[string]string{
		"straight": "1\n2 2 1\n1 1\n",
		"zero":     "1\n1 3 1\n1 1\n",
		"trailing": "1\n1 1 1\n1 1\n",
	} {
		if r := testStudent(t, numbering.Sweep, faults); r.Input != want {
			t.Errorf("%s: got %q, want %q", faults, r.Input, want)
		}
	}
}

func TestWrongAnswerOutranksPresentationError(t *testing.T) {
	if r := testStudent(t, numbering.Boards, "trailing capped"); r.Verdict != WrongAnswer {
		t.Error(r.Text(false))
	}
	r := testStudent(t, numbering.Boards, "trailing no-blank")
	if r.Verdict != PresentationError || !strings.Contains(r.Text(false), "also show: missing blank line") {
		t.Error(r.Text(false))
	}
}

func TestUnnamedLeftoversArePointedOut(t *testing.T) {
	for faults, want := range map[string]bool{"clear-top": true, "old-mines": false, "capped": false} {
		text := testStudent(t, numbering.Boards, faults).Text(false)
		if strings.Contains(text, "Board 2 comes out right when it is alone") != want {
			t.Errorf("%s:\n%s", faults, text)
		}
	}
}

func TestSilenceIsPointedOut(t *testing.T) {
	for faults, want := range map[string]bool{"silent": true, "first-only": false} {
		if text := testStudent(t, numbering.Boards, faults).Text(false); strings.Contains(text, "gave no output") != want {
			t.Errorf("%s:\n%s", faults, text)
		}
	}
}

func TestCasesKeepToTheTask(t *testing.T) {
	for _, format := range allFormats() {
		if r := testStudent(t, format, ""); r.Verdict != Accepted {
			t.Error(r.Text(false))
		}
	}
	for _, bounds := range []mines.Size{{Rows: 1, Cols: 1}, {Rows: 2, Cols: 30}, Bounds(numbering.Sweep)} {
		reached := false
		for _, c := range NewSuite(numbering.Sweep, bounds, 50, 7).cases {
			for _, b := range c.boards {
				reached = reached || b.size == bounds
				if len(b.mines) == 0 || !bounds.Contains(cell(b.size.Rows-1, b.size.Cols-1)) {
					t.Errorf("%s has %d mines on %v, within %v", c.name, len(b.mines), b.size, bounds)
				}
			}
		}
		if !reached {
			t.Errorf("no board is %v", bounds)
		}
	}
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
	command := []string{"." + string(os.PathSeparator) + filepath.Base(program), "student", "sweep"}
	suite := NewSuite(numbering.Sweep, mines.Size{Rows: 3, Cols: 3}, 0, 1)
	for _, test := range []struct {
		fault   string
		timeout time.Duration
		verdict Verdict
		shows   string
	}{
		{"none", time.Minute, Accepted, "cases are right"},
		{"stdin", time.Minute, Accepted, "cases are right"},
		{"nine", time.Minute, WrongAnswer, "the 9 that stands for a mine"},
		{"crash", time.Minute, RuntimeError, `panic: \x1b[2Jan eight`},
		{"flood", time.Minute, OutputLimit, "    1 1 1\n"},
		{"hang", 100 * time.Millisecond, TimeLimit, "    1 1 1\n"},
	} {
		r, err := Program(t.Context(), append(command, test.fault), suite, Options{Timeout: test.timeout})
		if err != nil {
			t.Fatal(err)
		}
		if text := r.Text(false); r.Verdict != test.verdict || !strings.Contains(text, test.shows) || strings.Contains(text, "\x1b") {
			t.Errorf("%s: want %s and %q; got:\n%s", test.fault, test.verdict, test.shows, text)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	if _, err := Program(ctx, append(command, "hang"), suite, Options{Timeout: time.Minute}); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: %v", err)
	}
	if left, err := os.ReadDir(temp); len(left) > 0 || err != nil {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestRelativePaths(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"solve.py", "python3", "a.out", "log", numbering.AssignmentFile} {
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const script = "./a.out < mine.txt 2> log"
	r, err := newRunner([]string{"python3", "solve.py", "--code=solve.py", "./mine.txt", script}, time.Second)
	if err != nil {
		t.Fatal(err)
	}
	solve := filepath.Join(r.home, "solve.py")
	if want := []string{"python3", solve, "--code=" + solve, "./mine.txt", script}; !slices.Equal(r.args, want) {
		t.Errorf("got %q, want %q", r.args, want)
	}
	if !slices.Equal(r.links, []string{"a.out"}) {
		t.Errorf("links to %q, want only a.out", r.links)
	}
}
