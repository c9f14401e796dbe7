package deal_test

import (
	"fmt"
	"log"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
)

// This output is a promise: a seed deals the same board in every release.
func ExampleRandom() {
	board, err := deal.Random(mines.Beginner, mines.FirstOpen, mines.Cell{Row: 4, Col: 4}, 7)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board)
	// Output:
	// .........
	// *......*.
	// .........
	// .......**
	// .........
	// ..*......
	// ......**.
	// ...*.....
	// .**......
}

func TestRandomDealsEveryAllowedBoardEqually(t *testing.T) {
	level := mines.Level{Size: mines.Size{Rows: 3, Cols: 3}, Mines: 2}
	// The limits are chi-square's 99.9th percentile for one less than the number of boards.
	for _, tc := range []struct {
		rule   mines.FirstClick
		boards int
		limit  float64
	}{{mines.FirstAny, 36, 66.6}, {mines.FirstSafe, 28, 55.5}, {mines.FirstOpen, 10, 27.9}} {
		const each = 300
		seen := map[string]float64{}
		for seed := range uint64(tc.boards * each) {
			board, err := deal.Random(level, tc.rule, mines.Cell{}, seed)
			if err != nil {
				t.Fatal(err)
			}
			seen[board.String()]++
		}
		chiSquare := 0.0
		for _, n := range seen {
			chiSquare += (n - each) * (n - each) / each
		}
		if len(seen) != tc.boards || chiSquare > tc.limit {
			t.Errorf("%v: %d boards, want %d; chi-square %.1f", tc.rule, len(seen), tc.boards, chiSquare)
		}
	}
}

func TestRandomProtectsTheStartAtEveryDensity(t *testing.T) {
	size, start := mines.Size{Rows: 5, Cols: 5}, mines.Cell{Row: 2, Col: 2}
	for count := range size.Area() {
		board, err := deal.Random(mines.Level{Size: size, Mines: count}, mines.FirstOpen, start, uint64(count))
		if err != nil || len(board.Mines()) != count || board.IsMine(start) || (board.Adjacent(start) == 0) != (count <= 16) {
			t.Errorf("%d mines: error %v, board\n%v", count, err, board)
		}
	}
	if _, err := deal.Random(mines.Level{Size: size, Mines: 99}, mines.FirstOpen, start, 1); err == nil {
		t.Error("99 mines fit 25 cells")
	}
}
