package count

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

func largeSide() int {
	if testkit.Stress() {
		return mines.MaxSide
	}
	return 200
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
	var s Counter
	side := largeSide()
	for _, spareRows := range []int{0, side / 2} {
		rows, copies := pairsOfClues(side, spareRows)
		interior := spareRows * side
		for _, total := range []int{copies, copies + 1, copies*3/2 + interior/5, 2*copies + interior - 1, 2*copies + interior} {
			odds, err := s.Analyze(t.Context(), enginetest.MustParse(t, total, rows...))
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
		odds, err := new(Counter).Analyze(t.Context(), enginetest.MustParse(t, total, rows...))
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

func TestPastTheWorkLimit(t *testing.T) {
	side := largeSide()
	tiles := enginetest.Lattice(side)
	tiles[side+1] = 0
	p, _ := mines.NewPosition(mines.Size{Rows: side, Cols: side}, side*side/4, tiles)
	odds, err := new(Counter).Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if middle := odds.Probability(mines.Cell{Row: 50, Col: 50}); !odds.Partial() || odds.Known() || !math.IsNaN(middle) || len(odds.Safe()) != 8 {
		t.Errorf("got partial %v, %v in the middle and safe cells %v", odds.Partial(), middle, odds.Safe())
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, _ := mines.NewPosition(mines.Size{Rows: 40, Cols: 40}, 400, enginetest.Lattice(40))
	var s Counter
	if _, err := s.Analyze(ctx, p); !errors.Is(err, context.Canceled) || s.sweeper.work > mostComponentEdges/10 {
		t.Errorf("got %v after %d edges", err, s.sweeper.work)
	}
}

func TestClashOnLargeBoard(t *testing.T) {
	rows, copies := pairsOfClues(largeSide(), 0)
	rows[31] = rows[31][:50] + "#1#7#" + rows[31][55:]
	_, err := new(Counter).Analyze(t.Context(), enginetest.MustParse(t, copies, rows...))
	want := []mines.Cell{{Row: 31, Col: 51}, {Row: 31, Col: 53}}
	if clash, ok := errors.AsType[*ContradictionError](err); !ok || !slices.Equal(clash.Clues, want) {
		t.Errorf("got %#v, want a clash of %v", err, want)
	}
}

func BenchmarkAnalyzeLargest(b *testing.B) {
	size := mines.Size{Rows: mines.MaxSide, Cols: mines.MaxSide}
	tiles, total := enginetest.ScatteredTiles(random.New(1), size, 20, 8)
	p, _ := mines.NewPosition(size, total, tiles)
	benchmarkAnalyze(b, p)
}

func mustAnalyze(t *testing.T, s *Counter, p mines.Position) *Odds {
	t.Helper()
	odds, err := s.Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

// Each pass of the search for a factor costs as much as a count, so there may be few.
func TestRescalingTakesFewPasses(t *testing.T) {
	size := mines.Size{Rows: largeSide(), Cols: largeSide()}
	var s Counter
	for _, percent := range []int{3, 10, 30, 50, 80} {
		tiles, total := enginetest.ScatteredTiles(random.New(1), size, percent, 8)
		p, _ := mines.NewPosition(size, total, tiles)
		known, edges := mustAnalyze(t, &s, p).Known(), 0
		for _, c := range s.count.components {
			edges += len(c.edges)
		}
		if passes := s.weigher.rescaledEdges / edges; !known || passes > 5 {
			t.Errorf("%d%% mines: known %v after %d passes", percent, known, passes)
		}
	}
}

// A board full of hard components may not try every order for each of them.
func TestPlanningIsBounded(t *testing.T) {
	const side, block = 240, 30
	size, tiles := mines.Size{Rows: side, Cols: side}, enginetest.Lattice(side)
	for c := range size.Cells() {
		if c.Row%block == block-1 || c.Col%block == block-1 {
			tiles[size.Index(c)] = mines.Covered
		}
	}
	var s Counter
	s.field.load(size, tiles, mines.UnknownMines)
	components := s.planner.plan(nil, &s.field, s.field.appendFrontier(nil), &s.groups)
	if steps := s.planner.retrySteps; len(components) != 64 || steps > mostRetrySteps || steps < mostRetrySteps/2 {
		t.Errorf("%d components took %d steps, want 64 and nearly %d", len(components), steps, mostRetrySteps)
	}
}
