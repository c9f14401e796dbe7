package deal

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/mines/mines"
)

// Daily returns a level's board of the day, by the date in UTC, and its start.
// It is the same for everyone and in every release.
//
// The start is row rows/2, column cols/2. The seed is the decimal number
// YYYYMMDDrrrcccmmm, of the date and the level's rows, columns and mines. The
// numbers of that seed's random stream are given in turn to [Random], with an
// opening at the start, and the board is the first that complete logic clears
// and the first click does not win. Only levels up to Expert's area and density
// have one.
func Daily(ctx context.Context, level mines.Level, date time.Time) (b mines.Board, start mines.Cell, err error) {
	if err := level.Validate(); err != nil {
		return b, start, err
	}
	if !withinExpert(level) {
		return b, start, fmt.Errorf("there is no daily board of %v: it can be no larger and no denser than expert", level)
	}
	year, month, day := date.UTC().Date()
	seed := uint64(year*10_000 + int(month)*100 + day)
	for _, n := range []int{level.Size.Rows, level.Size.Cols, level.Mines} {
		seed = seed*1000 + uint64(n)
	}
	start = centre(level.Size)
	for s := newSearch(level, start, seed); err == nil; {
		// Any limit must end in an error: to skip a deal would change the board.
		cleared := false
		if b, err = Random(level, mines.FirstOpen, start, s.source.Uint64()); err == nil {
			squares := s.indices(b.Mines())
			s.lay(squares)
			cleared, err = s.clears(ctx, squares, Hard)
		}
		if cleared && !s.wonAtOnce() {
			return b, start, nil
		}
		err = cmp.Or(err, s.spend(ctx, level.Size.Area()))
	}
	return mines.Board{}, start, fmt.Errorf("daily %v: %w", level, err)
}

// centre returns the middle cell, or the lower right one of the middle cells.
func centre(size mines.Size) mines.Cell { return mines.Cell{Row: size.Rows / 2, Col: size.Cols / 2} }
