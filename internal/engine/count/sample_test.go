package count

import (
	"math"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

func TestDrawnBoardsMatchTheOdds(t *testing.T) {
	const draws = 1000
	source := random.New(8)
	var s Counter
	for range 20 {
		p := enginetest.StuckPosition(source)
		odds := mustAnalyze(t, &s, p)
		shares := map[mines.Cell]float64{}
		for range draws {
			board := s.RandomBoard(source)
			for c := range p.Size().Cells() {
				if board.IsMine(c) {
					shares[c] += 1.0 / draws
				}
			}
		}
		for c, share := range shares {
			if math.Abs(share-odds.Probability(c)) > 0.07 {
				t.Fatalf("%d mines in\n%v\n%v is a mine in %.3f of the draws, want %.3f", p.Mines(), p, c, share, odds.Probability(c))
			}
		}
	}
}

func TestDrawnBoardsMeetTheirCondition(t *testing.T) {
	const draws = 3000
	p := enginetest.MustParse(t, 3, "1###", "####")
	cells := []mines.Cell{{Row: 0, Col: 1}, {Row: 1, Col: 3}}
	source := random.New(1)
	var s Counter
	for anyMine, layouts := range map[bool]int{false: 6, true: 12} { // of 3 * 6
		seen := map[string]int{}
		for range draws {
			board, ok := s.RandomBoardWhere(t.Context(), source, p, cells, anyMine)
			if !ok || slices.ContainsFunc(cells, board.IsMine) != anyMine || board.Adjacent(mines.Cell{}) != 1 {
				t.Fatalf("any mine %v: drew\n%v", anyMine, board)
			}
			seen[board.String()]++
		}
		for board, n := range seen {
			if len(seen) != layouts || math.Abs(float64(n*layouts)/draws-1) > 0.25 {
				t.Errorf("any mine %v: %d layouts, and %d draws of\n%v", anyMine, len(seen), n, board)
			}
		}
	}
}

// Past 1,000 undecided cells the counts are rescaled.
func TestLargeBoardsAreDrawnEvenly(t *testing.T) {
	const draws = 400
	source, size := random.New(3), mines.Size{Rows: 45, Cols: 45}
	tiles := slices.Repeat([]mines.Tile{mines.Covered}, size.Area())
	for row := 1; row < size.Rows; row += 6 { // pairs of clues whose number of mines varies
		tiles[size.Index(mines.Cell{Row: row, Col: 1})], tiles[size.Index(mines.Cell{Row: row, Col: 3})] = 2, 3
	}
	p, _ := mines.NewPosition(size, 700, tiles)
	var s Counter
	odds, shares := mustAnalyze(t, &s, p), map[mines.Cell]float64{}
	for range draws {
		board := s.RandomBoard(source)
		for _, c := range enginetest.OpenCells(p) {
			if board.Level().Mines != 700 || board.IsMine(c) || board.Adjacent(c) != int(p.Tile(c)) {
				t.Fatalf("%v does not fit\n%v", c, board)
			}
		}
		for _, c := range board.Mines() {
			shares[c] += 1.0 / draws
		}
	}
	for c := range size.Cells() {
		if math.Abs(shares[c]-odds.Probability(c)) > 0.11 {
			t.Errorf("%v is a mine in %.3f of the draws, want %.3f", c, shares[c], odds.Probability(c))
		}
	}
}
