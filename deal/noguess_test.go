package deal

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/solve"
)

func levelOf(rows, cols, count int) mines.Level {
	return mines.Level{Size: mines.Size{Rows: rows, Cols: cols}, Mines: count}
}

// runs returns how often to repeat a test: few, or many under stress.
func runs(few, many int) uint64 {
	if testkit.Stress() {
		return uint64(many)
	}
	return uint64(few)
}

// needsNoGuess plays a real game with the exact solver alone, sharing nothing
// with the generator's own logic.
func needsNoGuess(t testing.TB, b mines.Board, start mines.Cell) bool {
	t.Helper()
	var solver solve.Solver
	game := mines.NewGame(b, mines.Rules{})
	for safe := []mines.Cell{start}; len(safe) > 0; {
		for _, c := range safe {
			_ = game.Apply(mines.Move{Cell: c}) // a cascade may have opened it
		}
		if game.Status() != mines.Playing {
			break
		}
		odds, err := solver.Analyze(t.Context(), game.Position())
		if err != nil {
			t.Fatal(err)
		}
		safe = odds.Safe()
	}
	return game.Status() == mines.Won
}

func mustDeal(t testing.TB, level mines.Level, start mines.Cell, seed uint64, opt Options) mines.Board {
	t.Helper()
	b, err := NoGuess(t.Context(), level, start, seed, opt)
	if err != nil {
		t.Fatalf("seed %d from %v: %v", seed, start, err)
	}
	return b
}

func TestEveryBoardNeedsNoGuess(t *testing.T) {
	for _, test := range []struct {
		level mines.Level
		seeds uint64
	}{
		{mines.Beginner, runs(300, 5000)},
		{mines.Intermediate, runs(50, 1000)},
		{mines.Expert, runs(100, 1000)},
		{levelOf(16, 30, 170), runs(20, 1000)},
		{levelOf(30, 30, 240), runs(10, 300)},
		{levelOf(100, 100, 2000), runs(1, 20)},
		{levelOf(9, 9, 35), runs(50, 1000)},
		{levelOf(6, 6, 14), runs(10, 300)},
		{levelOf(3, 200, 120), runs(5, 100)},
	} {
		for seed := range test.seeds {
			size := test.level.Size
			start := size.Cell(random.New(seed).Below(size.Area()))
			b := mustDeal(t, test.level, start, seed, Options{})
			if b.Level() != test.level || b.Adjacent(start) != 0 || b.Measure().BBBV < 2 || !needsNoGuess(t, b, start) {
				t.Fatalf("%v, seed %d from %v:\n%v", test.level, seed, start, b)
			}
		}
	}
}

// Every board of a small level is judged, and the dealt ones must pass a
// chi-squared test against equal shares of those that qualify.
func TestUniform(t *testing.T) {
	level, start := levelOf(4, 5, 3), mines.Cell{}
	for _, safeStart := range []bool{false, true} {
		seen := map[string]float64{}
		for layout := range uint(1) << level.Size.Area() {
			if bits.OnesCount(layout) != level.Mines {
				continue
			}
			b, _ := mines.NewBoard(level.Size, slices.DeleteFunc(slices.Collect(level.Size.Cells()), func(c mines.Cell) bool {
				return layout>>level.Size.Index(c)&1 == 0
			}))
			game := mines.NewGame(b, mines.Rules{})
			_ = game.Apply(mines.Move{Cell: start})
			if (safeStart || b.Adjacent(start) == 0) && game.Status() == mines.Playing && needsNoGuess(t, b, start) {
				seen[b.String()] = 0
			}
		}
		boards, share := len(seen), runs(20, 200)
		for seed := range uint64(boards) * share {
			seen[mustDeal(t, level, start, seed, Options{SafeStart: safeStart}).String()]++
		}
		chiSquared, freedom := 0.0, float64(boards-1)
		for _, count := range seen {
			chiSquared += math.Pow(count-float64(share), 2) / float64(share)
			if count == 0 {
				t.Error("a board that qualifies was never dealt")
			}
		}
		t.Logf("%d boards, chi-squared %.0f", boards, chiSquared)
		if len(seen) != boards || math.Abs(chiSquared-freedom) > 4*math.Sqrt(2*freedom) {
			t.Errorf("dealt %d boards with chi-squared %.0f, want %d with about %.0f", len(seen), chiSquared, boards, freedom)
		}
	}
}

// A shape is the mean of two signs of clumping over some boards.
type shape struct{ touchingPairs, bbbv float64 }

func shapeOf(boards uint64, deal func(seed uint64) mines.Board) (s shape) {
	for seed := range boards {
		b := deal(seed)
		for _, c := range b.Mines() {
			s.touchingPairs += float64(b.Adjacent(c)) / 2 / float64(boards)
		}
		s.bbbv += float64(b.Measure().BBBV) / float64(boards)
	}
	return s
}

func TestRepairDoesNotClump(t *testing.T) {
	for _, level := range []mines.Level{levelOf(16, 30, 130), levelOf(16, 30, 170), levelOf(9, 18, 72)} {
		start, boards := centre(level.Size), runs(100, 2000)
		want := shapeOf(1000, func(seed uint64) mines.Board {
			b, _ := Random(level, mines.FirstOpen, start, seed)
			return b
		})
		got := shapeOf(boards, func(seed uint64) mines.Board { return mustDeal(t, level, start, seed, Options{}) })
		t.Logf("%v: %+.1f, random boards %+.1f", level, got, want)
		if got.touchingPairs > 1.03*want.touchingPairs || got.bbbv < 0.88*want.bbbv {
			t.Errorf("%v: got %+.1f, random boards have %+.1f", level, got, want)
		}
	}
}

func TestNoCellIsAlwaysSafe(t *testing.T) {
	level, start := levelOf(51, 50, 600), mines.Cell{Row: 25, Col: 25}
	mined := map[mines.Cell]bool{}
	for seed := range uint64(70) {
		for _, c := range mustDeal(t, level, start, seed, Options{}).Mines() {
			mined[c] = true
		}
	}
	if want := level.Size.Area() - 9; len(mined) != want {
		t.Errorf("%d cells held a mine, want %d", len(mined), want)
	}
}

func TestBBBVRange(t *testing.T) {
	for level, bbbv := range map[mines.Level]Range{mines.Beginner: {30, 32}, levelOf(16, 30, 130): {Max: 195}} {
		for seed := range uint64(5) {
			ordinary, err := RandomWithin(t.Context(), level, mines.FirstOpen, mines.Cell{}, seed, bbbv)
			if err != nil {
				t.Fatal(err)
			}
			for _, b := range []mines.Board{ordinary, mustDeal(t, level, mines.Cell{}, seed, Options{BBBV: bbbv})} {
				if got := b.Measure().BBBV; got < bbbv.Min || got > bbbv.Max {
					t.Errorf("%v: got a 3BV of %d, want %v", level, got, bbbv)
				}
			}
		}
	}
}

func TestRangeAsText(t *testing.T) {
	for text, want := range map[string]Range{"": {}, "5": {5, 5}, "5-9": {5, 9}, "5-": {Min: 5}, "-9": {Max: 9}} {
		var got, again Range
		if err := errors.Join(got.UnmarshalText([]byte(text)), again.UnmarshalText([]byte(got.String()))); err != nil || got != want || again != want {
			t.Errorf("%q: got %+v and then %+v, %v", text, got, again, err)
		}
	}
	for _, text := range []string{"9-5", "0", "5-0", "a", "1-2-3", "--3", "1.5"} {
		if new(Range).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestImpossibleRequestsGiveNoBoard(t *testing.T) {
	for _, test := range []struct {
		level mines.Level
		opt   Options
	}{
		{levelOf(5, 5, 20), Options{}},
		{levelOf(5, 5, 16), Options{}},
		{levelOf(2, 2, 1), Options{}},
		{levelOf(1, 12, 5), Options{}},
		{levelOf(5, 5, 3), Options{BBBV: Range{Min: 23}}},
	} {
		b, err := NoGuess(t.Context(), test.level, centre(test.level.Size), 1, test.opt)
		if !errors.Is(err, ErrNotFound) || !b.Equal(mines.Board{}) {
			t.Errorf("%v: got %v and\n%v", test.level, err, b)
		}
	}
}

func TestBadArguments(t *testing.T) {
	for level, start := range map[mines.Level]mines.Cell{levelOf(5, 5, 99): {}, levelOf(5, 5, 0): {}, levelOf(-5, 5, 1): {}, mines.Expert: {Row: 16}, levelOf(50, 50, 600): {Col: -1}} {
		if _, err := NoGuess(t.Context(), level, start, 1, Options{}); err == nil || errors.Is(err, ErrNotFound) {
			t.Errorf("%v from %v: got %v", level, start, err)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := NoGuess(ctx, levelOf(100, 100, 9000), mines.Cell{}, 1, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
