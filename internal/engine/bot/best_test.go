package bot

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

// Whatever the position, the move is legal, safe if any is, and the same from a
// bot in use as from a new one.
func TestBestOnAnyPosition(t *testing.T) {
	source := random.New(7)
	var s Bot
	for range 300 {
		size := mines.Size{Rows: 1 + source.Below(14), Cols: 1 + source.Below(14)}
		tiles, total := enginetest.ScatteredTiles(source, size, 5+source.Below(60), 1+source.Below(12))
		p, _ := mines.NewPosition(size, total, tiles)
		effort := []Effort{Normal, Fast}[source.Below(2)]
		odds, _ := new(count.Counter).Analyze(t.Context(), p)
		got, err := s.Best(t.Context(), p, mines.FirstAny, effort)
		if errors.Is(err, ErrNoMove) && len(odds.Mined())+len(enginetest.OpenCells(p)) == size.Area() {
			continue
		}
		want, _ := new(Bot).Best(t.Context(), p, mines.FirstAny, effort)
		if err != nil || got != want || p.Tile(got.Cell).IsOpen() || odds.IsMine(got.Cell) ||
			got.Risk != odds.Probability(got.Cell) || (got.Reason == Certain) != (odds.Safe() != nil) {
			t.Fatalf("%d mines in\n%v\ngot %+v, %v; a new bot gives %+v", total, p, got, err, want)
		}
	}
}

func TestFirstMove(t *testing.T) {
	for _, c := range []struct {
		level mines.Level
		first mines.FirstClick
		want  Choice
	}{
		{mines.Expert, mines.FirstSafe, Choice{Reason: FirstMove}},
		{mines.Expert, mines.FirstOpen, Choice{Cell: mines.Cell{Row: 3, Col: 3}, Reason: FirstMove}},
		{mines.Beginner, mines.FirstOpen, Choice{Cell: mines.Cell{Row: 2, Col: 2}, Reason: FirstMove}},
		{mines.Level{Size: mines.Size{Rows: 1, Cols: 4}, Mines: 1}, mines.FirstOpen, Choice{Cell: mines.Cell{Col: 1}, Reason: FirstMove}},
		{mines.Level{Size: mines.Size{Rows: 2, Cols: 2}, Mines: 1}, mines.FirstAny, Choice{Risk: 0.25, Reason: FirstMove}},
	} {
		p := mines.NewUndealtGame(c.level, mines.Rules{}, nil).Position()
		if got, err := new(Bot).Best(t.Context(), p, c.first, Normal); err != nil || got != c.want {
			t.Errorf("%v, first click %v: got %+v, %v; want %+v", c.level, c.first, got, err, c.want)
		}
	}
}

func TestBestWithoutTotal(t *testing.T) {
	p := enginetest.MustParse(t, mines.UnknownMines, "###", "#1#", "###", "###")
	got, err := new(Bot).Best(t.Context(), p, mines.FirstSafe, Normal)
	if err != nil || got.Reason != Estimate || !math.IsNaN(got.Risk) || got.Cell.Row > 2 {
		t.Errorf("got %+v, %v; want an estimate next to the 1", got, err)
	}
}

// However unlikely every cell is to be safe, one is chosen.
func TestBestOnANearlyFullBoard(t *testing.T) {
	for _, size := range []mines.Size{{Rows: 16, Cols: 30}, {Rows: 40, Cols: 40}, {Rows: 2, Cols: 500}} {
		tiles := slices.Repeat([]mines.Tile{mines.Covered}, size.Area())
		tiles[0] = 3
		p, _ := mines.NewPosition(size, size.Area()-2, tiles)
		got, err := new(Bot).Best(t.Context(), p, mines.FirstSafe, Normal)
		if want := 1 - 1/float64(size.Area()-4); err != nil || math.Abs(got.Risk-want) > 1e-9 {
			t.Errorf("%v: got %+v, %v; want a risk of %v", size, got, err, want)
		}
	}
}

// Flags on every covered cell change not even the values of the guesses.
func TestFlagsDoNotMatter(t *testing.T) {
	var s Bot
	weigh := func(p mines.Position) []candidate {
		if _, err := s.Counter.Analyze(t.Context(), p); err != nil {
			t.Fatal(err)
		}
		s.start(Fast.settings())
		return slices.Clone(s.weighCandidates(t.Context(), 3))
	}
	source := random.New(10)
	for range 300 {
		size := mines.Size{Rows: 6, Cols: 12}
		tiles, total := enginetest.ScatteredTiles(source, size, 40, 20)
		p, _ := mines.NewPosition(size, total, slices.Clone(tiles))
		for i, tile := range tiles {
			if !tile.IsOpen() {
				tiles[i] = mines.Flagged
			}
		}
		flagged, _ := mines.NewPosition(p.Size(), p.Mines(), tiles)
		if got, want := weigh(flagged), weigh(p); !slices.Equal(got, want) {
			t.Fatalf("%v\nwith flags gives %v, want %v", p, got, want)
		}
	}
}

func TestBestPastTheWorkLimit(t *testing.T) {
	const side = 200
	p, _ := mines.NewPosition(mines.Size{Rows: side, Cols: side}, side*side/4, enginetest.Lattice(side))
	if choice, err := new(Bot).Best(t.Context(), p, mines.FirstSafe, Normal); err != nil || choice.Reason != Estimate || !math.IsNaN(choice.Risk) {
		t.Errorf("got %+v, %v; want an estimate", choice, err)
	}
}
