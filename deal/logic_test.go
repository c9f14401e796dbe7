package deal

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/solve"
)

func TestMain(m *testing.M) {
	testkit.SeedProperties()
	m.Run()
}

// The screen for coin canSwap and the player's own logic are only shortcuts: they
// must pass exactly the boards that the exact solver clears.
func TestClearsAgreesWithTheExactSolver(t *testing.T) {
	for _, level := range []mines.Level{levelOf(1, 9, 2), levelOf(2, 7, 3), levelOf(4, 4, 4), levelOf(6, 5, 7), mines.Beginner, mines.Expert} {
		for seed := range runs(100_000, 2_000_000) / uint64(level.Size.Area()+50) {
			start := level.Size.Cell(random.New(seed).Below(level.Size.Area()))
			s := newSearch(level, start, seed)
			squares, _ := s.deal(t.Context(), []mines.FirstClick{mines.FirstOpen, mines.FirstSafe}[seed%2])
			if got, err := s.clears(t.Context(), squares, Hard); err != nil || got != needsNoGuess(t, s.board(), start) {
				t.Fatalf("got %v, %v from %v on\n%v", got, err, start, s.board())
			}
		}
	}
}

// deepestProof plays by the easiest proof, as the hints would.
func deepestProof(t *testing.T, b mines.Board, start mines.Cell) (deepest solve.Depth) {
	t.Helper()
	var solver solve.Solver
	game := mines.NewGame(b, mines.Rules{})
	for next := start; game.Apply(mines.Move{Cell: next}) == nil && game.Status() == mines.Playing; {
		odds, err := solver.Analyze(t.Context(), game.Position())
		if err != nil {
			t.Fatal(err)
		}
		proof, err := solve.ProveEasiest(t.Context(), game.Position(), odds)
		if err != nil {
			t.Fatalf("%v at\n%v", err, game.Position())
		}
		next, deepest = proof.Cell, max(deepest, proof.Depth)
	}
	return deepest
}

func TestLogicIsTheDepthOfTheProofs(t *testing.T) {
	for logic, want := range map[Logic]solve.Depth{Easy: solve.OneClue, Medium: solve.TwoClues, Hard: solve.ManyClues} {
		for level, seeds := range map[mines.Level]uint64{mines.Beginner: runs(30, 1000), levelOf(9, 9, 25): runs(15, 500), mines.Expert: runs(1, 50)} {
			for seed := range seeds {
				start := centre(level.Size)
				b := mustDeal(t, level, start, seed, Options{Logic: logic})
				if got := deepestProof(t, b, start); min(got, solve.ManyClues) != want {
					t.Fatalf("%v board %d needs %v:\n%v", logic, seed, got, b)
				}
			}
		}
	}
}

func TestPaperPuzzleHasOneSolution(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		b := testkit.Boards(16).Draw(rt, "board")
		clues, err := Paper(b)
		if err != nil {
			rt.Fatal(err)
		}
		odds, err := solve.Analyze(t.Context(), clues)
		if err != nil {
			rt.Fatal(err)
		}
		for c := range b.Size().Cells() {
			if odds.IsMine(c) != b.IsMine(c) {
				rt.Fatalf("%v is not settled by\n%v", c, clues)
			}
		}
	})
}
