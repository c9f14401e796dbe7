package formats

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/testkit"
)

const pastedBoard = "  0 1 2\n0 1 F -\n1 1 2 -\n"

var readablePositions = []struct {
	name, text, rows string
	total            int
}{
	{"plain", "#1#1#\n", "#1#1#", -1},
	{"one line", "1F# / 12#\n", "1F#/12#", -1},
	{"every letter", "?-Hh.0FfX", "####00FF#", -1},
	{"spaced", " 1 F -\n 1 2 -", "1F#/12#", -1},
	{"Windows", "\ufeff1F#\r\n12#\r\n\r\n", "1F#/12#", -1},
	{"old Mac", "1F#\r12#\r", "1F#/12#", -1},
	{"UTF-16", "\xff\xfe#\x001\x00", "#1", -1},
	{"spreadsheet", "sep=;\n\"1\";F;#\n1;2;#\n;;\n", "1F#/12#", -1},
	{"double-spaced", "#1\n\n#1\n\n#1\n", "#1/#1/#1", -1},
	{"framed", "+---+\n|1F#|\n|12#|\n+---+\n", "1F#/12#", -1},
	{"title and total", "# my game\nMines: 2\n1F#\n12#\n", "1F#/12#", 2},
	{"total last", "#1#1#\n2 mines\n", "#1#1#", 2},
	{"labels", pastedBoard, "1F#/12#", -1},
	{"labels, first line trimmed", strings.TrimSpace(pastedBoard), "1F#/12#", -1},
	{"labels from 1", "  1 2 3\n1 1 F -\n2 1 2 -\n", "1F#/12#", -1},
	{"labels without spaces", "  012\n0 1F-\n1 12-\n", "1F#/12#", -1},
	{"labels, one row", "  0 1\n0 1 -\n", "1#", -1},
	{"labels, one column", "  0\n0 1\n1 -\n", "1/#", -1},
	{"two-digit labels", "   0  1  2  3  4  5  6  7  8  9 10\n0  -  1  0  0  0  0  0  0  0  1  -\n", "#100000001#", -1},
	{"row labels alone", "0 - -\n1 - 1\n2 - -\n3 - -\n", "##/#1/##/##", -1},
	{"row labels alone, from 1", "1 - -\n2 - 1\n3 - -\n4 - -\n", "##/#1/##/##", -1},
	{"clues that count up", "0 1 -\n0 1 -\n", "01#/01#", -1},
	{"mines left below", pastedBoard + "Mines left: 1\n> ", "1F#/12#", 2},
	{"mines left above", "Mines left: -1\n" + pastedBoard + "Your move: 1 2\n", "1F#/12#", 0},
	{"prompt before the header", "> " + pastedBoard, "1F#/12#", -1},
	{"whole game", "  0 1 2\n0 1 - -\n1 1 2 -\nMines left: 2\n> f 0 1\nFlagged.\n" + pastedBoard + "Mines left: 1\n> hint\nIt needs 1 mine.\n", "1F#/12#", 2},
	{"game with odds", pastedBoard + "Mines left: 1\n> odds\n  0 1 2\n0 1 F S\n1 1 2 M\nKey: S safe\n", "1F#/12#", 2},
	{"lost game", "Minesweeper, 2x3 with 2 mines. Go.\n" + pastedBoard + "Mines left: 1\n> 1 2\n  0 1 2\n0 1 X -\n1 1 2 X\nGame over\n", "1##/12#", 2},
	{"mines left of an earlier board", "Mines left: 2\n> f 0 1\n" + pastedBoard, "1F#/12#", -1},
	{".mine", "3x2x2\r\n1O?\r\n12H\r\n", "1F#/12#", 2},
}

func TestReadPosition(t *testing.T) {
	for _, test := range readablePositions {
		p, err := ReadPosition([]byte(test.text), "p.txt")
		if got := strings.Join(p.Lines(), "/"); err != nil || got != test.rows || p.Mines() != test.total {
			t.Errorf("%s: got %s with %d mines, %v; want %s with %d", test.name, got, p.Mines(), err, test.rows, test.total)
		}
	}
}

func TestReadPositionNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "p.txt: found no position",
		"hello there\n":               "p.txt: found no position",
		"#1#\n#1\n":                   "p.txt:2: row 1 has 2 cells, expected 3",
		"#1#\n#9#\n":                  "p.txt:2: row 1, column 1: found '9'",
		"#z#\n#1#\n":                  "p.txt:1: row 0, column 1: found 'z'",
		"*..\n...\n":                  "is this a board?",
		"# 10 #\n":                    `p.txt:1: row 0, column 1: found "10"`,
		"#1#\n#1#\n\n#1#\n":           "p.txt:4: found rows parted by an empty line",
		"#1#\nand then\n#1#\n":        `p.txt:2: found "and then" between rows`,
		"#1# the top\n###\n":          "p.txt:1: found words in the row",
		"# # #\n# 1 # the end\n":      "p.txt:2: found words in the row",
		"  0 1\n0 1 -\n2 - -\n":       `p.txt:3: found the row label "2", expected 1`,
		"  0 1\n0 1 -\n1 - - oops\n":  "p.txt:3: found words in the row",
		"#,#,#\nNaN,2,1\n":            "p.txt:2: found words in the row",
		"##ab#\n#1#1#\n":              "p.txt:1: found words in the row",
		"2x3x1\n#1#\n###\n":           "p.txt:1: this line gives 3 rows of 2, but the position has 2 of 3",
		"#1\nMines left: -1\n":        "p.txt:2: found a total of -1 mines",
		"#1#/#1\n":                    "p.txt:1: row 1 has 2 cells, expected 3",
		"#1/#1\n#1/#1\n":              "p.txt:1: row 0, column 2: found '/'",
		"#1#\n\x00\n":                 "p.txt: found binary data",
		"ms1040636m5rbc133b":          "p.txt:1: found a game code",
		strings.Repeat("\n", 200_001): "p.txt: more lines than the limit",
		strings.Repeat("# ", 50_001):  "p.txt:1: the line is longer than the limit",
		strings.Repeat("#", 1001):     "rows and columns must each be 1 to 1000",
	} {
		if _, err := ReadPosition([]byte(text), "p.txt"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestReadPositionCorpus(t *testing.T) {
	type record struct {
		File, Format string
		Mines        int
		View         []string
	}
	for _, r := range testkit.CorpusRecords[record](t, "boards/expected.jsonl") {
		if r.Format != "mine" {
			continue
		}
		data, err := os.ReadFile(testkit.CorpusPath(t, "boards/"+r.File))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := mines.ParsePosition(r.Mines, r.View...)
		if got, err := ReadPosition(data, r.File); err != nil || got.String() != want.String() || got.Mines() != r.Mines {
			t.Errorf("%s: got %v\n%v\nwant\n%v", r.File, err, got, want)
		}
	}
}

func FuzzReadPosition(f *testing.F) {
	for _, test := range readablePositions {
		f.Add([]byte(test.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := ReadPosition(data, "p.txt")
		if err != nil {
			return
		}
		again, err := ReadPosition([]byte(p.String()), "p.txt")
		if err != nil || !slices.Equal(again.Lines(), p.Lines()) {
			t.Errorf("\n%v\nreads back as\n%v\n%v", p, again, err)
		}
	})
}
