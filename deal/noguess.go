package deal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/mines/mines"
)

// ErrNotFound is returned when a search reaches its work limit. The limit counts
// steps, not time, so a seed gives the same result on every machine.
var ErrNotFound = errors.New("no board was found within the work limit")

// NoGuess deals a board that logic alone clears from start, and that the first
// click does not already win. If it finds none it returns [ErrNotFound], never
// another kind of board.
//
// Up to Expert's area and density it draws ordinary boards until one passes, so
// all that pass are equally likely. Denser and larger boards, and strips too
// narrow for that to succeed, are repaired by moving mines. The same arguments
// give the same board on every platform, but may not in a later release.
func NoGuess(ctx context.Context, level mines.Level, start mines.Cell, seed uint64, opt Options) (mines.Board, error) {
	if err := checkStart(level, start); err != nil {
		return mines.Board{}, err
	}
	if level.Mines == 0 {
		return mines.Board{}, fmt.Errorf("no-guess %v: the first click would win; try some mines", level)
	}
	board, err := newSearch(level, start, seed).find(ctx, opt)
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("no-guess %v: %w; %s", level, err, advice(level, opt))
	}
	return board, err
}

func (s *search) find(ctx context.Context, opt Options) (mines.Board, error) {
	found, err := s.draw(ctx, opt)
	for !found && err == nil {
		found, err = s.repair(ctx, cmp.Or(opt.Logic, Medium))
		found = found && s.suits(opt) && s.isWithin(opt.BBBV)
	}
	if err != nil {
		return mines.Board{}, err
	}
	return s.board(), nil
}

// draw deals boards until one suits, or until it is time to repair instead.
func (s *search) draw(ctx context.Context, opt Options) (found bool, err error) {
	rule := mines.FirstOpen
	if opt.SafeStart {
		rule = mines.FirstSafe
	}
	for left := s.drawsBeforeRepair(); left > 0; {
		squares, err := s.deal(ctx, rule)
		if err != nil {
			return false, err
		}
		if !s.isWithin(opt.BBBV) {
			continue
		}
		// A board that is too hard to judge is passed over, and any other error
		// stops the next deal.
		if cleared, _ := s.clears(ctx, squares, cmp.Or(opt.Logic, Hard)); cleared && s.suits(opt) {
			return true, nil
		}
		left--
	}
	return false, nil
}

// suits reports whether the board that has just been cleared is of the kind wanted.
func (s *search) suits(opt Options) bool {
	if opt.Logic != Any && s.depth != opt.Logic {
		return false
	}
	if s.depth == Easy { // only then must it be measured
		s.charge(measureWork * s.size.Area())
	}
	return !s.wonAtOnce()
}

// isWithin reports whether the board's 3BV is in the range.
func (s *search) isWithin(bbbv Range) bool {
	if bbbv == (Range{}) {
		return true
	}
	s.charge(s.size.Area())
	return bbbv.admits(s.board())
}

// drawsBeforeRepair returns how many boards may fail before the search turns to repair.
func (s *search) drawsBeforeRepair() int {
	switch {
	case len(mines.FirstOpen.Protected(s.level, s.start)) == 1:
		return math.MaxInt // repair needs room for an opening
	case withinExpert(s.level):
		return 60_000 // the rarest boards, easy ones from a corner, are about 1 in 3000
	case s.size.Area() <= 50:
		return 1000 // cheap, and few mines can move on so small a board
	}
	return 0
}

func withinExpert(level mines.Level) bool {
	area, expert := level.Size.Area(), mines.Expert.Size.Area()
	return area <= expert && level.Mines*expert <= mines.Expert.Mines*area
}

func advice(level mines.Level, opt Options) string {
	words := "try fewer mines"
	switch size := level.Size; {
	case min(size.Rows, size.Cols) < 3:
		words += ", or at least 3 rows and columns"
	case level.Mines*10 < size.Area():
		words = "try more mines, as the first click wins most such boards"
	case size.Area() < 25: // an opening in the middle leaves too little
		words += ", or a start in a corner"
	}
	if opt.BBBV != (Range{}) {
		words += ", or a wider 3BV range"
	}
	if opt.Logic != Any {
		words += ", or other logic"
	}
	return words
}
