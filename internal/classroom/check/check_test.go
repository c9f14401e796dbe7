package check

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	utf16 "golang.org/x/text/encoding/unicode"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

func checkTexts(t testing.TB, input, output string) *report.Report {
	t.Helper()
	r, err := Output(compare.Input{Text: strings.NewReader(input), Name: "input"}, strings.NewReader(output))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// randomTexts returns an input of boards of one size, and its right output.
func randomTexts(t testing.TB, format numbering.Format, count, rows, cols int) (input, output string) {
	t.Helper()
	source, boards := random.New(3), make([]cases.Board, count)
	for i := range boards {
		boards[i] = cases.RandomBoard(source, mines.Size{Rows: rows, Cols: cols})
	}
	in, out, err := (&cases.Suite{Format: format}).Texts(boards)
	if err != nil {
		t.Fatal(err)
	}
	return string(in), string(out)
}

func TestMistakesInFiles(t *testing.T) {
	for _, format := range allFormats() {
		suite := smallSuite(format)
		var boards []cases.Board
		for _, c := range suite.Cases {
			boards = append(boards, c.Boards...)
		}
		in, _, err := suite.Texts(boards)
		if err != nil {
			t.Fatal(err)
		}
		layouts := map[string]string{string(in): " trailing no-blank other-spacing"}
		if format == numbering.Grid {
			layouts[strings.ReplaceAll(string(in), ".", " ")] = " trailing no-blank"
		}
		for input, layout := range layouts {
			for i, student := range faultyStudents() {
				for _, onTop := range []string{"", layout} {
					slow := student.mistake == "" || strings.Contains(student.mistake, " ") // every pair is tried
					repeats := student.only == "" && i%4 != int(format)%4 || slow && onTop == ""
					if !student.shows(format) || repeats && !testkit.Stress() {
						continue
					}
					r := checkTexts(t, input, solveWith(format, student.faults+onTop, input))
					if r.Verdict != report.WrongAnswer || mistakeIDs(r) != student.mistake || student.mistake != "" && !strings.Contains(student.mistake, "extra") && (onTop != "") != (len(r.Spacings) > 0) {
						t.Errorf("%v, %s%s: want %q; got:\n%s", format, student.faults, onTop, student.mistake, r.Text(false))
					}
				}
			}
		}
	}
}

func TestMistakeMustExplainTheWholeOutput(t *testing.T) {
	input, right := randomTexts(t, numbering.Boards, 1200, 8, 8) // more than are kept in memory
	wrong := strings.ReplaceAll(right, "*", "9")
	if got := mistakeIDs(checkTexts(t, input, wrong)); got != "nine" {
		t.Errorf("got %q, want nine", got)
	}
	for name, output := range map[string]string{
		"right at first": right[:200] + wrong[200:],
		"right at last":  wrong[:len(wrong)-200] + right[len(right)-200:],
		"also cut short": wrong[:len(wrong)-4],
		"also too long":  wrong + "0\n",
	} {
		if r := checkTexts(t, input, output); r.Verdict != report.WrongAnswer || len(r.Mistakes) > 0 {
			t.Errorf("%s:\n%s", name, r.Text(false))
		}
	}
}

func TestSummaries(t *testing.T) {
	const (
		field  = "1 2\n*.\n2 2\n..\n..\n0 0\n"
		sweep  = "2\n1 2 1\n1 1\n1 1 1\n1 1\n"
		spaces = "    \n    \n  * \n"
	)
	for _, test := range []struct{ input, output, want string }{
		{field, "Field #1:\n*1\n\nField #2:\n00\n00", "Accepted: the output is right (6 lines)"},
		{field, "Field #1:\n*1 \n\nField #2:\n00\n00\n", "Presentation error: trailing space"},
		{field, "Field #1:\n*1\n \nField #2:\n00\n00\n", "Presentation error: trailing space"},
		{field, "Field #1:\n*1\nField #2:\n00\n00\n\n", "Presentation error: missing blank line, extra blank line"},
		{field, "\nField #1:\n*1\n\nField #2:\n00\n00\n", "Presentation error: extra blank line"},
		{field, "Field#1:\n* 1\n\nField #2:\n00\n00\n", "Presentation error: missing spaces between entries, extra spaces between entries"},
		{field, "Field\t#1:\n *1\n\nField #2:\n00\n00\n", "Presentation error: tab or other white space in place of a space, leading space"},
		{field, "Field #1:*1\n\nField #2:\n0\n0\n00\n", "Presentation error: missing line break, extra line break"},
		{field, "Field #1\n*1\n", `Wrong answer: board 1, line 1: expected "Field #1:", found "Field #1"`},
		{field, "Field #1::\n*1\n", `Wrong answer: board 1, line 1: expected "Field #1:", found "Field #1::"`},
		{field, "Field #1:\n*1\n\nField #2:\n00\n000\n", `Wrong answer: line 6: expected "00", found "000"`},
		{field, "", `Wrong answer: board 1, line 1: expected "Field #1:", found the end of the output`},
		{field, "Field #1:\n*1\n\nField #2:\n00\n0", `Wrong answer: board 2, row 1, column 1: expected "0", found nothing`},
		{field, "Field #1:\n*1\n\nField #2:\n00\n00\n\nField #3:\n", `Wrong answer: line 8: expected the end of the output, found "Field #3:"`},
		{sweep, "M1\n\nM\n", "Presentation error: missing blank line"},
		{sweep, "M1\nM\n\n\n", "Presentation error: missing blank line, extra blank line"},
		{sweep, "M2\n\nM\n\n", `Wrong answer: board 1, row 1, column 2: expected "1", found "2"`},
		{sweep, "M1\n\x1b\n", `Wrong answer: board 2, row 1, column 1: expected "M", found "\x1b"`},
		{sweep, "size? M1\n\nM\n\n", `Wrong answer: board 1, line 1: expected "M1", found "size? M1"`},
		{spaces, "\n 111\n 1*1\n", "Presentation error: missing spaces at the end of a row"},
		{spaces, "     \n 111 \n 1*1 \n\n", "Presentation error: trailing space, extra blank line"},
		{"   \n  *\n", "  11\n 1*\n", `Wrong answer: board 1, row 0, column 1: expected "1", found a space`},
		{spaces, "    \n111 \n1*1 \n", `Wrong answer: board 1, row 1, column 0: expected a space, found "1"`},
		{spaces, " 111\n 1*1\n    \n", `Wrong answer: board 1, row 0, column 1: expected a space, found "1"`},
	} {
		if got, _, _ := strings.Cut(checkTexts(t, test.input, test.output).Text(false), "\n"); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.output, got, test.want)
		}
	}
}

func TestLineEndsAndEncodingsNeverCount(t *testing.T) {
	input, right := randomTexts(t, numbering.Boards, 3000, 8, 8) // several blocks
	crlf := strings.ReplaceAll(right, "\n", "\r\n")
	wide, err := utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewEncoder().String(crlf)
	if err != nil {
		t.Fatal(err)
	}
	for name, output := range map[string]string{
		"CRLF": crlf, "UTF-16": wide, "mark": "\ufeff" + right, "Ctrl-Z": crlf + "\x1a",
		"CR":     strings.ReplaceAll(right, "\n", "\r"),
		"CRCRLF": strings.ReplaceAll(right, "\n", "\r\r\n"),
		"mixed":  strings.ReplaceAll(right, "*\n", "*\r\n"),
	} {
		if r := checkTexts(t, input, output); r.Verdict != report.Accepted {
			t.Errorf("%s: %s", name, r.Text(false))
		}
	}
}

// Whichever cell is changed, and however the output is spaced, it is the one shown.
func TestWindowFindsTheCell(t *testing.T) {
	const rows, cols = 30, 120
	input, right := randomTexts(t, numbering.Sweep, 2, rows, cols)
	for i, c := range []mines.Cell{cell(0, 0), cell(1, 9), cell(15, 60), cell(rows-1, cols-1)} {
		for k, layout := range []string{"plain", "spaced", "indented", "double-spaced"} {
			if i != k && !testkit.Stress() {
				continue
			}
			lines := strings.Split(right, "\n")
			line := &lines[rows+1+c.Row]
			*line = (*line)[:c.Col] + "?" + (*line)[c.Col+1:]
			for i, line := range lines {
				lines[i] = map[string]string{"plain": line, "spaced": strings.Join(strings.Split(line, ""), " "),
					"indented": "  " + line, "double-spaced": line + "\n"}[layout]
			}
			r := checkTexts(t, input, strings.Join(lines, "\n"))
			text := r.Text(false)
			if r.Board != 2 || r.Cell == nil || *r.Cell != c || strings.Count(text, "[") != 2 || strings.Count(text, "\n") > 25 {
				t.Errorf("%v, %s:\n%s", c, layout, text)
			}
		}
	}
}

// An endlessRow is the output of a loop that never reaches its line feed.
type endlessRow struct{}

func (endlessRow) ReadAt(p []byte, offset int64) (int, error) {
	if offset > 4<<20 && len(p) > 1 {
		return 0, errors.New("read too far")
	}
	return copy(p, strings.Repeat("7", len(p))), nil
}

func TestEndlessLineGetsAVerdict(t *testing.T) {
	for which := range uint(4) {
		input, _ := smallInput(which)
		r, err := Output(compare.Input{Text: strings.NewReader(input)}, endlessRow{})
		if err != nil {
			t.Fatal(err)
		}
		if text := r.Text(false); r.Verdict != report.WrongAnswer || strings.Contains(text, "end of output") {
			t.Error(text)
		}
	}
}

func TestProgramGivenAsOutput(t *testing.T) {
	for output, want := range map[string]bool{"\x7fELF\x02": true, "#!/bin/sh\n": true, "M2\n": false, "": false} {
		text := checkTexts(t, "1\n1 2 1\n1 1\n", output).Text(false)
		if strings.Contains(text, "mines check --from sweep -- ") != want {
			t.Errorf("%q:\n%s", output, text)
		}
	}
}

func TestCorpus(t *testing.T) {
	inputs, _ := filepath.Glob(testkit.CorpusPath(t, "judge/*.in"))
	if len(inputs) == 0 {
		t.Fatal("no inputs")
	}
	for _, name := range inputs {
		want := report.Accepted
		if base := filepath.Base(name); base == "boards-random.in" || base == "field-mixed-line-ends.in" {
			want = report.PresentationError
		}
		if r := checkTexts(t, readFile(t, name), readFile(t, strings.TrimSuffix(name, "in")+"out")); r.Verdict != want {
			t.Errorf("%s: %s", name, r.Text(false))
		}
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// smallInput returns one of four inputs, each in another format.
func smallInput(which uint) (string, numbering.Format) {
	inputs := []string{"1\n1\n0 1\n", "2\n1 2 1\n1 1\n2 12 1\n2 12\n", "2 2\n*.\n..\n1 1\n.\n", "   \n  *\n\n*             \n"}
	return inputs[which%4], allFormats()[which%4]
}

func FuzzOutput(f *testing.F) {
	for which := range uint(4) {
		input, format := smallInput(which)
		for _, faults := range []string{"", "trailing", "no-blank", "swap other-spacing", "transpose", "first-only"} {
			f.Add(which, solveWith(format, faults, input))
		}
	}
	f.Fuzz(checkAnyOutput)
}

func TestOutputCutAtEveryByte(t *testing.T) {
	for which := range uint(4) {
		input, format := smallInput(which)
		right := solveWith(format, "", input)
		for end := range right {
			if testkit.Stress() || end%5 == 0 {
				checkAnyOutput(t, which, right[:end])
			}
		}
	}
	const want = `board 1, row 0, column 0: expected "*", found nothing`
	if input, _ := smallInput(2); checkTexts(t, input, "Field #1:").Summary != want {
		t.Error(checkTexts(t, input, "Field #1:").Summary)
	}
}

func TestDamagedOutputs(t *testing.T) {
	source, rounds := random.New(1), 60
	if testkit.Stress() {
		rounds = 10_000
	}
	pieces := []string{"", "", " ", "   ", "\n", "\r", "\r\n", "\t", "\u00a0", "1", "*", "x", "\x1b", "\xc2"}
	for which := range uint(rounds) {
		input, format := smallInput(which)
		output := strings.ReplaceAll(solveWith(format, "", input), "\n", []string{"\n", "\r\n"}[source.Below(2)])
		for range source.Below(4) {
			at := source.Below(len(output) + 1)
			output = output[:at] + pieces[source.Below(len(pieces))] + output[min(at+source.Below(3), len(output)):]
		}
		if checkAnyOutput(t, which, output); t.Failed() {
			t.Fatalf("%v: %q", format, output)
		}
	}
}

func checkAnyOutput(t *testing.T, which uint, output string) {
	input, format := smallInput(which)
	r, right := checkTexts(t, input, output), solveWith(format, "", input)
	if strings.ContainsFunc(r.Text(false), func(char rune) bool { return char != '\n' && unicode.IsControl(char) }) {
		t.Errorf("control codes in %q", r.Text(false))
	}
	if allowed, err := OutputWith(compare.Input{Text: strings.NewReader(input)}, strings.NewReader(output), true, report.Scoring{PresentationCost: 1}); err != nil ||
		r.Verdict != report.WrongAnswer && allowed.Verdict != r.Verdict {
		t.Errorf("with text allowed: %+v, %v", allowed, err)
	}
	plainText := utf8.ValidString(output) && !strings.ContainsAny(output, "\x1a\ufeff")
	visible := func(s string) string { return strings.Join(strings.Fields(s), "") }
	if format != numbering.Grid && plainText && (visible(output) != visible(right)) != (r.Verdict == report.WrongAnswer) {
		t.Error(r.Text(false))
	}
	if r.Verdict == report.PresentationError && r.Summary == "" {
		t.Error("no kind is named")
	}
	if r.Verdict == report.WrongAnswer && r.Expected == r.Found {
		t.Errorf("no difference is shown:\n%s", r.Text(false))
	}
}

// BenchmarkRightOutput reports the time to check as a multiple of that to number.
func BenchmarkRightOutput(b *testing.B) {
	for _, size := range []struct {
		format      numbering.Format
		count, side int
	}{{numbering.Boards, 100_000, 8}, {numbering.Sweep, 1, 2000}, {numbering.Field, 1000, 100}} {
		input, right := randomTexts(b, size.format, size.count, size.side, size.side)
		for _, end := range []string{"\n", "\r\n"} {
			output := strings.ReplaceAll(right, "\n", end)
			b.Run(fmt.Sprintf("%v/%q", size.format, end), func(b *testing.B) {
				var spent time.Duration
				for b.Loop() {
					began := time.Now()
					if err := numbering.Number(io.Discard, strings.NewReader(input), numbering.Options{}); err != nil {
						b.Fatal(err)
					}
					spent += time.Since(began)
					if r := checkTexts(b, input, output); r.Verdict != report.Accepted {
						b.Fatal(r.Summary)
					}
				}
				b.ReportMetric(float64(b.Elapsed()-spent)/float64(spent), "x-numbering")
			})
		}
	}
}

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }

func TestExtraLinesAreNotBlamedOnACell(t *testing.T) {
	const field, sweep = "2 3\n*..\n...\n0 0\n", "1\n2 3 1\n1 1\n"
	for _, test := range []struct {
		input, output, mistakes string
		line                    int
	}{
		{field, "2 3\n*..\n...\nField #1:\n*10\n110\n", "echo", 1},
		{field, "Field #1:\n*..\n...\n*10\n110\n", "echo", 2},
		{sweep, "2 3 1\n1 1\nM1.\n11.\n\n", "echo", 1},
		{sweep, "M1.\n7 7 7\n11.\n\n", "extra-lines", 2},
		{sweep, "M1.\ni=1\n11.\n\n", "extra-lines", 2},
		{sweep, "M1.\n11.\n\nPress any key", "extra-lines", 4},
		{sweep, "70\nM1.\n77.\n\n", "", 1},
		{sweep, "Cannot open the file\n", "", 1},
	} {
		r := checkTexts(t, test.input, test.output)
		if r.Verdict != report.WrongAnswer || r.Cell != nil || r.Line != test.line || mistakeIDs(r) != test.mistakes {
			t.Errorf("%q:\n%s", test.output, r.Text(false))
		}
	}
	if r := checkTexts(t, sweep, "Welcome\n\nM1.\n17.\n\n"); r.Cell == nil || *r.Cell != cell(1, 1) || r.Line != 4 {
		t.Errorf("line %d:\n%s", r.Line, r.Text(false))
	}
}

func TestAllowedTextHidesNoFault(t *testing.T) {
	const field, sweep = "1 2\n*.\n1 1\n.\n0 0\n", "2\n1 2 1\n1 1\n1 1 1\n1 1\n"
	for _, test := range []struct {
		input, output string
		want          report.Verdict
	}{
		{field, "=====\n*****\n MINES \n\nSize? Field #1:\n*1\nSize? \n\nField #2:\nRows: \n0\n\nBye!", report.Accepted},
		{field, "Введите размер: Field #1:\r\n*1\r\n\r\nField #2:\r\n0\r\n", report.Accepted},
		{sweep, "Cases: Size (n m k): M1\n\nSize (n m k): M\n\nPress any key . . .", report.Accepted},
		{field, "Hello\nField #1:\n*1 \n\nField #2:\n0\n", report.PresentationError},
		{field, "Hello\nField #1:\n*1\nField #2:\n0\n", report.PresentationError},
		{field, "Hello\nField #1:\n*2\n\nField #2:\n0\n", report.WrongAnswer},
		{field, "Hello\nField #1:\n*1\n00\n\nField #2:\n0\n", report.WrongAnswer},
		{field, "Hello\nField 1:\n*1\n\nField 2:\n0\n", report.WrongAnswer},
		{field, "Hello\n*1\n\n0\n", report.WrongAnswer},
		{sweep, "M1\n\nMy answer has an M\n", report.WrongAnswer},
		{sweep, "Hello\n", report.WrongAnswer},
	} {
		r, err := OutputWith(compare.Input{Text: strings.NewReader(test.input)}, strings.NewReader(test.output), true, report.Scoring{PresentationCost: 1})
		if err != nil {
			t.Fatal(err)
		}
		if r.Verdict != test.want {
			t.Errorf("%q:\n%s", test.output, r.Text(false))
		}
	}
}

func TestGridsAsExercismWritesThem(t *testing.T) {
	const bordered, listed, dotted = "+---+\n|*  |\n+---+\n", `["*  ", "   "]`, "*··\n···\n"
	longRow := strings.Repeat("·", 999) + "\n"
	for _, test := range []struct {
		input, output string
		want          report.Verdict
	}{
		{bordered, "+---+\n|*1 |\n+---+\n", report.Accepted},
		{bordered, "+---+\n|* 1|\n+---+\n", report.WrongAnswer},
		{bordered, "*1 \n", report.WrongAnswer},
		{bordered, "", report.WrongAnswer},
		{listed, `["*1 ","11 "]`, report.Accepted},
		{listed, "['*1 ', '11 ']\n", report.Accepted},
		{listed, "[\r\n  \"*1 \",\r\n  \"11 \"\r\n]\r\n", report.Accepted},
		{listed, `["*1 ", "1 1"]`, report.WrongAnswer},
		{listed, `["*1", "11"]`, report.WrongAnswer},
		{dotted, "*1·\n11·\n", report.Accepted},
		{dotted, "*1· \n11·\n", report.PresentationError},
		{dotted, "*1.\n11.\n", report.WrongAnswer},
		{dotted, "*1·\n1··\n", report.WrongAnswer},
		{strings.Repeat(longRow, 200), strings.Repeat(longRow, 200), report.Accepted}, // a "·" spans two blocks
	} {
		if r := checkTexts(t, test.input, test.output); r.Verdict != test.want || !utf8.ValidString(r.Text(false)) {
			t.Errorf("%.40q, %.40q: want %v; got:\n%s", test.input, test.output, test.want, r.Text(false))
		}
	}
}
