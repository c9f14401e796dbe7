package solve

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

// layoutsByHand returns the covered cells of p, and every layout that fits the
// total and the given clues, as a set of those cells.
func layoutsByHand(p mines.Position, clues []mines.Cell) (covered []mines.Cell, layouts []uint64) {
	for c := range p.Size().Cells() {
		if !p.Tile(c).IsOpen() {
			covered = append(covered, c)
		}
	}
	around := make([]uint64, len(clues))
	for i, clue := range clues {
		around[i] = neighbourSet(p.Size(), covered, clue)
	}
	for layout := range uint64(1) << len(covered) {
		fits := p.Mines() == mines.UnknownMines || bits.OnesCount64(layout) == p.Mines()
		for i := 0; fits && i < len(clues); i++ {
			fits = bits.OnesCount64(layout&around[i]) == int(p.Tile(clues[i]))
		}
		if fits {
			layouts = append(layouts, layout)
		}
	}
	return covered, layouts
}

func neighbourSet(size mines.Size, covered []mines.Cell, c mines.Cell) (set uint64) {
	for n := range size.Neighbours(c) {
		if i := slices.Index(covered, n); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}

func openCells(p mines.Position) []mines.Cell {
	return slices.DeleteFunc(slices.Collect(p.Size().Cells()), func(c mines.Cell) bool { return !p.Tile(c).IsOpen() })
}

// scatteredTiles lays mines and opens safe cells, each with a chance in 100.
func scatteredTiles(source *random.Source, size mines.Size, mined, opened int) (tiles []mines.Tile, total int) {
	var cells []mines.Cell
	for c := range size.Cells() {
		if source.Below(100) < mined {
			cells = append(cells, c)
		}
	}
	board, _ := mines.NewBoard(size, cells)
	for c := range size.Cells() {
		if !board.IsMine(c) && source.Below(100) < opened {
			tiles = append(tiles, mines.Tile(board.Adjacent(c)))
		} else {
			tiles = append(tiles, mines.Covered)
		}
	}
	return tiles, len(cells)
}

// smallPosition returns a position with at most the given number of covered
// cells. If spoiled, it may be an impossible one or lack its total.
func smallPosition(source *random.Source, mostCovered int, spoiled bool) mines.Position {
	for {
		size := mines.Size{Rows: 1 + source.Below(5), Cols: 1 + source.Below(7)}
		tiles, total := scatteredTiles(source, size, 10+source.Below(40), 20+source.Below(60))
		if spoiled {
			tiles[source.Below(len(tiles))] = []mines.Tile{1, 2, 3, mines.Flagged, mines.Covered}[source.Below(5)]
			total = []int{total, total, mines.UnknownMines, source.Below(len(tiles))}[source.Below(4)]
		}
		if p, _ := mines.NewPosition(size, total, tiles); size.Area()-len(openCells(p)) <= mostCovered {
			return p
		}
	}
}

func TestOddsMatchBruteForce(t *testing.T) {
	source := random.New(1)
	var s Solver
	for range 4000 {
		p := smallPosition(source, 13, true)
		covered, layouts := layoutsByHand(p, openCells(p))
		odds, err := s.Analyze(t.Context(), p)
		if clash, ok := errors.AsType[*ContradictionError](err); ok && len(layouts) == 0 {
			checkClash(t, p, clash.Clues)
			continue
		} else if err != nil || len(layouts) == 0 {
			t.Fatalf("%d mines in\n%v\n%d layouts fit, but the error is %v", p.Mines(), p, len(layouts), err)
		}
		checkOdds(t, p, odds, covered, layouts)
		if odds.Known() { // the method for large positions must agree
			s.census.tilted = true
			if !s.weigher.weigh(&s.census) || math.Abs(s.census.layouts.float()/float64(len(layouts))-1) > 1e-12 {
				t.Fatalf("%d mines in\n%v\ntilted: %v layouts, want %d", p.Mines(), p, s.census.layouts.float(), len(layouts))
			}
			odds.fill(&s.analysis, weighed)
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
		_, layouts := layoutsByHand(p, clues)
		return len(layouts) > 0
	}
	right := len(clues) == 0 && fit(openCells(p)) || !fit(clues)
	for i := range clues {
		right = right && fit(slices.Concat(clues[:i], clues[i+1:]))
	}
	if !right {
		t.Fatalf("in\n%v\n%v is not a smallest clash", p, clues)
	}
}

type corpusPosition struct {
	ID       string
	Position []string
	Mines    int
	P        [][]*float64
}

func (r corpusPosition) parse(t testing.TB) mines.Position {
	t.Helper()
	return mustParse(t, r.Mines, r.Position...)
}

func TestOddsMatchCorpus(t *testing.T) {
	var s Solver
	for _, file := range []string{"positions/ordinary.jsonl", "positions/hard.jsonl"} {
		for _, record := range testkit.CorpusRecords[corpusPosition](t, file) {
			p := record.parse(t)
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
	for _, record := range testkit.CorpusRecords[corpusPosition](b, "positions/ordinary.jsonl") {
		if strings.HasPrefix(record.ID, "expert") {
			positions = append(positions, record.parse(b))
		}
	}
	return positions
}

func BenchmarkAnalyzeExpert(b *testing.B) { benchmarkAnalyze(b, expertPositions(b)...) }

func BenchmarkAnalyzeHard(b *testing.B) {
	for _, record := range testkit.CorpusRecords[corpusPosition](b, "positions/hard.jsonl") {
		b.Run(record.ID, func(b *testing.B) { benchmarkAnalyze(b, record.parse(b)) })
	}
}

func benchmarkAnalyze(b *testing.B, positions ...mines.Position) {
	var s Solver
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
	var s Solver
	for range 500 {
		p := smallPosition(source, 11, false)
		covered, layouts := layoutsByHand(p, openCells(p))
		centre := p.Size().Cell(source.Below(p.Size().Area()))
		set, all := neighbourSet(p.Size(), covered, centre), len(layouts)
		want := float64(len(slices.DeleteFunc(layouts, func(l uint64) bool { return l&set == 0 }))) / float64(all)
		got, err := s.Risk(t.Context(), p, slices.Collect(p.Size().Neighbours(centre))...)
		if err != nil || math.Abs(got-want) > 1e-12 || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
			t.Fatalf("%d mines in\n%v\naround %v the risk is %v, %v; want %v", p.Mines(), p, centre, got, err, want)
		}
	}
}
