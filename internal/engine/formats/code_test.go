package formats

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.SeedProperties()
	m.Run()
}

const sampleCode = "ms1040636m5rbc133b"

func samplePuzzle() Puzzle {
	b, _ := mines.ParseBoard("*......", "...*..*", ".......", "......*", ".**....")
	return Puzzle{b, &mines.Cell{Row: 3, Col: 4}}
}

func puzzles(side int) *rapid.Generator[Puzzle] {
	return rapid.Custom(func(t *rapid.T) Puzzle {
		p := Puzzle{Board: testkit.Boards(side).Draw(t, "board")}
		size := p.Board.Size()
		if i := rapid.IntRange(-1, size.Area()-1).Draw(t, "start"); i >= 0 && !p.Board.IsMine(size.Cell(i)) {
			p.Start = new(size.Cell(i))
		}
		return p
	})
}

func samePuzzle(a, b Puzzle) bool {
	return a.Board.Equal(b.Board) && (a.Start == nil) == (b.Start == nil) && (a.Start == nil || *a.Start == *b.Start)
}

// People keep codes, so this one must read the same for ever.
func TestCodeIsStable(t *testing.T) {
	if got := Code(samplePuzzle()); got != sampleCode {
		t.Errorf("got %s, want %s", got, sampleCode)
	}
}

func TestCodeAsPeoplePasteIt(t *testing.T) {
	for _, s := range []string{
		sampleCode,
		" " + sampleCode + "\r\n",
		strings.ToUpper(sampleCode),
		strings.ReplaceAll(sampleCode, "0", "O"),
		sampleCode[:8] + "\n  " + sampleCode[8:12] + "-" + sampleCode[12:],
		"http://ms1.example:8080/?code=" + sampleCode + "&theme=dark",
		"http://localhost/#" + sampleCode,
		"Try “" + sampleCode + "”, it is fun.",
	} {
		if got, err := ParseCode(s); err != nil || !samePuzzle(got, samplePuzzle()) {
			t.Errorf("%q: got %v, %v", s, got, err)
		}
	}
}

func TestCodeNoticesEveryTypingError(t *testing.T) {
	code := sampleCode
	for i := range len(code) {
		typos := []string{code[:i], code[:i] + code[i+1:]}
		for _, digit := range codeDigits {
			typos = append(typos, code[:i]+string(digit)+code[i+1:], code[:i+1]+string(digit)+code[i+1:])
		}
		if i > 0 {
			typos = append(typos, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
		for _, typo := range typos {
			if _, err := ParseCode(typo); err == nil && typo != code {
				t.Errorf("%s passes for %s", typo, code)
			}
		}
	}
}

func TestCodeRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := puzzles(40).Draw(t, "puzzle")
		if got, err := ParseCode(Code(p)); err != nil || !samePuzzle(got, p) {
			t.Fatalf("%s: got %v, %v", Code(p), got, err)
		}
	})
}

// FuzzCode adds the right check, which a fuzzer would never find by itself.
func FuzzCode(f *testing.F) {
	f.Add(sampleCode[3 : len(sampleCode)-checkDigits])
	f.Fuzz(func(t *testing.T, body string) {
		_, _ = ParseCode(body)
		digits, err := unspell(body, codeDigits)
		if err != nil {
			return
		}
		w := bitWriter{digits, len(digits) * digitBits}
		w.write(checkOf(digits), checkDigits*digitBits)
		code := "ms1" + spell(w.digits, codeDigits)
		if p, err := ParseCode(code); err == nil && Code(p) != code {
			t.Fatalf("%s is also written %s", code, Code(p))
		}
	})
}
