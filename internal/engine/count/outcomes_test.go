package count

import (
	"math"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

// outcomePosition returns the position that next stands for, after a cell of p.
func outcomePosition(p mines.Position, v, next *Snapshot, cell mines.Cell) mines.Position {
	count := mines.Tile(next.opened.Need[v.Spot(cell)])
	for n := range p.Size().Neighbours(cell) {
		if v.State[v.Spot(n)] == Mine {
			count++
		}
	}
	tiles := p.AppendTiles(nil)
	tiles[p.Size().Index(cell)] = count
	after, _ := mines.NewPosition(p.Size(), p.Mines(), tiles)
	return after
}

// Each outcome, also of a second move, must equal a fresh analysis.
func TestOutcomesMatchAnalysis(t *testing.T) {
	source := random.New(4)
	var s, fresh Counter
	var plies [4]Snapshot
	var check func(p mines.Position, level int)
	check = func(p mines.Position, level int) {
		v, next := &plies[level], &plies[level+1]
		cell := p.Size().Cell(source.Below(p.Size().Area()))
		at := v.Spot(cell)
		if p.Tile(cell).IsOpen() || v.Risk(at) == 1 {
			return
		}
		total := v.Risk(at)
		for chance := range s.Outcomes(t.Context(), v, next, at) {
			total += chance
			after := outcomePosition(p, v, next, cell)
			odds, err := fresh.Analyze(t.Context(), after)
			if err != nil || math.Abs(fresh.count.layouts.over(v.layouts)/chance-1) > 1e-9 {
				t.Fatalf("%d mines in\n%v\nis given the chance %v after %v: %v", p.Mines(), after, chance, cell, err)
			}
			for c := range p.Size().Cells() {
				if got := next.Risk(v.Spot(c)); math.Abs(got-odds.Probability(c)) > 1e-9 {
					t.Fatalf("%d mines in\n%v\n%v has risk %v after %v, want %v", p.Mines(), after, c, got, cell, odds.Probability(c))
				}
			}
			if level < 2 && source.Below(2) == 0 {
				check(after, level+1)
			}
		}
		if math.Abs(total-1) > 1e-9 {
			t.Fatalf("%d mines in\n%v\nthe outcomes of %v add up to %v", p.Mines(), p, cell, total)
		}
	}
	for i := range 1500 {
		size, opened := mines.Size{Rows: 1 + source.Below(8), Cols: 1 + source.Below(8)}, source.Below(50)
		if i%300 == 0 {
			size, opened = mines.Size{Rows: 40, Cols: 40}, 8 // large enough to be rescaled
		}
		tiles, total := enginetest.ScatteredTiles(source, size, 25, opened)
		p, _ := mines.NewPosition(size, total, tiles)
		if _, err := s.Analyze(t.Context(), p); err != nil {
			t.Fatal(err)
		}
		s.Snapshot(&plies[0])
		check(p, 0)
	}
}

func TestNoAllocation(t *testing.T) {
	tiles, total := enginetest.ScatteredTiles(random.New(6), mines.Expert.Size, 20, 10)
	p, _ := mines.NewPosition(mines.Expert.Size, total, tiles)
	var s Counter
	var plies [4]Snapshot
	outcomes := 0
	work := func() {
		if _, err := s.Analyze(t.Context(), p); err != nil {
			t.Fatal(err)
		}
		v := &plies[0]
		s.Snapshot(v)
		for range s.Outcomes(t.Context(), v, &plies[1], v.Frontier[0]) {
			outcomes++
		}
	}
	work()
	if n := testing.AllocsPerRun(5, work); n > 0 || outcomes == 0 {
		t.Errorf("a counter in use makes %v allocations for %d outcomes", n, outcomes)
	}
}

// BenchmarkOutcomes compares the outcomes of opening each cell of the frontier
// with their baseline, a whole analysis of each.
func BenchmarkOutcomes(b *testing.B) {
	var s Counter
	var plies [4]Snapshot
	var afresh []mines.Position
	positions, next := expertPositions(b), &plies[1]
	eachOutcome := func(visit func(p mines.Position, v *Snapshot, at Spot)) {
		for _, p := range positions {
			_, _ = s.Analyze(b.Context(), p) // the corpus test checks it
			v := &plies[0]
			s.Snapshot(v)
			for _, at := range v.Frontier {
				for range s.Outcomes(b.Context(), v, next, at) {
					visit(p, v, at)
				}
			}
		}
	}
	eachOutcome(func(p mines.Position, v *Snapshot, at Spot) {
		afresh = append(afresh, outcomePosition(p, v, next, v.Cell(at)))
	})
	b.Run("afresh", func(b *testing.B) { benchmarkAnalyze(b, afresh...) })
	b.Run("shared", func(b *testing.B) {
		for b.Loop() {
			eachOutcome(func(mines.Position, *Snapshot, Spot) {})
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(afresh)), "ns/op")
	})
}

func TestJointMatchesBruteForce(t *testing.T) {
	source := random.New(9)
	var s Counter
	var plies [4]Snapshot
	var j Joint
	for range 500 {
		p := enginetest.StuckPosition(source)
		mustAnalyze(t, &s, p)
		covered, layouts := enginetest.LayoutsByHand(p, enginetest.OpenCells(p))
		v := &plies[0]
		s.Snapshot(v)
		var mined, safe []Spot
		var fixed, wanted uint64
		for i, c := range covered {
			if at := v.Spot(c); v.State[at] != Undecided || source.Below(3) > 0 {
				continue
			} else if fixed |= 1 << i; source.Below(2) == 0 {
				mined, wanted = append(mined, at), wanted|1<<i
			} else {
				safe = append(safe, at)
			}
		}
		want := 0.0
		for _, layout := range layouts {
			if layout&fixed == wanted {
				want += 1 / float64(len(layouts))
			}
		}
		if got := j.Chance(v, mined, safe); math.Abs(got-want) > 1e-12 {
			t.Fatalf("%d mines in\n%v\nmines at %v and none at %v: got %v, want %v", p.Mines(), p, mined, safe, got, want)
		}
	}
}
