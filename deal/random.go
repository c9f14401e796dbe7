// Package deal makes seeded boards: ordinary ones, and ones that need no guess.
package deal

import (
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// Random deals a board for a game that starts at start. Every board that the
// first-click rule allows is equally likely. The same arguments give the same
// board on every platform and in every release.
func Random(level mines.Level, rule mines.FirstClick, start mines.Cell, seed uint64) (mines.Board, error) {
	if err := checkStart(level, start); err != nil {
		return mines.Board{}, err
	}
	// Shuffling all cells and skipping the protected ones keeps a seed's board
	// nearly the same wherever the game starts.
	protected := rule.Protected(level, start)
	order := make([]int32, level.Size.Area())
	for i := range order {
		order[i] = int32(i)
	}
	source := random.New(seed)
	cells := make([]mines.Cell, 0, level.Mines)
	for i := 0; len(cells) < level.Mines; i++ {
		if c := level.Size.Cell(int(random.Draw(source, order, i))); !slices.Contains(protected, c) {
			cells = append(cells, c)
		}
	}
	return mines.NewBoard(level.Size, cells)
}
