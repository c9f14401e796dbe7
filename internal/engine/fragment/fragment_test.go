package fragment

import (
	"encoding/json"
	"errors"
	"math/bits"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/random"
)

// cut returns a rectangle of a board's tiles, and its sides that are not the board's.
func cut(board mines.Size, tiles []mines.Tile, corner mines.Cell, size mines.Size) (p mines.Position, open Sides) {
	var part []mines.Tile
	for c := range size.Cells() {
		part = append(part, tiles[board.Index(mines.Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col})])
	}
	for i, inside := range []bool{corner.Row > 0, corner.Row+size.Rows < board.Rows, corner.Col > 0, corner.Col+size.Cols < board.Cols} {
		if inside {
			open |= 1 << i
		}
	}
	p, _ = mines.NewPosition(size, mines.UnknownMines, part)
	return p, open
}

func randomWindow(source *random.Source, board mines.Size) (corner mines.Cell, size mines.Size) {
	size = mines.Size{Rows: 1 + source.Below(board.Rows), Cols: 1 + source.Below(board.Cols)}
	return mines.Cell{Row: source.Below(board.Rows - size.Rows + 1), Col: source.Below(board.Cols - size.Cols + 1)}, size
}

// Every layout of the larger board is tried, so the fragment must prove all that
// they agree on, and no more.
func TestAnalyzeAgreesWithEveryLargerBoard(t *testing.T) {
	source, board, proved := random.New(1), mines.Size{Rows: 4, Cols: 5}, 0
	for range 150 {
		tiles, _ := enginetest.ScatteredTiles(source, board, 25, 75)
		corner, size := randomWindow(source, board)
		p, open := cut(board, tiles, corner, size)
		got, err := Analyze(t.Context(), p, open, false)
		if err != nil {
			t.Fatal(err)
		}
		onBoard := func(c mines.Cell) mines.Cell { return mines.Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col} }
		cells := slices.Collect(board.Cells())
		free, around, clues := uint64(1)<<board.Area()-1, []uint64{}, enginetest.OpenCells(p)
		for _, c := range clues {
			free &^= 1 << board.Index(onBoard(c))
			around = append(around, enginetest.NeighbourSet(board, cells, onBoard(c)))
		}
		var everMined, everSafe uint64
		for layout, more := free, true; more; layout, more = (layout-1)&free, layout != 0 {
			fits := true
			for i := 0; fits && i < len(clues); i++ {
				fits = bits.OnesCount64(layout&around[i]) == int(p.Tile(clues[i]))
			}
			if fits {
				everMined, everSafe = everMined|layout, everSafe|free&^layout
			}
		}
		for c := range size.Cells() {
			bit := uint64(1) << board.Index(onBoard(c))
			if safe, mine := free&^everMined&bit != 0, free&^everSafe&bit != 0; got.Odds.IsSafe(c) != safe || got.Odds.IsMine(c) != mine {
				t.Fatalf("%v\nopen at %v: %v should be safe %v, a mine %v", p, open.Names(), c, safe, mine)
			}
		}
		proved += len(got.Odds.Safe()) + len(got.Odds.Mined())
	}
	if proved < 50 {
		t.Errorf("only %d cells were proved", proved)
	}
}

func TestProofsCountFromTheFragment(t *testing.T) {
	source, board, cases := random.New(2), mines.Expert.Size, 0
	for range 200 {
		tiles, _ := enginetest.ScatteredTiles(source, board, 22, 55)
		corner, size := randomWindow(source, board)
		p, open := cut(board, tiles, corner, size)
		got, err := Analyze(t.Context(), p, open, true)
		if err != nil {
			t.Fatal(err)
		}
		var decided []mines.Cell
		for i, s := range got.Proofs {
			checkStep(t, p, s)
			if slices.ContainsFunc(s.After, func(earlier int) bool { return earlier >= i }) {
				t.Fatalf("step %d rests on %v", i, s.After)
			}
			if decided = slices.Concat(decided, s.Safe, s.Mined); s.Opposite != nil {
				cases++
			}
		}
		decided = slices.DeleteFunc(decided, func(c mines.Cell) bool { return !size.Contains(c) })
		if want := slices.Concat(got.Odds.Safe(), got.Odds.Mined()); !slices.Equal(prove.InRowOrder(decided), prove.InRowOrder(want)) {
			t.Fatalf("%v\nthe proofs decide %v, want %v", p, decided, want)
		}
	}
	if cases == 0 {
		t.Error("no proof supposed anything")
	}
}

func checkStep(t *testing.T, p mines.Position, s prove.Step) {
	t.Helper()
	for _, clue := range s.Clues {
		far := slices.ContainsFunc(slices.Concat(clue.Mined, clue.Safe, clue.Unknown), func(c mines.Cell) bool {
			return max(c.Row-clue.Cell.Row, clue.Cell.Row-c.Row, c.Col-clue.Cell.Col, clue.Cell.Col-c.Col) != 1
		})
		if far || !p.Size().Contains(clue.Cell) || int(p.Tile(clue.Cell)) != clue.Number {
			t.Fatalf("%v\nhas no clue %+v", p, clue)
		}
	}
	if s.Opposite == nil {
		return
	}
	for cases := []prove.Case{*s.Opposite}; len(cases) > 0; cases = append(cases[1:], cases[0].Cases...) {
		c := cases[0]
		if p.Size().Contains(c.Cell) && p.Tile(c.Cell).IsOpen() {
			t.Fatalf("%v\na case is about the open cell %v", p, c.Cell)
		}
		for _, inner := range c.Steps {
			checkStep(t, p, inner)
		}
		if c.Clash != nil {
			checkStep(t, p, *c.Clash)
		}
	}
}

func TestClashCountsFromTheFragment(t *testing.T) {
	_, err := Analyze(t.Context(), enginetest.MustParse(t, mines.UnknownMines, "##", "#8"), Top|Left, false)
	if clash, ok := errors.AsType[*count.ContradictionError](err); !ok || !slices.Equal(clash.Clues, []mines.Cell{{Row: 1, Col: 1}}) {
		t.Errorf("got %#v", err)
	}
}

func TestSidesFromJSON(t *testing.T) {
	for text, want := range map[string]Sides{`"all"`: All, `"Top, left"`: Top | Left, `["right"]`: Right, `[]`: 0, `null`: 0} {
		var got Sides
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s: got %v, %v", text, got.Names(), err)
		}
	}
	for _, text := range []string{`true`, `"north"`, `[1]`} {
		if json.Unmarshal([]byte(text), new(Sides)) == nil {
			t.Errorf("%s was read", text)
		}
	}
}
