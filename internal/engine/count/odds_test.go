package count

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

func TestOddsMatchBruteForce(t *testing.T) {
	source := random.New(1)
	var s Counter
	for range 4000 {
		p := enginetest.SmallPosition(source, 13, true)
		covered, layouts := enginetest.LayoutsByHand(p, enginetest.OpenCells(p))
		odds, err := s.Analyze(t.Context(), p)
		if clash, ok := errors.AsType[*ContradictionError](err); ok && len(layouts) == 0 {
			checkClash(t, p, clash.Clues)
			continue
		} else if err != nil || len(layouts) == 0 {
			t.Fatalf("%d mines in\n%v\n%d layouts fit, but the error is %v", p.Mines(), p, len(layouts), err)
		}
		checkOdds(t, p, odds, covered, layouts)
		if odds.Known() { // the method for large positions must agree
			s.count.rescaled = true
			if !s.weigher.weigh(&s.count) || math.Abs(s.count.layouts.Float()/float64(len(layouts))-1) > 1e-12 {
				t.Fatalf("%d mines in\n%v\nrescaled: %v layouts, want %d", p.Mines(), p, s.count.layouts.Float(), len(layouts))
			}
			odds.fill(&s, complete)
			checkOdds(t, p, odds, covered, layouts)
		}
	}
}

func checkOdds(t *testing.T, p mines.Position, odds *Odds, covered []mines.Cell, layouts []uint64) {
	t.Helper()
	for i, c := range covered {
		mined := 0
		for _, layout := range layouts {
			mined += int(layout >> i & 1)
		}
		got, want := odds.Probability(c), float64(mined)/float64(len(layouts))
		right := math.Abs(got-want) < 1e-12
		if p.Mines() == mines.UnknownMines && want != 0 && want != 1 {
			right = math.IsNaN(got)
		}
		if !right || odds.IsSafe(c) != (want == 0) || odds.IsMine(c) != (want == 1) {
			t.Fatalf("%d mines in\n%v\n%v has probability %v, want %v", p.Mines(), p, c, got, want)
		}
	}
}

// checkClash checks that the clues clash and that each is needed, or, if there
// are none, that only the total is at fault.
func checkClash(t *testing.T, p mines.Position, clues []mines.Cell) {
	t.Helper()
	p, _ = mines.NewPosition(p.Size(), mines.UnknownMines, p.AppendTiles(nil))
	fit := func(clues []mines.Cell) bool {
		_, layouts := enginetest.LayoutsByHand(p, clues)
		return len(layouts) > 0
	}
	right := len(clues) == 0 && fit(enginetest.OpenCells(p)) || !fit(clues)
	for i := range clues {
		right = right && fit(slices.Concat(clues[:i], clues[i+1:]))
	}
	if !right {
		t.Fatalf("in\n%v\n%v is not a smallest clash", p, clues)
	}
}

func TestOddsMatchCorpus(t *testing.T) {
	var s Counter
	for _, file := range []string{"positions/ordinary.jsonl", "positions/hard.jsonl"} {
		for _, record := range testkit.CorpusRecords[enginetest.CorpusPosition](t, file) {
			p := record.Parse(t)
			odds, err := s.Analyze(t.Context(), p)
			if err != nil {
				t.Fatalf("%s: %v", record.ID, err)
			}
			for c := range p.Size().Cells() {
				want := record.P[c.Row][c.Col]
				if got := odds.Probability(c); want != nil && (!(math.Abs(got-*want) < 1e-9) || odds.IsSafe(c) != (*want == 0)) {
					t.Fatalf("%s: %v has probability %v, want %v", record.ID, c, got, *want)
				}
			}
		}
	}
}

func expertPositions(b *testing.B) (positions []mines.Position) {
	for _, record := range testkit.CorpusRecords[enginetest.CorpusPosition](b, "positions/ordinary.jsonl") {
		if strings.HasPrefix(record.ID, "expert") {
			positions = append(positions, record.Parse(b))
		}
	}
	return positions
}

func BenchmarkAnalyzeExpert(b *testing.B) { benchmarkAnalyze(b, expertPositions(b)...) }

func BenchmarkAnalyzeHard(b *testing.B) {
	for _, record := range testkit.CorpusRecords[enginetest.CorpusPosition](b, "positions/hard.jsonl") {
		b.Run(record.ID, func(b *testing.B) { benchmarkAnalyze(b, record.Parse(b)) })
	}
}

func benchmarkAnalyze(b *testing.B, positions ...mines.Position) {
	var s Counter
	_, _ = s.Analyze(b.Context(), positions[0]) // for its memory; the loop checks the result
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if odds, err := s.Analyze(b.Context(), positions[i%len(positions)]); err != nil || !odds.Known() {
			b.Fatal("no odds:", err)
		}
	}
}

func TestRiskMatchesBruteForce(t *testing.T) {
	source := random.New(5)
	var s Counter
	for range 500 {
		p := enginetest.SmallPosition(source, 11, false)
		covered, layouts := enginetest.LayoutsByHand(p, enginetest.OpenCells(p))
		centre := p.Size().Cell(source.Below(p.Size().Area()))
		set, all := enginetest.NeighbourSet(p.Size(), covered, centre), len(layouts)
		want := float64(len(slices.DeleteFunc(layouts, func(l uint64) bool { return l&set == 0 }))) / float64(all)
		got, err := s.Risk(t.Context(), p, slices.Collect(p.Size().Neighbours(centre))...)
		if err != nil || math.Abs(got-want) > 1e-12 || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
			t.Fatalf("%d mines in\n%v\naround %v the risk is %v, %v; want %v", p.Mines(), p, centre, got, err, want)
		}
	}
}
