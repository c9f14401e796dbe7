package testkit

import (
	"pgregory.net/rapid"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// Boards generates boards of up to side rows and columns for property tests,
// from empty to full.
func Boards(side int) *rapid.Generator[mines.Board] {
	return rapid.Custom(func(t *rapid.T) mines.Board {
		size := mines.Size{Rows: side - rapid.IntRange(0, side-1).Draw(t, "fewer rows"), Cols: side - rapid.IntRange(0, side-1).Draw(t, "fewer columns")}
		percent := rapid.SampledFrom([]int{15, 20, 10, 30, 3, 60, 0, 100}).Draw(t, "density")
		source := random.New(rapid.Uint64().Draw(t, "seed"))
		var cells []mines.Cell
		for c := range size.Cells() {
			if source.Below(100) < percent {
				cells = append(cells, c)
			}
		}
		b, err := mines.NewBoard(size, cells)
		if err != nil {
			t.Fatal(err)
		}
		return b
	})
}
