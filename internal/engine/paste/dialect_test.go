package paste

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/solve"
)

// playedPosition returns a game in progress, with some right flags.
func playedPosition(source *random.Source) mines.Position {
	size := mines.Size{Rows: 5 + source.Below(8), Cols: 5 + source.Below(8)}
	start := size.Cell(source.Below(size.Area()))
	board, _ := deal.Random(mines.Level{Size: size, Mines: size.Area() / 6}, mines.FirstOpen, start, uint64(source.Below(1<<30)))
	game := mines.NewGame(board, mines.Rules{})
	_ = game.Apply(mines.Move{Cell: start})
	for range source.Below(6) {
		move := mines.Move{Cell: size.Cell(source.Below(size.Area()))}
		if board.IsMine(move.Cell) {
			move.Action = mines.Flag
		}
		_ = game.Apply(move)
	}
	if game.Status() != mines.Playing {
		return playedPosition(source)
	}
	return game.Position()
}

// An alphabet is how a program draws a covered cell, an open 0 and a flag.
type alphabet struct {
	covered, zero, flag string
	mustRead            bool
}

var alphabets = []alphabet{
	{"#", "0", "F", true}, {"#", ".", "F", true}, {"?", "0", "!", true}, {"x", "0", "*", true}, {"X", ".", "F", true}, {"*", "0", "F", false},
	{"■", "0", "⚑", true}, {"⬜", "0️⃣", "🚩", true}, {"■", "·", "⚑", true}, {"H", "_", "F", true}, {"-1", "0", "F", true}, {"-", "0", "F", false},
	{"_", "0", "F", false}, {".", "0", "F", false}, {".", " ", "F", false}, {"#", " ", "F", false}, {"#", "-", "F", false}, {"-", " ", "F", false},
	{" ", "0", "F", false}, {"E", "B", "F", false}, {"⬛", "⬜", "🚩", false}, {".", "_", "F", false}, {"O", "0", "P", false}, {"U", "0", "F", false},
}

func (a alphabet) cells(p mines.Position) (rows [][]string) {
	for _, line := range p.Lines() {
		var row []string
		for _, char := range line {
			row = append(row, strings.NewReplacer("#", a.covered, "0", a.zero, "F", a.flag).Replace(string(char)))
		}
		rows = append(rows, row)
	}
	return rows
}

func (a alphabet) legend() string {
	name := func(s string) string { return strings.Replace(s, " ", blankName, 1) }
	return fmt.Sprintf("%s=covered,%s=0,%s=flag", name(a.covered), name(a.zero), a.flag)
}

// labelled puts labels above the rows, before them, or both.
func labelled(rows [][]string, top, side func(int) string) [][]string {
	var out [][]string
	if top != nil {
		out = append(out, nil)
		if side != nil {
			out[0] = []string{" "}
		}
		for col := range rows[0] {
			out[0] = append(out[0], top(col))
		}
	}
	for i, row := range rows {
		if side != nil {
			row = append([]string{side(i)}, row...)
		}
		out = append(out, row)
	}
	return out
}

func from0(i int) string   { return strconv.Itoa(i) }
func from1(i int) string   { return strconv.Itoa(i + 1) }
func letters(i int) string { return string(rune('A' + i)) }

var labellings = map[string][2]func(int) string{
	"none": {}, "bare": {}, "from 0": {from0, from0}, "from 1": {from1, from1}, "letters above": {letters, from1},
	"letters before": {from1, letters}, "only letters above": {letters, nil}, "only above": {from0, nil}, "only before": {nil, from0},
}

func joined(rows [][]string, cell, before, between, after string) (lines []string) {
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, s := range row {
			cells[i] = fmt.Sprintf(cell, s)
		}
		lines = append(lines, before+strings.Join(cells, between)+after)
	}
	return lines
}

func repeated(rows [][]string, before, cell, between, after string) string {
	return before + strings.Join(slices.Repeat([]string{cell}, len(rows[0])), between) + after
}

func around(rule string, lines []string) []string {
	return slices.Concat([]string{rule}, lines, []string{rule})
}

// Layouts whose name starts with "bare" have no room for labels.
var layouts = map[string]func(rows [][]string) []string{
	"bare packed": func(r [][]string) []string { return joined(r, "%s", "", "", "") },
	"bare framed": func(r [][]string) []string {
		return around(repeated(r, "+", "-", "", "+"), joined(r, "%s", "|", "", "|"))
	},
	"bare spaced":   func(r [][]string) []string { return joined(r, "%s", "", " ", "") },
	"bare one line": func(r [][]string) []string { return []string{strings.Join(joined(r, "%s", "", "", ""), "/")} },
	"bare strings": func(r [][]string) []string {
		return []string{`["` + strings.Join(joined(r, "%s", "", "", ""), `", "`) + `"]`}
	},
	"bare JSON": func(r [][]string) []string {
		return []string{"[" + strings.Join(joined(r, `"%s"`, "[", ",", "]"), ",") + "]"}
	},
	"bare Python": func(r [][]string) []string {
		return slices.Concat([]string{"board = ["}, joined(r, "'%s'", "    [", ", ", "],"), []string{"]"})
	},
	"bare printed lists": func(r [][]string) []string { return joined(r, "'%s'", "[", ", ", "]") },
	"bare boxes":         func(r [][]string) []string { return joined(r, "[%s]", "", "", "") },
	"bare named rows": func(r [][]string) []string {
		return joined(labelled(r, nil, func(i int) string { return fmt.Sprintf("Row %2d:", i) }), "%s", "", " ", "")
	},
	"aligned": func(r [][]string) []string { return joined(r, "%2s", "", " ", " ") },
	"long rules": func(r [][]string) []string {
		return around(repeated(r, "", "---", "", ""), joined(r, " %s ", "", "", ""))
	},
	"CSV":        func(r [][]string) []string { return joined(r, "%s", "", ",", "") },
	"quoted CSV": func(r [][]string) []string { return joined(r, `"%s"`, "", ";", "") },
	"TSV":        func(r [][]string) []string { return joined(r, "%s", "", "\t", "") },
	"bars":       func(r [][]string) []string { return joined(r, "%s", "| ", " | ", " |") },
	"Markdown": func(r [][]string) []string {
		return slices.Insert(joined(r, "%s", "| ", " | ", " |"), 1, repeated(r, "|", ":-:", "|", "|"))
	},
	"short Markdown": func(r [][]string) []string {
		return slices.Insert(joined(r, "%s", "|", "|", "|"), 1, repeated(r, "|", "-", "|", "|"))
	},
	"boxed table": func(r [][]string) []string {
		rule := repeated(r, "├", "───", "┼", "┤")
		return around(rule, []string{strings.Join(joined(r, "%2s ", "│", "│", "│"), "\n"+rule+"\n")})
	},
	"bar after the label": func(r [][]string) []string {
		lines := joined(r, "%2s", "", " ", "")
		for i, row := range r {
			if _, isLabel := labelValue(r[len(r)-1][0]); isLabel && r[len(r)-1][0] == from0(len(r)-2) && r[0][0] == " " {
				lines[i] = fmt.Sprintf("%2s |", row[0]) + joined([][]string{row[1:]}, "%2s", "", " ", "")[0]
			}
		}
		return lines
	},
}

func hasEdgeOfZeros(p mines.Position) bool {
	rows := p.Lines()
	var left, right string
	for _, row := range rows {
		left, right = left+row[:1], right+row[len(row)-1:]
	}
	return slices.ContainsFunc([]string{rows[0], rows[len(rows)-1], left, right}, func(edge string) bool { return strings.Trim(edge, "0") == "" })
}

var surroundings = []string{"%s", "%s\n", "Can anyone help me with this one?\n%s\nThanks!\n", "```text\n%s\n```\n", "Board:\n\n%s\n\n", "<size>\n%s\n"}

// A position written in any mix of these ways is read rightly or refused, and
// never read as another. With a legend it is nearly always read.
func TestDialects(t *testing.T) {
	source, count := random.New(1), 800
	if testkit.Stress() {
		count *= 25
	}
	pick := func(names []string) string { return names[source.Below(len(names))] }
	layoutNames, labellingNames := slices.Sorted(maps.Keys(layouts)), slices.Sorted(maps.Keys(labellings))
	refused := 0
	for range count {
		p, a := playedPosition(source), alphabets[source.Below(len(alphabets))]
		layout, labelling := pick(layoutNames), pick(labellingNames)
		if strings.HasPrefix(layout, "bare") {
			labelling = "none"
		}
		if len(a.covered) == 2 && slices.Contains([]string{"bare packed", "bare framed", "bare one line", "bare strings"}, layout) {
			continue
		}
		rows := labelled(a.cells(p), labellings[labelling][0], labellings[labelling][1])
		if layout == "short Markdown" && a.covered == "-" || strings.Contains(layout, "Markdown") && strings.Join(rows[0], "") == strings.Repeat(" ", len(rows[0])) {
			continue // the legend makes cells of the rule, or the first row is an empty header
		}
		if a.zero == " " && hasEdgeOfZeros(p) && !strings.Contains(layout, "SV") && layout != "bare JSON" {
			continue // nothing tells those spaces from a margin, and they prove nothing
		}
		surrounding := strings.Replace(pick(surroundings), "<size>", fmt.Sprint(p.Size().Rows, p.Size().Cols), 1)
		text := fmt.Sprintf(surrounding, strings.Join(layouts[layout](rows), "\n"))
		want := strings.ReplaceAll(p.String(), "F", "#")
		for _, legend := range []string{"", a.legend()} {
			got, err := read(text, legend)
			if err == nil && got.String() != p.String() {
				_, err = solve.Analyze(t.Context(), got)
			}
			switch {
			case err == nil && strings.ReplaceAll(got.String(), "F", "#") != want:
				t.Errorf("MISREAD %s, %s, %v, legend %q:\n%s\nis read as\n%v", layout, labelling, a, legend, text, got)
			case err != nil && a.mustRead && !strings.Contains(err.Error(), "'_=covered'"): // a row of them may be a rule
				t.Errorf("REFUSED %s, %s, %v, legend %q: %v\n%s", layout, labelling, a, legend, err, text)
			case err != nil && legend != "":
				refused++
				t.Logf("STILL %s, %s, %v: %v\n%s", layout, labelling, a, err, text)
			}
		}
	}
	if refused > count/30 {
		t.Errorf("%d of %d were refused in spite of a legend", refused, count)
	}
}
