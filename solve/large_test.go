package solve

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

func largeSide() int {
	if testkit.Stress() {
		return mines.MaxSide
	}
	return 200
}

func mustParse(t testing.TB, total int, rows ...string) mines.Position {
	t.Helper()
	p, err := mines.ParsePosition(total, rows...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// pairsOfClues fills a board with copies of two 1s that share three of their
// eight neighbours. A copy has 3 layouts with one mine and 25 with two.
func pairsOfClues(side, spareRows int) (rows []string, copies int) {
	cover := strings.Repeat("#", side)
	for len(rows)+3 <= side-spareRows {
		rows, copies = append(rows, cover, strings.Repeat("#1#1#", side/5), cover), copies+side/5
	}
	return append(rows, slices.Repeat([]string{cover}, spareRows)...), copies
}

// shareWithTwo returns the chance that a copy has two mines, by the formula.
func shareWithTwo(copies, interior, total int) float64 {
	ratio := func(a, b int) *big.Float { return big.NewFloat(float64(a) / float64(b)) }
	weight, sum, twos := big.NewFloat(1), new(big.Float), new(big.Float)
	for j := max(0, total-copies-interior); j <= min(copies, total-copies); j++ {
		sum.Add(sum, weight)
		twos.Add(twos, new(big.Float).Mul(weight, ratio(j, copies)))
		inside := total - copies - j
		weight.Mul(weight, ratio(25*(copies-j), 3*(j+1))).Mul(weight, ratio(inside, interior-inside+1))
	}
	share, _ := twos.Quo(twos, sum).Float64()
	return share
}

func TestThousandsOfComponents(t *testing.T) {
	var s Solver
	side := largeSide()
	for _, spareRows := range []int{0, side / 2} {
		rows, copies := pairsOfClues(side, spareRows)
		interior := spareRows * side
		for _, total := range []int{copies, copies + 1, copies*3/2 + interior/5, 2*copies + interior - 1, 2*copies + interior} {
			odds, err := s.Analyze(t.Context(), mustParse(t, total, rows...))
			if err != nil {
				t.Fatal(err)
			}
			want := shareWithTwo(copies, interior, total) / 5
			if got := odds.Probability(mines.Cell{}); !(math.Abs(got-want) <= 1e-9*want) {
				t.Errorf("%d copies, %d other cells, %d mines: got %v, want %v", copies, interior, total, got, want)
			}
			last := mines.Cell{Row: len(rows) - 1}
			if odds.IsMine(last) != (interior > 0 && total == 2*copies+interior) || odds.IsSafe(last) != (total == copies) {
				t.Errorf("%d copies, %d other cells, %d mines: %v has %v", copies, interior, total, last, odds.Probability(last))
			}
		}
	}
}

// A component's own counts can be beyond a float64.
func TestLongComponent(t *testing.T) {
	cover := strings.Repeat("#", 999)
	rows := []string{cover, strings.Repeat("#4", 499) + "#", cover}
	for _, total := range []int{1000, 1250, 1497, 1498} {
		odds, err := Analyze(t.Context(), mustParse(t, total, rows...))
		if err != nil {
			t.Fatal(err)
		}
		sum := 0.0
		for c := range odds.size.Cells() {
			sum += odds.Probability(c)
		}
		if !(math.Abs(sum-float64(total)) < 1e-8) {
			t.Errorf("the probabilities add up to %v, want %d", sum, total)
		}
	}
}

func lattice(side int) []mines.Tile {
	size := mines.Size{Rows: side, Cols: side}
	tiles := slices.Repeat([]mines.Tile{mines.Covered}, size.Area())
	for c := range size.Cells() {
		if c.Row%2 == 1 && c.Col%2 == 1 {
			tiles[size.Index(c)] = 3
		}
	}
	return tiles
}

func TestPastTheWorkLimit(t *testing.T) {
	side := largeSide()
	tiles := lattice(side)
	tiles[side+1] = 0
	p, _ := mines.NewPosition(mines.Size{Rows: side, Cols: side}, side*side/4, tiles)
	odds, err := Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if middle := odds.Probability(mines.Cell{Row: 50, Col: 50}); !odds.Partial() || odds.Known() || !math.IsNaN(middle) || len(odds.Safe()) != 8 {
		t.Errorf("got partial %v, %v in the middle and safe cells %v", odds.Partial(), middle, odds.Safe())
	}
	p, _ = mines.NewPosition(p.Size(), p.Mines(), lattice(side))
	if choice, err := new(Solver).Best(t.Context(), p, mines.FirstSafe, Normal); err != nil || choice.Reason != Estimate || !math.IsNaN(choice.Risk) {
		t.Errorf("got %+v, %v; want an estimate", choice, err)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, _ := mines.NewPosition(mines.Size{Rows: 40, Cols: 40}, 400, lattice(40))
	var s Solver
	if _, err := s.Analyze(ctx, p); !errors.Is(err, context.Canceled) || s.sweeper.work > mostComponentEdges/10 {
		t.Errorf("got %v after %d edges", err, s.sweeper.work)
	}
}

func TestClashOnLargeBoard(t *testing.T) {
	rows, copies := pairsOfClues(largeSide(), 0)
	rows[31] = rows[31][:50] + "#1#7#" + rows[31][55:]
	_, err := Analyze(t.Context(), mustParse(t, copies, rows...))
	if want := "impossible position: the clues at (31,51) and (31,53) cannot both be right"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestContradictionWords(t *testing.T) {
	for _, c := range []struct {
		total     int
		row, want string
	}{
		{1, "#3#", "the clue at (0,1) counts more mines than it has covered neighbours"},
		{1, "#1#1#1#", "the mine total is 1, but the clues need at least 2"},
		{3, "#1#1#", "the mine total is 3, but the clues leave room for at most 2"},
	} {
		if _, err := Analyze(t.Context(), mustParse(t, c.total, c.row)); err == nil || !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.row, err, c.want)
		}
	}
}

func BenchmarkAnalyzeLargest(b *testing.B) {
	size := mines.Size{Rows: mines.MaxSide, Cols: mines.MaxSide}
	tiles, total := scatteredTiles(random.New(1), size, 20, 8)
	p, _ := mines.NewPosition(size, total, tiles)
	benchmarkAnalyze(b, p)
}
