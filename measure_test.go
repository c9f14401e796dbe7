package mines_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.SeedProperties()
	m.Run()
}

func ExampleBoard_Measure() {
	b, _ := mines.ParseBoard(
		"..*....",
		"**.....",
		".......",
		"......*",
	)
	fmt.Printf("%+v\n", b.Measure())
	// Output: {BBBV:3 Openings:1 Islands:1}
}

func ExampleBoard_ZiNi() {
	// Eight lone cells take eight clicks, but chords need fewer.
	b, _ := mines.ParseBoard("...", ".*.", "...")
	fmt.Println(b.Measure().BBBV, b.ZiNi())
	// Output: 8 5
}

func ExampleGame_SolvedBBBV() {
	b, _ := mines.ParseBoard("...*.")
	g := mines.NewGame(b, mines.Rules{})
	_ = g.Apply(mines.Move{Action: mines.Reveal, Cell: mines.Cell{Row: 0, Col: 0}})
	fmt.Println(g.SolvedBBBV(), "of", b.Measure().BBBV)
	// Output: 1 of 2
}

func TestMeasuresOfCorpus(t *testing.T) {
	type record struct {
		mines.Measures
		File  string
		Board []string
		ZiNi  int
	}
	for _, name := range []string{"boards/expected.jsonl", "replays/expected.jsonl"} {
		for _, want := range testkit.CorpusRecords[record](t, name) {
			if want.Board == nil {
				continue
			}
			b, err := mines.ParseBoard(want.Board...)
			if err != nil {
				t.Fatal(err)
			}
			if b.Measure() != want.Measures || b.ZiNi() != want.ZiNi {
				t.Errorf("%s: got %+v and ZiNi %d, want %+v and %d", want.File, b.Measure(), b.ZiNi(), want.Measures, want.ZiNi)
			}
		}
	}
}

// The 3BV is what it takes to click every 0 that is still covered and then
// every other cell, and each such click solves one of it.
func TestBBBVCountsClicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := testkit.Boards(12).Draw(t, "board")
		g, clicks := mines.NewGame(b, mines.Rules{}), 0
		for _, zeros := range []bool{true, false} {
			for c := range b.Size().Cells() {
				if !b.IsMine(c) && (b.Adjacent(c) == 0) == zeros && g.Apply(mines.Move{Cell: c}) == nil {
					clicks++
				}
				if g.SolvedBBBV() != clicks {
					t.Fatalf("solved %d after %d clicks", g.SolvedBBBV(), clicks)
				}
			}
			if zeros && clicks != b.Measure().Openings {
				t.Fatalf("got %+v, want %d openings", b.Measure(), clicks)
			}
		}
		if b.Measure().BBBV != clicks {
			t.Fatalf("got %+v, want a 3BV of %d", b.Measure(), clicks)
		}
	})
}

func TestZiNiEqualsPlainZiNi(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := testkit.Boards(7).Draw(t, "board")
		if got, want := b.ZiNi(), plainZiNi(b); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

// plainZiNi finds each premium by making the moves and taking them back.
func plainZiNi(b mines.Board) (clicks int) {
	g, size := mines.NewGame(b, mines.Rules{}), b.Size()
	gain := func(moves []mines.Move) int {
		before := g.SolvedBBBV()
		for _, m := range moves {
			if g.Apply(m) == nil {
				defer g.Undo()
			}
		}
		return g.SolvedBBBV() - before
	}
	for g.Opened() < size.Area()-b.Level().Mines {
		var best, fallback []mines.Move
		bestPremium := -1
		for place := range size.Area() {
			c := mines.Cell{Row: place % size.Rows, Col: place / size.Rows}
			if b.IsMine(c) {
				continue
			}
			var moves []mines.Move
			if g.Tile(c) == mines.Covered {
				moves = append(moves, mines.Move{Action: mines.Reveal, Cell: c})
			}
			if fallback == nil && gain(moves) > 0 {
				fallback = slices.Clone(moves)
			}
			for n := range size.Neighbours(c) {
				if b.IsMine(n) && g.Tile(n) == mines.Covered {
					moves = append(moves, mines.Move{Action: mines.Flag, Cell: n})
				}
			}
			moves = append(moves, mines.Move{Action: mines.Chord, Cell: c})
			if premium := gain(moves) - len(moves); premium > bestPremium {
				best, bestPremium = moves, premium
			}
		}
		if best == nil {
			best = fallback
		}
		for _, m := range best {
			_ = g.Apply(m)
		}
		clicks += len(best)
	}
	return clicks
}

func BenchmarkMeasures(b *testing.B) {
	for _, level := range []mines.Level{mines.Expert, {Size: mines.Size{Rows: 1000, Cols: 1000}, Mines: 200_000}} {
		board, err := deal.Random(level, mines.FirstAny, mines.Cell{}, 1)
		if err != nil {
			b.Fatal(err)
		}
		b.Run("3BV/"+level.Size.String(), func(b *testing.B) {
			for b.Loop() {
				board.Measure()
			}
		})
		b.Run("ZiNi/"+level.Size.String(), func(b *testing.B) {
			for b.Loop() {
				board.ZiNi()
			}
		})
	}
}
