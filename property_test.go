package mines_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

func scatter(t *testing.T, source *random.Source) mines.Board {
	t.Helper()
	size, oneIn := mines.Size{Rows: 1 + source.Below(7), Cols: 1 + source.Below(7)}, 2+source.Below(10)
	var cells []mines.Cell
	for c := range size.Cells() {
		if source.Below(oneIn) == 0 {
			cells = append(cells, c)
		}
	}
	b, err := mines.NewBoard(size, cells)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestAdjacentCountsTouchingMines(t *testing.T) {
	for seed := range uint64(500) {
		b := scatter(t, random.New(seed))
		for c := range b.Size().Cells() {
			want := 0
			for _, m := range b.Mines() {
				if m != c && max(m.Row-c.Row, c.Row-m.Row, m.Col-c.Col, c.Col-m.Col) == 1 {
					want++
				}
			}
			if got := b.Adjacent(c); got != want {
				t.Fatalf("%v has %d, want %d, on\n%v", c, got, want, b)
			}
		}
	}
}

// TestRandomPlay checks what must hold after any move, and that undo retraces every step.
func TestRandomPlay(t *testing.T) {
	for seed := range uint64(2000) {
		source := random.New(seed)
		b := scatter(t, source)
		g := mines.NewGame(b, mines.Rules{NoCascade: seed&1 != 0, FlagWin: seed&2 != 0, FlagChord: seed&4 != 0})
		var history []string
		for range 80 {
			before := drawTiles(g)
			m := moveAt(mines.Action(source.Below(4)))(source.Below(b.Size().Rows+1), source.Below(b.Size().Cols+1))
			if err := g.Apply(m); err == nil {
				history = append(history, before)
				checkGame(t, g, b)
			} else if drawTiles(g) != before {
				t.Fatalf("seed %d: refused %v changed %s to %s", seed, m, before, drawTiles(g))
			}
		}
		for _, want := range slices.Backward(history) {
			if !g.Undo() || drawTiles(g) != want || g.Status() != mines.Playing {
				t.Fatalf("seed %d: undo gave %s, want %s", seed, drawTiles(g), want)
			}
		}
		if g.Undo() || g.Opened() != 0 || g.MinesLeft() != b.Level().Mines {
			t.Fatalf("seed %d: not back at the start", seed)
		}
	}
}

func checkGame(t *testing.T, g *mines.Game, b mines.Board) {
	t.Helper()
	p, open, flagsRight := g.Position(), 0, b.Level().Mines > 0
	for c := range b.Size().Cells() {
		tile := p.Tile(c)
		flagsRight = flagsRight && (tile == mines.Flagged) == b.IsMine(c)
		if tile.IsOpen() {
			open++
		}
		if tile > mines.Flagged || tile.IsOpen() && (b.IsMine(c) || int(tile) != b.Adjacent(c)) {
			t.Fatalf("%v is wrong in\n%v\non\n%v", c, p, b)
		}
	}
	for c := range g.Changed() {
		for n := range b.Size().Neighbours(c) {
			if p.Tile(c) == 0 && p.Tile(n) == mines.Covered && !g.Rules().NoCascade {
				t.Fatalf("the cascade stopped at %v in\n%v", c, p)
			}
		}
	}
	want := mines.Playing
	if strings.Contains(drawTiles(g), "X") {
		want = mines.Lost
	} else if open > 0 && open == b.Size().Area()-b.Level().Mines || flagsRight && g.Rules().FlagWin {
		want = mines.Won
	}
	if g.Status() != want || g.Opened() != open {
		t.Fatalf("%v with %d open, want %v with %d, in\n%v", g.Status(), g.Opened(), want, open, p)
	}
}

func TestRefusals(t *testing.T) {
	second := func(_ any, err error) error { return err }
	two := mines.Size{Rows: 2, Cols: 2}
	for want, err := range map[string]error{
		"row 1 has 1 cells, expected 2": second(mines.ParseBoard("..", ".")),
		"row 0, column 1: found 'é'":    second(mines.ParseBoard(".é")),
		"row 0, column 0: found '9'":    second(mines.ParsePosition(1, "9#")),
		"found 3 mines, expected 0 to":  second(mines.ParsePosition(3, "1#")),
		"(0,0) is listed twice":         second(mines.NewBoard(two, []mines.Cell{{}, {}})),
		"(2,0) is outside":              second(mines.NewBoard(two, []mines.Cell{{2, 0}})),
		"room for 0 to 3":               mines.Level{Size: two, Mines: 4}.Validate(),
		"1 to 1000":                     mines.Size{Rows: 1001, Cols: 1}.Validate(),
		"expected a cell":               json.Unmarshal([]byte("[1,null]"), new(mines.Cell)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParseRows(f *testing.F) {
	f.Add("*./..")
	f.Add("#1F/.8?")
	f.Fuzz(func(t *testing.T, drawing string) {
		rows := strings.Split(drawing, "/")
		if b, err := mines.ParseBoard(rows...); err == nil && !slices.Equal(b.Lines(), rows) {
			t.Errorf("read %q as %q", rows, b.Lines())
		}
		if p, err := mines.ParsePosition(mines.UnknownMines, rows...); err == nil {
			if again, err := mines.ParsePosition(p.Mines(), p.Lines()...); err != nil || again.String() != p.String() {
				t.Errorf("%q does not read back: %v", p.Lines(), err)
			}
		}
	})
}
