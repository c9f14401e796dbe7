package paste

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/fragment"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/solve"
)

func read(text, legend string) (mines.Position, error) {
	var options Options
	if err := options.Legend.UnmarshalText([]byte(legend)); err != nil {
		return mines.Position{}, err
	}
	return Read([]byte(text), "p.txt", options)
}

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
	{".mine as wide as its first line", "5x1x2\nH1H1H\n", "#1#1#", 2},
	{"nested list", `[["1","#"],["#","#"]]`, "1#/##", -1},
	{"indented JSON", "{\n \"position\": [\n  [\n   \"1\",\n   \"#\"\n  ],\n  [\n   \"#\",\n   \"#\"\n  ]\n ],\n \"mines\": 1\n}", "1#/##", 1},
	{"request", `{"position":["1#","##"],"mines":1}`, "1#/##", 1},
	{"one row as a list", `["#", "1", "#"]`, "#1#", -1},
	{"C array", "char b[2][2] = {{'1','#'},\n  {'#','#'}};\n", "1#/##", -1},
	{"tuples", "(('1', '#'), ('#', '#'))", "1#/##", -1},
	{"NumPy", "array([[ 1., -1.],\n       [-1., -1.]], dtype=float32)", "1#/##", -1},
	{"None", "[[0, 1, None], [0, 1, None]]", "01#/01#", -1},
	{"MATLAB", "[1 -1; -1 -1]", "1#/##", -1},
	{"LaTeX", "\\begin{tabular}{cc}\n1 & \\# \\\\ \\hline\n\\# & \\# \\\\\n\\end{tabular}", "1#/##", -1},
	{"string literal", `"1#\n##"`, "1#/##", -1},
	{"commas between rows", "xxx, 121", "###/121", -1},
	{"x above numbers", "xxxx\n#21#\n", "####/#21#", -1},
	{"x between numbers", "1x1\n111\n", "1#1/111", -1},
	{"dashes for covered cells", "---\n-1-\n---\n", "###/#1#/###", -1},
	{"dashes above numbers", "1-/11", "1#/11", -1},
	{"stars for covered cells", "* * *\n1 2 1\n", "###/121", -1},
	{"short frame", "--\n###\n121\n--\n", "###/121", -1},
	{"size in another style", "2 2\n##\n#2\n", "##/#2", -1},
	{"size and total", "2 3 2\n###\n121\n", "###/121", 2},
	{"size in words", "Board 2x3, 2 mines\n###\n121\n", "###/121", 2},
	{"size above a title", "2x3\nMy game\n###\n121\n", "###/121", -1},
	{"a row like a size", "Size: 3x2\n2 2\n# #\n# 2\n", "22/##/#2", -1},
	{"title as wide as the rows", "Board\n#####\n12221\n", "#####/12221", -1},
	{"titles like row labels", "rows: 2\ncols: 3\n###\n121\n", "###/121", -1},
	{"Python string", "board = \"\"\"\n###\n121\n\"\"\"\n", "###/121", -1},
	{"one column", "?\n1\n-\n", "#/1/#", -1},
	{"quotation", "> ###\n> 121\n", "###/121", -1},
	{"colours", "\x1b[31m#\x1b[0m1\n", "#1", -1},
	{"full width", "＃＃＃\n１２１\n", "###/121", -1},
	{"spoilers", "||:bomb:||||:two:||||:bomb:||\n:one::two::one:\n", "###/121", -1},
	{"spoilers around all cells", "||#|| ||#||\n||1|| ||1||\n", "##/11", -1},
	{"chess labels", "3 # # #\n2 1 2 1\n1 0 0 0\n  a b c\n", "###/121/000", -1},
	{"labels on the right alone", "# #  0\n1 1  1\n0 0  2\n0 0  3\n", "##/11/00/00", -1},
	{"labels of a part", "   11 12 13\n 4  #  #  #\n 5  1  2  1\n", "###/121", -1},
	{"sheet with margins", ",,,,\n,#,#,#,\n,1,2,1,\n,,,,\n", "###/121", -1},
	{"sheet with empty cells for covered ones", ",,\n1,2,1\n0,0,0\n", "###/121/000", -1},
}

func TestRead(t *testing.T) {
	for _, test := range readablePositions {
		p, err := read(test.text, "")
		if got := strings.Join(p.Lines(), "/"); err != nil || got != test.rows || p.Mines() != test.total {
			t.Errorf("%s: got %s with %d mines, %v; want %s with %d", test.name, got, p.Mines(), err, test.rows, test.total)
		}
	}
}

func TestReadNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "p.txt: found no position",
		"2 2\n# #\n# 2\n":                      `p.txt:1: "2 2" may be the size or a row`,
		"3 3\n####\n#21#\n":                    "p.txt:1: this line gives 3 rows of 3, but the position has 2 of 4",
		"---\n###\n121\n":                      `p.txt:1: "---" may be a frame or a row of covered cells`,
		"|-|-|\n|-|-|\n|1|1|\n":                `p.txt:2: "|-|-|" may be a frame`,
		"#####\n#?1?#\n#####\n":                `the "#" along the edge may be a frame`,
		"*****\n*#1#*\n*****\n":                `the "*" along the edge may be a frame`,
		"# x x\n# 1 1\n# 0 0\n":                `the "#" along the edge may be a frame`,
		"- # #\n- 1 1\n- 0 0\n":                `the "-" along the edge may be a frame`,
		"003 🙂 012\n# # # #\n1 1 1 1\n":        "p.txt:1: found \"003 🙂 012\", which is no title, size or labels",
		"EEEE\n#21#\n":                         "the legend 'E=covered'",
		"eebb\n#21#\n":                         "the legend 'e=covered'",
		"hidden,hidden\n1,1\n":                 "p.txt:1: found words in the row",
		". . .\n1 2 1\n":                       "the legend '.=covered'",
		"# # #\n1 2 1\n- - -\n":                "may be a frame",
		"# 1 -\n# 1 -\n":                       `"-" may be covered or an open 0`,
		"■■■\n121\n□□□\n":                      "may be covered or an open 0",
		"# 1   1 #\n# 1   1 #\n":               "the wide gap may be spacing or an empty cell",
		"1 1#\n###\n":                          "if a space is an open 0",
		"#### #21# 1111\n":                     "may part rows or be open 0s",
		`[["1","#"],["#","#"]` + "\n":          "p.txt:1: row 0",
		"[# 1] [# #]":                          "p.txt:1: row 0",
		"[[1,-1]]\n[[1,-1],[1,-1]]":            "p.txt:",
		"||1||||*||\n||1||||1||\n":             "every cell is a spoiler",
		"+--+\n|#1|\n|#1|\n+--+\n|#1|\n|#1|\n": "p.txt:5: found rows parted",
		"hello there\n":                        "p.txt: found no position",
		"#1#\n#1\n":                            "p.txt:2: row 1 has 2 cells, expected 3",
		"#1#\n#9#\n":                           "p.txt:2: row 1, column 1: found \"9\"",
		"#z#\n#1#\n":                           "p.txt:1: row 0, column 1: found \"z\"",
		"*..\n...\n":                           "is this a board?",
		"# 10 #\n":                             `p.txt:1: row 0, column 1: found "10"`,
		"#1#\n#1#\n\n#1#\n":                    "p.txt:4: found rows parted by an empty line",
		"#1#\nand then\n#1#\n":                 `p.txt:2: found "and then" between rows`,
		"#1# the top\n###\n":                   "p.txt:1: found words in the row",
		"# # #\n# 1 # the end\n":               "p.txt:2: found words in the row",
		"  0 1\n0 1 -\n2 - -\n":                `p.txt:3: found the row label "2", expected the one that follows "0"`,
		"  0 1\n0 1 -\n1 - - oops\n":           "p.txt:3: found words in the row",
		"#,#,#\nNaN,2,1\n":                     `"NaN" may be covered or an open 0`,
		"##ab#\n#1#1#\n":                       "p.txt:1: found words in the row",
		"2x3x1\n#1#\n###\n":                    "p.txt:1: this line gives 3 rows of 2, but the position has 2 of 3",
		"#1\nMines left: -1\n":                 "p.txt:2: found a total of -1 mines",
		"#1#/#1\n":                             "p.txt:1: row 1 has 2 cells, expected 3",
		"#1/#1\n#1/#1\n":                       "p.txt:1: row 0, column 2: found \"/\"",
		"#1#\n\x00\n":                          "p.txt: found binary data",
		"ms1040636m5rbc133b":                   "p.txt:1: found a game code",
		strings.Repeat("\n", 200_001):          "p.txt: more lines than the limit",
		strings.Repeat("# ", 50_001):           "p.txt:1: the line is longer than the limit",
		strings.Repeat("#", 1001):              "rows and columns must each be 1 to 1000",
	} {
		if _, err := read(text, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestCountingAlongAnOpenSide(t *testing.T) {
	const rows = "1 2 3 4 5\n# # # # #\n"
	options := Options{Open: fragment.All}
	if _, err := Read([]byte(rows), "p.txt", options); err == nil || !strings.Contains(err.Error(), `"Size: 2x5"`) {
		t.Errorf("got %v", err)
	}
	if p, err := Read([]byte("Size: 2x5\n"+rows), "p.txt", options); err != nil || p.String() != "12345\n#####" {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestIsPosition(t *testing.T) {
	for s, want := range map[string]bool{
		"1-/11": true, "#1": true, "xx/11": true, "EE/11": true, "1 - / 1 1": true, "⬜⬜/11": true, "1F": true, `[["1","#"]]`: true, "-1-": true,
		"": false, "1/2": false, "game.mine": false, "p-1": false, "1.txt": false, "./f1": false, "boards/1": false, "--json": false, "-h": false,
	} {
		if IsPosition(s, nil) != want {
			t.Errorf("%q: want %v", s, want)
		}
	}
}

func TestLegend(t *testing.T) {
	for _, test := range []struct{ text, legend, want string }{
		{"EEE\n121\nBBB", "E=covered, B=0", "###/121/000"},
		{"9 -2\n1 1", "9=# -2=flag", "#F/11"},
		{"hidden,hidden\n1,1", "hidden=covered", "##/11"},
		{"---\n###\n121", "-=covered", "###/###/121"},
		{"# 1 -\n# 1 -", "-=0", "#10/#10"},
		{"...\n121", ".=covered", "###/121"},
		{"==\n11", "==covered", "##/11"},
		{"#1 1#\n11 11\n     \n11\n#1", "blank=0", "#101#/11011/00000/11000/#1000"},
		{"#1\n#1", "#", `found "#" in the legend, expected SYMBOL=MEANING, such as E=covered`},
		{"#1\n#1", "#=9", `found the meaning "9" in the legend, expected covered, flag or 0 to 8`},
	} {
		p, err := read(test.text, test.legend)
		got := strings.Join(p.Lines(), "/")
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q with %s: got %s, want %s", test.text, test.legend, got, test.want)
		}
	}
}

func TestPastedCases(t *testing.T) {
	data, err := os.ReadFile("testdata/pasted.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var test struct {
			Name, Text, Must string
			Position         []string
		}
		if err := json.Unmarshal([]byte(line), &test); err != nil {
			t.Fatal(err)
		}
		if p, err := read(test.Text, ""); err == nil && !slices.Equal(p.Lines(), test.Position) || err != nil && test.Must == "read" {
			t.Errorf("%s: got %v, %v", test.Name, p.Lines(), err)
		}
	}
}

func TestReadCorpus(t *testing.T) {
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
		if got, err := read(string(data), ""); err != nil || got.String() != want.String() || got.Mines() != r.Mines {
			t.Errorf("%s: got %v\n%v\nwant\n%v", r.File, err, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range readablePositions {
		f.Add([]byte(test.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = read(string(data), "blank=0")
		p, err := read(string(data), "")
		if err != nil {
			return
		}
		if _, err := solve.Analyze(t.Context(), p); err != nil { // the edge of an impossible one may pass for labels
			return
		}
		again, err := read(p.String(), "")
		if err != nil || !slices.Equal(again.Lines(), p.Lines()) {
			t.Errorf("\n%v\nreads back as\n%v\n%v", p, again, err)
		}
	})
}
