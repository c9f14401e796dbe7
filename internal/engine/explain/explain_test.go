package explain

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/engine/prove"
)

func TestProofWords(t *testing.T) {
	for _, test := range []struct {
		rows     string
		total    int
		row, col int
		depth    prove.Depth
		want     string // how it ends
	}{
		{"1#1#", -1, 0, 3, prove.OneClue, "The 1 at (0,0) touches only 1 covered cell, so (0,1) is a mine. " +
			"The 1 at (0,2) already has its mine at (0,1), so (0,3) is safe."},
		{"####/11##", -1, 1, 2, prove.TwoClues, "The 1 at (1,0) needs 1 mine, at (0,0) or (0,1). " +
			"The 1 at (1,1) needs only 1 mine, which it gets from those same cells, so (0,2) and (1,2) are safe. This is the 1-1 pattern."},
		{"###/13#", -1, 0, 2, prove.TwoClues, "The 3 at (1,1) needs 3 mines. The 1 at (1,0) needs only 1 mine, so the cells that both touch, " +
			"(0,0) and (0,1), hold at most 1. The 3 at (1,1) must find 2 elsewhere and has only 2 cells left, so (0,2) and (1,2) are mines."},
		{"#####/122##", -1, 0, 2, prove.TwoClues, "so (0,2) is a mine. This is the 1-2 pattern."},
		{"###/121", -1, 0, 1, prove.TwoClues, "(0,0) and (0,2) are mines. They fill all these numbers, so (0,1) is safe. This is the 1-2-1 pattern."},
		{"####/1221", -1, 0, 0, prove.TwoClues, "(0,1) and (0,2) are mines. They fill all these numbers, so (0,0) and (0,3) are safe. This is the 1-2-2-1 pattern."},
		{"#1#/1#1/###", -1, 2, 1, prove.ManyClues, "Suppose that (2,1) is a mine. The 1 at (1,0) already has its mine at (2,1), so (0,0) and (1,1) are safe. " +
			"The 1 at (1,2) already has its mine at (2,1), so (0,2) is safe. " +
			"But with (0,0), (0,2) and (1,1) safe, the 1 at (0,1) has no cell left for its mine. That is impossible. So (2,1) is safe."},
		{"###/121/###", -1, 0, 1, prove.ManyClues, "safe, the 2 at (1,1) has only 1 cell left for its 2 mines. That is impossible. So (0,1) is safe."},
		{"1#3#/2###/##7#/2##F", -1, 3, 1, prove.ManyClues, "With (3,1) safe, the 2 at (3,0) has only 2 cells left for its 2 mines, so they are all mines, including (2,0). " +
			"But then the 2 at (1,0) would touch 3 mines, at (1,1), (2,0) and (2,1). That is impossible. So (3,1) is a mine."},
		{"##2#/#F4#/#F##/3F4#", -1, 3, 3, prove.ManyClues, "The 4 at (1,2) touches all those cells, and it has mines at (2,1), (2,2) and (2,3) and needs only 1 more. " +
			"That is impossible. So (3,3) is a mine."},
		{"#1##", 1, 0, 3, prove.MineTotal, "Count the mines. The board has 1 mine in all. The 1 at (0,1) needs 1 mine beside it. " +
			"That leaves none for other cells, so (0,3) is safe."},
		{"#1#1#", 1, 0, 0, prove.MineTotal, "The 1 at (0,1) already has its mine at (0,2), so (0,0) is safe."},
		{"#1#1#", 2, 0, 2, prove.MineTotal, "so (0,4) is a mine. The 1 at (0,3) already has its mine at (0,4), so (0,2) is safe."},
		{"1##", 1, 0, 2, prove.MineTotal, "The board has 1 mine, and it has been found. So (0,2) is safe."},
		{"1##", 2, 0, 2, prove.MineTotal, "The board has 2 mines, and only 2 covered cells can hold one. So (0,2) is a mine."},
	} {
		p := enginetest.MustParse(t, test.total, strings.Split(test.rows, "/")...)
		odds, err := new(count.Counter).Analyze(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		proof, err := prove.Cell(t.Context(), p, odds, mines.Cell{Row: test.row, Col: test.col})
		var lines []Line
		for _, step := range proof.Steps {
			lines = append(lines, Lines(step)...)
		}
		if got := Paragraph(lines).Text; err != nil || proof.Depth != test.depth || !strings.HasSuffix(got, test.want) {
			t.Errorf("%s: %v, %v:\n%s\nwant %v:\n%s", test.rows, err, proof.Depth, got, test.depth, test.want)
		}
	}
}

func TestCasesAreListed(t *testing.T) {
	cell := func(col int) mines.Cell { return mines.Cell{Col: col} }
	clash := &prove.Step{Rule: prove.AllMines, Clues: []prove.Clue{{Cell: cell(9), Number: 1, Safe: []mines.Cell{cell(8)}}}}
	cases := func(col int, inner []prove.Case) []prove.Case {
		if inner != nil {
			return []prove.Case{{Cell: cell(col), Mine: true, Cases: inner}, {Cell: cell(col), Clash: clash}}
		}
		return []prove.Case{{Cell: cell(col), Mine: true, Clash: clash}, {Cell: cell(col), Clash: clash}}
	}
	lines := Lines(prove.Step{Rule: prove.Refuted, Safe: []mines.Cell{cell(0)}, Opposite: &prove.Case{Cell: cell(0), Mine: true, Cases: cases(1, cases(2, nil))}})
	want := strings.ReplaceAll(`Suppose that (0,0) is a mine.
- Case 1: (0,1) is a mine.
  - Case 1.1: (0,2) is a mine.
    - CLASH
  - Case 1.2: (0,2) is safe.
    - CLASH
- Case 2: (0,1) is safe.
  - CLASH
- Every case fails, so (0,0) is safe.
`, "CLASH", "But with (0,8) safe, the 1 at (0,9) has no cell left for its mine. That is impossible.")
	if got := List(lines, "", 100); got != want {
		t.Errorf("got\n%s", got)
	}
	for i, want := range map[int]string{5: "1.2 [(0,2) (0,8)] [(0,0) (0,1)] true", 7: "2 [(0,1) (0,8)] [(0,0)] true", 8: " [(0,0)] [] false"} {
		if l := lines[i]; fmt.Sprintf("%s %v %v %v", l.Case, l.Safe, l.Mined, l.Supposed) != want {
			t.Errorf("line %d is %+v, want %s", i, l, want)
		}
	}
}
