package bot

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

// A bruteGame plays out every order of moves, with no pruning.
type bruteGame struct {
	covered []mines.Cell
	around  []uint64
	known   map[[2]uint64]int
}

func newBruteGame(p mines.Position) (game bruteGame, layouts []uint64) {
	game.covered, layouts = enginetest.LayoutsByHand(p, enginetest.OpenCells(p))
	for _, c := range game.covered {
		game.around = append(game.around, enginetest.NeighbourSet(p.Size(), game.covered, c))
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

func TestEndgameMatchesBruteForce(t *testing.T) {
	source := random.New(2)
	var s Bot
	for range 600 {
		p := enginetest.StuckPosition(source)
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
	var s Bot
	seen := map[Reason]int{}
	for range 1500 {
		p := enginetest.StuckPosition(source)
		odds, err := s.Counter.Analyze(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		game, layouts := newBruteGame(p)
		v := s.start(Normal.settings())
		at, reason := s.unavoidable(t.Context(), v)
		for i, c := range game.covered {
			fifty := odds.IsFiftyFifty(c)
			if fifty && math.Abs(odds.Probability(c)-0.5) > 1e-12 {
				t.Fatalf("%d mines in\n%v\n%v is no 50/50", p.Mines(), p, c)
			}
			if fifty || reason != Progress && v.Spot(c) == at {
				if want, got := game.best(layouts, 0), game.after(layouts, 0, i); got != want {
					t.Fatalf("%d mines in\n%v\n%v wins %d layouts, want %d: %v", p.Mines(), p, c, got, want, reason)
				}
			}
		}
		seen[reason]++
	}
	if seen[FiftyFifty] == 0 || seen[FreeGuess] == 0 || seen[Sealed] == 0 {
		t.Errorf("a rule was never tried: %v", seen)
	}
}
