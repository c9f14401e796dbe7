package prove

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/bot"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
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

func (k proofCheck) forces(step Step) bool {
	return !slices.ContainsFunc(step.Safe, func(c mines.Cell) bool { return k.allows(c, true) }) &&
		!slices.ContainsFunc(step.Mined, func(c mines.Cell) bool { return k.allows(c, false) })
}

func learnFrom(known map[mines.Cell]bool, step Step) {
	for _, c := range slices.Concat(step.Safe, step.Mined) {
		known[c] = slices.Contains(step.Mined, c)
	}
}

// checkCase checks each step of a case by what the case has found so far, and
// that it ends in a contradiction.
func checkCase(t *testing.T, p mines.Position, known map[mines.Cell]bool, c Case) {
	t.Helper()
	known = maps.Clone(known)
	known[c.Cell] = c.Mine
	for _, step := range c.Steps {
		if !(proofCheck{p, step.ClueCells(), false, known}).forces(step) {
			t.Fatalf("not forced within its case: %+v in\n%v", step, p)
		}
		learnFrom(known, step)
	}
	if c.Clash != nil && (proofCheck{p, c.Clash.ClueCells(), c.Clash.Count != nil, known}).fits() {
		t.Fatalf("no contradiction: %+v in\n%v", c, p)
	} else if c.Clash == nil && (len(c.Cases) != 2 || c.Cases[0].Cell != c.Cases[1].Cell || c.Cases[0].Mine == c.Cases[1].Mine) {
		t.Fatalf("a case is missing: %+v in\n%v", c, p)
	}
	for _, inner := range c.Cases {
		checkCase(t, p, known, inner)
	}
}

// checkSteps checks each step on its own, and returns what they all found.
func checkSteps(t *testing.T, p mines.Position, steps []Step) map[mines.Cell]bool {
	t.Helper()
	found := map[mines.Cell]bool{}
	for i, step := range steps {
		fail := func(why string) { t.Fatalf("%s: %+v\nwith %d mines in\n%v", why, step, p.Mines(), p) }
		k := proofCheck{p, step.ClueCells(), step.Depth == MineTotal, map[mines.Cell]bool{}}
		for _, earlier := range step.After {
			if earlier >= i {
				fail("rests on a later step")
			}
			learnFrom(k.known, steps[earlier])
		}
		learnFrom(found, step)
		if step.Rule == Enumerated && len(step.Covered()) > 30 {
			continue // beyond trying every way
		}
		if !k.fits() || !k.forces(step) {
			fail("not forced")
		}
		if step.Opposite != nil {
			checkCase(t, p, k.known, *step.Opposite)
		}
		if n := len(step.Clues); step.Depth == OneClue && n != 1 || step.Depth == TwoClues && n != max(2, strings.Count(step.Pattern, "-")+1) {
			fail("wrong number of clues")
		}
		for drop := range step.Clues {
			k.clues = slices.Delete(step.ClueCells(), drop, drop+1)
			if step.Depth == ManyClues && step.Rule != Enumerated && k.forces(step) {
				fail("a clue is not needed")
			}
		}
	}
	return found
}

func mustAnalyze(t testing.TB, p mines.Position) *count.Odds {
	t.Helper()
	odds, err := new(count.Counter).Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

// checkExplain checks that exactly the certain cells are proved, and rightly.
func checkExplain(t *testing.T, p mines.Position, odds *count.Odds) []Step {
	t.Helper()
	steps, err := Explain(t.Context(), p, odds)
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

func checkTwoLayouts(t *testing.T, p mines.Position, odds *count.Odds, c mines.Cell) {
	t.Helper()
	safe, mined, err := TwoLayouts(t.Context(), p, odds, c)
	if err != nil || safe.IsMine(c) || !mined.IsMine(c) {
		t.Fatalf("%v: %v with %d mines in\n%v", c, err, p.Mines(), p)
	}
	for _, b := range []mines.Board{safe, mined} {
		misfit := func(c mines.Cell) bool { return b.IsMine(c) || b.Adjacent(c) != int(p.Tile(c)) }
		if slices.ContainsFunc(enginetest.OpenCells(p), misfit) || p.Mines() != mines.UnknownMines && b.Level().Mines != p.Mines() {
			t.Fatalf("\n%v\ndoes not fit\n%v", b, p)
		}
	}
}

// depthsByHand gives each certain cell the least depth whose rule, used again
// and again, decides it.
func depthsByHand(p mines.Position) map[mines.Cell]Depth {
	clues := enginetest.OpenCells(p)
	sets := [][][]mines.Cell{nil, nil, {clues}, {clues}}
	for i, a := range clues {
		sets[OneClue] = append(sets[OneClue], []mines.Cell{a})
		for _, b := range clues[i:] {
			sets[TwoClues] = append(sets[TwoClues], []mines.Cell{a, b})
		}
	}
	depths, known := map[mines.Cell]Depth{}, map[mines.Cell]bool{}
	for depth := OneClue; depth <= MineTotal; {
		before := len(known)
		for _, set := range sets[depth] {
			k := proofCheck{p, set, depth == MineTotal && p.Mines() != mines.UnknownMines, known}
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
		p := enginetest.SmallPosition(source, 16, true)
		odds, err := new(count.Counter).Analyze(t.Context(), p)
		if err != nil {
			continue
		}
		checkExplain(t, p, odds)
		depths, easiest := depthsByHand(p), MineTotal+1
		for c := range p.Size().Cells() {
			proof, err := Cell(t.Context(), p, odds, c)
			want, certain := depths[c]
			if certain != (err == nil) || proof.Depth != want {
				t.Fatalf("%v: depth %v, %v; want %v with %d mines in\n%v", c, proof.Depth, err, want, p.Mines(), p)
			}
			if mine, proved := checkSteps(t, p, proof.Steps)[c]; proved != certain || mine != proof.Mine {
				t.Fatalf("%v: the steps do not prove it in\n%v", c, p)
			}
			if certain {
				checkShortest(t, p, proof)
			}
			if certain && !proof.Mine {
				easiest = min(easiest, want)
			} else if !certain && !p.Tile(c).IsOpen() {
				checkTwoLayouts(t, p, odds, c)
			}
		}
		proof, err := Easiest(t.Context(), p, odds)
		if errors.Is(err, ErrUnproved) != (easiest > MineTotal) || err == nil && (proof.Depth != easiest || !odds.IsSafe(proof.Cell)) {
			t.Fatalf("easiest: %+v, %v; want depth %v in\n%v", proof, err, easiest, p)
		}
	}
}

// needlessStep returns the place of a step without which the others still prove
// the cell, each finding all that its clues force of their cells, or else -1.
func needlessStep(p mines.Position, proof Proof, steps []Step, flags bool) int {
	for drop := range len(steps) - 1 {
		known := map[mines.Cell]bool{}
		for _, step := range proof.Steps {
			for _, c := range step.Mined {
				if flags && c != proof.Cell && p.Tile(c) == mines.Flagged {
					known[c] = true
				}
			}
		}
		for _, step := range slices.Delete(slices.Clone(steps), drop, drop+1) {
			k := proofCheck{p, step.ClueCells(), step.Depth == MineTotal, known}
			cells := slices.Concat(step.Safe, step.Mined)
			if step.Depth <= TwoClues {
				cells = step.Covered()
			}
			for _, c := range cells {
				if mine := k.allows(c, true); mine != k.allows(c, false) {
					known[c] = mine
				}
			}
		}
		if _, proved := known[proof.Cell]; proved {
			return drop
		}
	}
	return -1
}

// isPlain reports whether each step is as strong as its clues. The clues of any
// other may force more than it says, but only by harder reasoning.
func isPlain(steps []Step) bool {
	return !slices.ContainsFunc(steps, func(s Step) bool { return s.Rule > Pair })
}

// checkShortest checks the proof for the player, and that no step is needless.
func checkShortest(t *testing.T, p mines.Position, proof Proof) {
	t.Helper()
	for i, steps := range [][]Step{proof.Steps, proof.AfterFlags} {
		if last := steps[len(steps)-1]; !slices.Contains(slices.Concat(last.Safe, last.Mined), proof.Cell) {
			t.Fatalf("%v is not decided by %+v in\n%v", proof.Cell, steps, p)
		}
		if drop := needlessStep(p, proof, steps, i == 1); drop >= 0 && isPlain(steps) {
			t.Fatalf("step %d is not needed: %+v in\n%v", drop, steps, p)
		}
	}
}

// With MINES_STRESS and -v this gives the figures of docs/solve.md.
func TestCorpusProofsNeedAllTheirSteps(t *testing.T) {
	proofs, needless := 0, 0
	for i, record := range testkit.CorpusRecords[enginetest.CorpusPosition](t, "positions/ordinary.jsonl") {
		p := record.Parse(t)
		if p.Size().Area() > mines.Expert.Size.Area() || i%8 != 0 && !testkit.Stress() {
			continue
		}
		odds := mustAnalyze(t, p)
		for _, c := range odds.Safe() {
			proof, err := Cell(t.Context(), p, odds, c)
			if err != nil {
				t.Fatal(err)
			}
			checkShortest(t, p, proof)
			if proofs++; needlessStep(p, proof, proof.Steps, false) >= 0 {
				needless++
			}
		}
	}
	t.Logf("%d of %d proofs have a step that brute force could do without", needless, proofs)
}

func TestProofsOfCorpus(t *testing.T) {
	for i, record := range testkit.CorpusRecords[enginetest.CorpusPosition](t, "positions/ordinary.jsonl") {
		if i%4 != 0 && !testkit.Stress() {
			continue
		}
		p := record.Parse(t)
		odds := mustAnalyze(t, p)
		checkExplain(t, p, odds)
		if choice, err := new(bot.Bot).Best(t.Context(), p, mines.FirstAny, bot.Fast); err == nil && choice.Reason != bot.Certain {
			checkTwoLayouts(t, p, odds, choice.Cell)
		}
	}
}

// The only safe cell here has no short proof, and needs the mine total.
func TestEasiestWithoutAShortProof(t *testing.T) {
	p, err := mines.ParsePosition(9, "F#1#1#1", "2####2#", "#2####F", "####32#", "#1#F###", "##1##2#")
	if err != nil {
		t.Fatal(err)
	}
	odds, err := new(count.Counter).Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	proof, err := Easiest(t.Context(), p, odds)
	if want := (mines.Cell{Row: 3, Col: 6}); err != nil || proof.Cell != want || proof.Depth != MineTotal {
		t.Errorf("got %+v, %v", proof, err)
	}
}

func TestProofsPastTheWorkLimitAreStillRight(t *testing.T) {
	source, enumerated := random.New(5), map[Depth]int{}
	for range 1500 {
		p := enginetest.SmallPosition(source, 16, false)
		odds := mustAnalyze(t, p)
		v := newProver(t.Context(), p, odds)
		v.allowance = 0
		steps, err := v.explain()
		if err != nil {
			t.Fatal(err)
		}
		if found := checkSteps(t, p, steps); len(found) != len(odds.Safe())+len(odds.Mined()) {
			t.Fatalf("only %v are proved in\n%v", found, p)
		}
		for _, step := range steps {
			if step.Rule == Enumerated {
				enumerated[step.Depth]++
			}
		}
	}
	if enumerated[ManyClues] == 0 || enumerated[MineTotal] == 0 {
		t.Errorf("proofs past the limit: %v, want some of each depth", enumerated)
	}
}

func TestProofsCanBeCancelled(t *testing.T) {
	p := enginetest.MustParse(t, 1, "#1#1#")
	odds := mustAnalyze(t, p)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Explain(ctx, p, odds); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}

// BenchmarkProve proves the cell of every move of won Expert games, as a review
// does. Analysing the same positions is the baseline.
func BenchmarkProve(b *testing.B) {
	type move struct {
		p    mines.Position
		cell mines.Cell
	}
	var moves []move
	for seed := range uint64(10) {
		source := random.New(seed)
		cells := slices.Collect(mines.Expert.Size.Cells())
		for i := range mines.Expert.Mines {
			random.Draw(source, cells, i)
		}
		board, _ := mines.NewBoard(mines.Expert.Size, cells[:mines.Expert.Mines])
		for game, lucky := mines.NewGame(board, mines.Rules{}), cells[mines.Expert.Mines:]; game.Status() == mines.Playing; {
			p := game.Position()
			cell := lucky[0]
			if safe := mustAnalyze(b, p).Safe(); len(safe) > 0 {
				cell = safe[source.Below(len(safe))]
				moves = append(moves, move{p, cell})
			} else {
				lucky = lucky[1:]
			}
			_ = game.Apply(mines.Move{Cell: cell}) // a lucky cell may be open already
		}
	}
	for _, name := range []string{"analyze", "analyze+prove"} {
		b.Run(name, func(b *testing.B) {
			var s count.Counter
			for i := 0; b.Loop(); i++ {
				m := moves[i%len(moves)]
				odds, err := s.Analyze(b.Context(), m.p)
				if err == nil && name != "analyze" {
					_, err = Cell(b.Context(), m.p, odds, m.cell)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
