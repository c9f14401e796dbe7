package prove_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/solve"
)

// A proofCheck judges steps by trying every way to fill the cells of their
// clues. It shares nothing with the prover or with the odds.
type proofCheck struct {
	p     mines.Position
	clues []mines.Cell
	total bool
	known map[mines.Cell]bool // whether each decided cell is a mine
}

// fits reports whether some layout agrees with the check.
func (k proofCheck) fits() bool {
	size := k.p.Size()
	var next *mines.Cell
	for _, clue := range k.clues {
		least, most := 0, 0
		for n := range size.Neighbours(clue) {
			if mine, decided := k.known[n]; mine {
				least, most = least+1, most+1
			} else if !decided && !k.p.Tile(n).IsOpen() {
				if most++; next == nil {
					next = &n
				}
			}
		}
		if count := int(k.p.Tile(clue)); count < least || count > most {
			return false
		}
	}
	if next != nil {
		return k.allows(*next, true) || k.allows(*next, false)
	}
	least, most := 0, 0
	for c := range size.Cells() {
		if mine, decided := k.known[c]; mine {
			least, most = least+1, most+1
		} else if !decided && !k.p.Tile(c).IsOpen() {
			most++
		}
	}
	return !k.total || least <= k.p.Mines() && k.p.Mines() <= most
}

func (k proofCheck) allows(c mines.Cell, mine bool) bool {
	if was, decided := k.known[c]; decided {
		return was == mine && k.fits()
	}
	k.known[c] = mine
	defer delete(k.known, c)
	return k.fits()
}

func (k proofCheck) forces(step solve.Step) bool {
	return !slices.ContainsFunc(step.Safe, func(c mines.Cell) bool { return k.allows(c, true) }) &&
		!slices.ContainsFunc(step.Mined, func(c mines.Cell) bool { return k.allows(c, false) })
}

func learnFrom(known map[mines.Cell]bool, step solve.Step) {
	for _, c := range slices.Concat(step.Safe, step.Mined) {
		known[c] = slices.Contains(step.Mined, c)
	}
}

func isConceded(step solve.Step) bool { return strings.HasPrefix(step.Text, "No short proof") }

// checkSteps checks each step on its own, and returns what they all found.
func checkSteps(t *testing.T, p mines.Position, steps []solve.Step) map[mines.Cell]bool {
	t.Helper()
	found := map[mines.Cell]bool{}
	for i, step := range steps {
		fail := func(why string) { t.Fatalf("%s: %+v\nwith %d mines in\n%v", why, step, p.Mines(), p) }
		k := proofCheck{p, step.Clues, step.Depth == solve.MineTotal, map[mines.Cell]bool{}}
		for _, earlier := range step.After {
			if earlier >= i {
				fail("rests on a later step")
			}
			learnFrom(k.known, steps[earlier])
		}
		learnFrom(found, step)
		if isConceded(step) && len(step.Cells) > 30 {
			continue // beyond trying every way
		}
		if !k.fits() || !k.forces(step) {
			fail("not forced")
		}
		if n := len(step.Clues); step.Depth == solve.OneClue && n != 1 || step.Depth == solve.TwoClues && n != max(2, strings.Count(step.Pattern, "-")+1) {
			fail("wrong number of clues")
		}
		for drop := range step.Clues {
			k.clues = slices.Delete(slices.Clone(step.Clues), drop, drop+1)
			if step.Depth == solve.ManyClues && !isConceded(step) && k.forces(step) {
				fail("a clue is not needed")
			}
		}
	}
	return found
}

func mustAnalyze(t testing.TB, p mines.Position) *solve.Odds {
	t.Helper()
	odds, err := solve.Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

// checkExplain checks that exactly the certain cells are proved, and rightly.
func checkExplain(t *testing.T, p mines.Position, odds *solve.Odds) []solve.Step {
	t.Helper()
	steps, err := solve.Explain(t.Context(), p, odds)
	if err != nil {
		t.Fatal(err)
	}
	found := checkSteps(t, p, steps)
	for c := range p.Size().Cells() {
		if mine, proved := found[c]; mine != odds.IsMine(c) || (proved && !mine) != odds.IsSafe(c) {
			t.Fatalf("%v: proved %v, mine %v, but the odds are %v in\n%v", c, proved, mine, odds.Probability(c), p)
		}
	}
	return steps
}

func checkTwoLayouts(t *testing.T, p mines.Position, odds *solve.Odds, c mines.Cell) {
	t.Helper()
	safe, mined, err := solve.TwoLayouts(t.Context(), p, odds, c)
	if err != nil || safe.IsMine(c) || !mined.IsMine(c) {
		t.Fatalf("%v: %v with %d mines in\n%v", c, err, p.Mines(), p)
	}
	for _, b := range []mines.Board{safe, mined} {
		misfit := func(c mines.Cell) bool { return b.IsMine(c) || b.Adjacent(c) != int(p.Tile(c)) }
		if slices.ContainsFunc(openCells(p), misfit) || p.Mines() != mines.UnknownMines && b.Level().Mines != p.Mines() {
			t.Fatalf("\n%v\ndoes not fit\n%v", b, p)
		}
	}
}

// depthsByHand gives each certain cell the least depth whose rule, used again
// and again, decides it.
func depthsByHand(p mines.Position) map[mines.Cell]solve.Depth {
	clues := openCells(p)
	sets := [][][]mines.Cell{nil, nil, {clues}, {clues}}
	for i, a := range clues {
		sets[solve.OneClue] = append(sets[solve.OneClue], []mines.Cell{a})
		for _, b := range clues[i:] {
			sets[solve.TwoClues] = append(sets[solve.TwoClues], []mines.Cell{a, b})
		}
	}
	depths, known := map[mines.Cell]solve.Depth{}, map[mines.Cell]bool{}
	for depth := solve.OneClue; depth <= solve.MineTotal; {
		before := len(known)
		for _, set := range sets[depth] {
			k := proofCheck{p, set, depth == solve.MineTotal && p.Mines() != mines.UnknownMines, known}
			for c := range p.Size().Cells() {
				if _, decided := known[c]; !decided && !p.Tile(c).IsOpen() {
					if mine := k.allows(c, true); mine != k.allows(c, false) {
						known[c], depths[c] = mine, depth
					}
				}
			}
		}
		if len(known) == before {
			depth++
		}
	}
	return depths
}

func TestProofsAreRightAndSimplest(t *testing.T) {
	source, rounds := random.New(4), 400
	if testkit.Stress() {
		rounds = 20_000
	}
	for range rounds {
		p := smallPosition(source, 16, true)
		odds, err := solve.Analyze(t.Context(), p)
		if err != nil {
			continue
		}
		checkExplain(t, p, odds)
		depths, easiest := depthsByHand(p), solve.MineTotal+1
		for c := range p.Size().Cells() {
			proof, err := solve.Prove(t.Context(), p, odds, c)
			want, certain := depths[c]
			if certain != (err == nil) || proof.Depth != want {
				t.Fatalf("%v: depth %v, %v; want %v with %d mines in\n%v", c, proof.Depth, err, want, p.Mines(), p)
			}
			if mine, proved := checkSteps(t, p, proof.Steps)[c]; proved != certain || mine != proof.Mine {
				t.Fatalf("%v: the steps do not prove it in\n%v", c, p)
			}
			if certain && !proof.Mine {
				easiest = min(easiest, want)
			} else if !certain && !p.Tile(c).IsOpen() {
				checkTwoLayouts(t, p, odds, c)
			}
		}
		proof, err := solve.ProveEasiest(t.Context(), p, odds)
		if errors.Is(err, solve.ErrUnproved) != (easiest > solve.MineTotal) || err == nil && (proof.Depth != easiest || !odds.IsSafe(proof.Cell)) {
			t.Fatalf("easiest: %+v, %v; want depth %v in\n%v", proof, err, easiest, p)
		}
	}
}

func TestProofsOfCorpus(t *testing.T) {
	for i, record := range testkit.CorpusRecords[corpusPosition](t, "positions/ordinary.jsonl") {
		if i%4 != 0 && !testkit.Stress() {
			continue
		}
		p := record.parse(t)
		odds := mustAnalyze(t, p)
		checkExplain(t, p, odds)
		if choice, err := new(solve.Solver).Best(t.Context(), p, mines.FirstAny, solve.Fast); err == nil && choice.Reason != solve.Certain {
			checkTwoLayouts(t, p, odds, choice.Cell)
		}
	}
}
