package solve

import (
	"math"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// outcomePosition returns the position that next stands for, after a cell of p.
func outcomePosition(p mines.Position, v, next *view, cell mines.Cell) mines.Position {
	count := mines.Tile(next.opened.need[v.spot(cell)])
	for n := range p.Size().Neighbours(cell) {
		if v.state[v.spot(n)] == spotMine {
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
	var s, fresh Solver
	var check func(p mines.Position, level int)
	check = func(p mines.Position, level int) {
		v, next := &s.bot.plies[level].view, &s.bot.plies[level+1].view
		cell := p.Size().Cell(source.Below(p.Size().Area()))
		at := v.spot(cell)
		if p.Tile(cell).IsOpen() || v.risk(at) == 1 {
			return
		}
		total := v.risk(at)
		for chance := range s.outcomes(t.Context(), v, next, at) {
			total += chance
			after := outcomePosition(p, v, next, cell)
			odds, err := fresh.Analyze(t.Context(), after)
			if err != nil || math.Abs(fresh.census.layouts.over(v.layouts)/chance-1) > 1e-9 {
				t.Fatalf("%d mines in\n%v\nis given the chance %v after %v: %v", p.Mines(), after, chance, cell, err)
			}
			for c := range p.Size().Cells() {
				if got := next.risk(v.spot(c)); math.Abs(got-odds.Probability(c)) > 1e-9 {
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
			size, opened = mines.Size{Rows: 40, Cols: 40}, 8 // large enough to be tilted
		}
		tiles, total := scatteredTiles(source, size, 25, opened)
		p, _ := mines.NewPosition(size, total, tiles)
		if _, err := s.Analyze(t.Context(), p); err != nil {
			t.Fatal(err)
		}
		s.bot.start(&s.analysis, settings{})
		check(p, 0)
	}
}

func TestNoAllocation(t *testing.T) {
	tiles, total := scatteredTiles(random.New(6), mines.Expert.Size, 20, 10)
	p, _ := mines.NewPosition(mines.Expert.Size, total, tiles)
	var s Solver
	outcomes := 0
	work := func() {
		if _, err := s.Analyze(t.Context(), p); err != nil {
			t.Fatal(err)
		}
		v := s.bot.start(&s.analysis, settings{})
		for range s.outcomes(t.Context(), v, &s.bot.plies[1].view, v.frontier[0]) {
			outcomes++
		}
	}
	work()
	if n := testing.AllocsPerRun(5, work); n > 0 || outcomes == 0 {
		t.Errorf("a solver in use makes %v allocations for %d outcomes", n, outcomes)
	}
}

// BenchmarkOutcomes compares the outcomes of opening each cell of the frontier
// with their baseline, a whole analysis of each.
func BenchmarkOutcomes(b *testing.B) {
	var s Solver
	var afresh []mines.Position
	positions, next := expertPositions(b), &s.bot.plies[1].view
	eachOutcome := func(visit func(p mines.Position, v *view, at spot)) {
		for _, p := range positions {
			_, _ = s.Analyze(b.Context(), p) // the corpus test checks it
			v := s.bot.start(&s.analysis, settings{})
			for _, at := range v.frontier {
				for range s.outcomes(b.Context(), v, next, at) {
					visit(p, v, at)
				}
			}
		}
	}
	eachOutcome(func(p mines.Position, v *view, at spot) {
		afresh = append(afresh, outcomePosition(p, v, next, v.cell(at)))
	})
	b.Run("afresh", func(b *testing.B) { benchmarkAnalyze(b, afresh...) })
	b.Run("shared", func(b *testing.B) {
		for b.Loop() {
			eachOutcome(func(mines.Position, *view, spot) {})
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(afresh)), "ns/op")
	})
}

func TestJointMatchesBruteForce(t *testing.T) {
	source := random.New(9)
	var s Solver
	var j joint
	for range 500 {
		p, _ := stuckPosition(t, &s, source)
		covered, layouts := layoutsByHand(p, openCells(p))
		v := s.bot.start(&s.analysis, settings{})
		var mined, safe []spot
		var fixed, wanted uint64
		for i, c := range covered {
			if at := v.spot(c); v.state[at] != spotUndecided || source.Below(3) > 0 {
				continue
			} else if fixed |= 1 << i; source.Below(2) == 0 {
				mined, wanted = append(mined, at), wanted|1<<i
			} else {
				safe = append(safe, at)
			}
		}
		want := 0.0
		for _, layout := range layouts {
			want += indicator(layout&fixed == wanted) / float64(len(layouts))
		}
		if got := j.chance(v, mined, safe); math.Abs(got-want) > 1e-12 {
			t.Fatalf("%d mines in\n%v\nmines at %v and none at %v: got %v, want %v", p.Mines(), p, mined, safe, got, want)
		}
	}
}
