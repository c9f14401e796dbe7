package prove_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/solve"
)

func slashPosition(t testing.TB, total int, rows string) mines.Position {
	t.Helper()
	p, err := mines.ParsePosition(total, strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestProofWords(t *testing.T) {
	for _, test := range []struct {
		rows     string
		total    int
		row, col int
		depth    solve.Depth
		want     string // how it ends
	}{
		{"1#1#", -1, 0, 3, solve.OneClue, "The 1 at (0,0) touches only 1 covered cell, so (0,1) is a mine. " +
			"The 1 at (0,2) already has its mine at (0,1), so (0,3) is safe."},
		{"####/11##", -1, 1, 2, solve.TwoClues, "The 1 at (1,0) needs 1 mine, at (0,0) or (0,1). " +
			"The 1 at (1,1) needs only 1 mine, which it gets from those same cells, so (0,2) and (1,2) are safe. This is the 1-1 pattern."},
		{"###/13#", -1, 0, 2, solve.TwoClues, "The 3 at (1,1) needs 3 mines. The 1 at (1,0) needs only 1 mine, so the cells that both touch, " +
			"(0,0) and (0,1), hold at most 1. The 3 at (1,1) must find 2 elsewhere and has only 2 cells left, so (0,2) and (1,2) are mines."},
		{"#####/122##", -1, 0, 2, solve.TwoClues, "so (0,2) is a mine. This is the 1-2 pattern."},
		{"###/121", -1, 0, 1, solve.TwoClues, "(0,0) and (0,2) are mines. They fill all these numbers, so (0,1) is safe. This is the 1-2-1 pattern."},
		{"####/1221", -1, 0, 0, solve.TwoClues, "(0,1) and (0,2) are mines. They fill all these numbers, so (0,0) and (0,3) are safe. This is the 1-2-2-1 pattern."},
		{"#1#/1#1/###", -1, 2, 1, solve.ManyClues, "Suppose that (2,1) is a mine. The 1 at (1,0) already has its mine at (2,1), so (0,0) and (1,1) are safe. " +
			"The 1 at (1,2) already has its mine at (2,1), so (0,2) is safe. " +
			"But with (0,0), (0,2) and (1,1) safe, the 1 at (0,1) has no cell left for its mine. That is impossible. So (2,1) is safe."},
		{"###/121/###", -1, 0, 1, solve.ManyClues, "safe, the 2 at (1,1) has only 1 cell left for its 2 mines. That is impossible. So (0,1) is safe."},
		{"1#3#/2###/##7#/2##F", -1, 3, 1, solve.ManyClues, "With (3,1) safe, the 2 at (3,0) has only 2 cells left for its 2 mines, so they are all mines, including (2,0). " +
			"But then the 2 at (1,0) would touch 3 mines, at (1,1), (2,0) and (2,1). That is impossible. So (3,1) is a mine."},
		{"##2#/#F4#/#F##/3F4#", -1, 3, 3, solve.ManyClues, "The 4 at (1,2) touches all those cells, and it has mines at (2,1), (2,2) and (2,3) and needs only 1 more. " +
			"That is impossible. So (3,3) is a mine."},
		{"#1##", 1, 0, 3, solve.MineTotal, "Count the mines. The board has 1 mine in all. The 1 at (0,1) needs 1 mine beside it. " +
			"That leaves none for other cells, so (0,3) is safe."},
		{"#1#1#", 1, 0, 0, solve.MineTotal, "The 1 at (0,1) already has its mine at (0,2), so (0,0) is safe."},
		{"#1#1#", 2, 0, 2, solve.MineTotal, "so (0,4) is a mine. The 1 at (0,3) already has its mine at (0,4), so (0,2) is safe."},
		{"1##", 1, 0, 2, solve.MineTotal, "The board has 1 mine, and it has been found. So (0,2) is safe."},
		{"1##", 2, 0, 2, solve.MineTotal, "The board has 2 mines, and only 2 covered cells can hold one. So (0,2) is a mine."},
	} {
		p := slashPosition(t, test.total, test.rows)
		proof, err := solve.Prove(t.Context(), p, mustAnalyze(t, p), mines.Cell{Row: test.row, Col: test.col})
		if err != nil || proof.Depth != test.depth || !strings.HasSuffix(proof.String(), test.want) {
			t.Errorf("%s: %v, %v:\n%s\nwant %v:\n%s", test.rows, err, proof.Depth, proof, test.depth, test.want)
		}
	}
}

func TestProofsPastTheWorkLimitAreStillRight(t *testing.T) {
	source, conceded := random.New(5), map[solve.Depth]int{}
	for range 1500 {
		p := smallPosition(source, 16, false)
		odds := mustAnalyze(t, p)
		found, err := prove.ExplainWithoutSearch(t.Context(), p, odds, func(ctx context.Context, p mines.Position) (prove.Odds, error) { return solve.Analyze(ctx, p) })
		var steps []solve.Step
		for _, s := range explain.Steps(found) {
			steps = append(steps, solve.Step{Depth: solve.Depth(s.Depth), Pattern: s.Pattern, Clues: s.Clues, Cells: s.Cells, Safe: s.Safe, Mined: s.Mined, After: s.After, Text: s.Text})
		}
		if err != nil {
			t.Fatal(err)
		}
		if found := checkSteps(t, p, steps); len(found) != len(odds.Safe())+len(odds.Mined()) {
			t.Fatalf("only %v are proved in\n%v", found, p)
		}
		for _, step := range steps {
			if isConceded(step) {
				conceded[step.Depth]++
			}
		}
	}
	if conceded[solve.ManyClues] == 0 || conceded[solve.MineTotal] == 0 {
		t.Errorf("proofs past the limit: %v, want some of each depth", conceded)
	}
}

func TestProofsCanBeCancelled(t *testing.T) {
	p := slashPosition(t, 1, "#1#1#")
	odds := mustAnalyze(t, p)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solve.Explain(ctx, p, odds); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}

// BenchmarkProve proves the cell of every move of won Expert games, as a review
// does. Analysing the same positions is the baseline.
func BenchmarkProve(b *testing.B) {
	type move struct {
		p    mines.Position
		cell mines.Cell
	}
	var moves []move
	for seed := range uint64(10) {
		source := random.New(seed)
		cells := slices.Collect(mines.Expert.Size.Cells())
		for i := range mines.Expert.Mines {
			random.Draw(source, cells, i)
		}
		board, _ := mines.NewBoard(mines.Expert.Size, cells[:mines.Expert.Mines])
		for game, lucky := mines.NewGame(board, mines.Rules{}), cells[mines.Expert.Mines:]; game.Status() == mines.Playing; {
			p := game.Position()
			cell := lucky[0]
			if safe := mustAnalyze(b, p).Safe(); len(safe) > 0 {
				cell = safe[source.Below(len(safe))]
				moves = append(moves, move{p, cell})
			} else {
				lucky = lucky[1:]
			}
			_ = game.Apply(mines.Move{Cell: cell}) // a lucky cell may be open already
		}
	}
	for _, name := range []string{"analyze", "analyze+prove"} {
		b.Run(name, func(b *testing.B) {
			var s solve.Solver
			for i := 0; b.Loop(); i++ {
				m := moves[i%len(moves)]
				odds, err := s.Analyze(b.Context(), m.p)
				if err == nil && name != "analyze" {
					_, err = solve.Prove(b.Context(), m.p, odds, m.cell)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
