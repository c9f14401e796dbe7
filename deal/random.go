// Package deal makes seeded boards: ordinary ones, and ones that need no guess.
package deal

import (
	"context"
	"errors"
	"fmt"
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

// RandomWithin is [Random] for boards whose 3BV is in the range. It returns
// [ErrNotFound] if they are too rare.
func RandomWithin(ctx context.Context, level mines.Level, rule mines.FirstClick, start mines.Cell, seed uint64, bbbv Range) (mines.Board, error) {
	b, err := Random(level, rule, start, seed)
	source, work := random.New(seed), budgetFor(level.Size)
	for err == nil && !bbbv.admits(b) {
		if err = work.spend(ctx, 2*level.Size.Area()); err == nil {
			b, err = Random(level, rule, start, source.Uint64())
		}
	}
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("%v and a 3BV of %v: %w; try a wider range", level, bbbv, err)
	}
	if err != nil {
		return mines.Board{}, err
	}
	return b, nil
}

func checkStart(level mines.Level, start mines.Cell) error {
	if err := level.Validate(); err != nil {
		return err
	}
	if !level.Size.Contains(start) {
		return fmt.Errorf("the start %v is outside the %v board", start, level.Size)
	}
	return nil
}
