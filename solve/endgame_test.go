package solve

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// A bruteGame plays out every order of moves, with no pruning.
type bruteGame struct {
	covered []mines.Cell
	around  []uint64
	known   map[[2]uint64]int
}

func newBruteGame(p mines.Position) (game bruteGame, layouts []uint64) {
	game.covered, layouts = layoutsByHand(p, openCells(p))
	for _, c := range game.covered {
		game.around = append(game.around, neighbourSet(p.Size(), game.covered, c))
	}
	game.known = map[[2]uint64]int{}
	return game, layouts
}

// best returns how many of the layouts the best play wins. The cells opened and
// any one layout that is left determine the others.
func (g bruteGame) best(layouts []uint64, opened uint64) int {
	if len(layouts) <= 1 {
		return len(layouts)
	}
	key := [2]uint64{opened, layouts[0]}
	if g.known[key] == 0 {
		for cell := range g.covered {
			if opened>>cell&1 == 0 {
				g.known[key] = max(g.known[key], g.after(layouts, opened, cell))
			}
		}
	}
	return g.known[key]
}

func (g bruteGame) after(layouts []uint64, opened uint64, cell int) (wins int) {
	var parts [9][]uint64
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			count := bits.OnesCount64(layout & g.around[cell])
			parts[count] = append(parts[count], layout)
		}
	}
	for _, part := range parts {
		wins += g.best(part, opened|1<<cell)
	}
	return wins
}

// stuckPosition returns a small position that needs a guess, and its odds.
func stuckPosition(t *testing.T, s *Solver, source *random.Source) (mines.Position, *Odds) {
	for {
		p := smallPosition(source, 11, false)
		odds, err := s.Analyze(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		if odds.Safe() == nil && len(odds.Mined()) < p.Mines() && len(openCells(p)) > 0 {
			return p, odds
		}
	}
}

func TestEndgameMatchesBruteForce(t *testing.T) {
	source := random.New(2)
	var s Solver
	for range 600 {
		p, _ := stuckPosition(t, &s, source)
		game, layouts := newBruteGame(p)
		choice, err := s.Best(t.Context(), p, mines.FirstSafe, Deep)
		if err != nil {
			t.Fatal(err)
		}
		want, got := game.best(layouts, 0), game.after(layouts, 0, slices.Index(game.covered, choice.Cell))
		if choice.Reason != Endgame || got != want || choice.WinChance != float64(want)/float64(len(layouts)) {
			t.Fatalf("%d mines in\n%v\n%+v wins %d of %d layouts, want %d", p.Mines(), p, choice, got, len(layouts), want)
		}
	}
}

// The rules that skip the look-ahead claim to lose nothing.
func TestForcedGuessesAreBest(t *testing.T) {
	source := random.New(3)
	var s Solver
	seen := map[Reason]int{}
	for range 1500 {
		p, odds := stuckPosition(t, &s, source)
		v := s.bot.start(&s.analysis, Normal.settings())
		at, reason := s.bot.unavoidable(t.Context(), v)
		if seen[reason]++; reason == Progress {
			continue
		}
		game, layouts := newBruteGame(p)
		cell := v.cell(at)
		if want, got := game.best(layouts, 0), game.after(layouts, 0, slices.Index(game.covered, cell)); got != want {
			t.Fatalf("%d mines in\n%v\n%v wins %d layouts, want %d: %v", p.Mines(), p, cell, got, want, reason)
		}
		for _, c := range game.covered {
			if odds.IsFiftyFifty(c) && (math.Abs(odds.Probability(c)-0.5) > 1e-12 || reason != FiftyFifty) {
				t.Fatalf("%d mines in\n%v\n%v is no 50/50", p.Mines(), p, c)
			}
		}
	}
	if seen[FiftyFifty] == 0 || seen[FreeGuess] == 0 || seen[Sealed] == 0 {
		t.Errorf("a rule was never tried: %v", seen)
	}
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
			tiles := p.AppendTiles(nil)
			tiles[p.Size().Index(cell)] = mines.Tile(next.opened.need[at] + int8(mines.Covered) - v.need[at])
			after, _ := mines.NewPosition(p.Size(), p.Mines(), tiles)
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
