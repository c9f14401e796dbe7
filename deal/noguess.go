package deal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/solve"
)

// ErrNotFound is returned when a search reaches its work limit. The limit counts
// steps, not time, so a seed gives the same result on every machine.
var ErrNotFound = errors.New("no board was found within the work limit")

var errTooHard = errors.New("a position is past the solver's work limit")

// NoGuess deals a board that logic alone clears from start, and that the first
// click does not already win. If it finds none it returns [ErrNotFound], never
// another kind of board.
//
// Up to Expert's area and density it draws ordinary boards until one passes, so
// all that pass are equally likely. Denser and larger boards, and strips too
// narrow for that to succeed, are repaired by moving mines. The same arguments
// give the same board on every platform, but may not in a later release.
func NoGuess(ctx context.Context, level mines.Level, start mines.Cell, seed uint64, opt Options) (mines.Board, error) {
	if err := level.Validate(); err != nil {
		return mines.Board{}, err
	}
	s := newSearch(level, start, seed)
	b, err := s.noGuess(ctx, opt)
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("no-guess %v: %w; %s", level, err, advice(level, opt))
	}
	return b, err
}

// RandomWithin is [Random] for boards whose 3BV is in the range. It returns
// [ErrNotFound] if they are too rare.
func RandomWithin(ctx context.Context, level mines.Level, rule mines.FirstClick, start mines.Cell, seed uint64, bbbv Range) (mines.Board, error) {
	b, err := Random(level, rule, start, seed)
	if err != nil || bbbv == (Range{}) {
		return b, err
	}
	for s := newSearch(level, start, seed); err == nil && !bbbv.contains(b.Measure().BBBV); {
		b, err = s.deal(ctx, rule)
	}
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("%v and a 3BV of %v: %w; try a wider range", level, bbbv, err)
	}
	return b, err
}

func advice(level mines.Level, opt Options) string {
	words := "try fewer mines"
	if level.Mines*10 < level.Size.Area() {
		words = "try more mines, as the first click wins most such boards"
	}
	if opt.BBBV != (Range{}) {
		words += ", or a wider 3BV range"
	}
	if opt.Logic != Any {
		words += ", or other logic"
	}
	return words
}

// A search draws boards from one seed until its work is used up.
type search struct {
	*player
	start  mines.Cell
	source *random.Source
	solver solve.Solver
	work   int // what is left, in cells dealt or played
}

func newSearch(level mines.Level, start mines.Cell, seed uint64) *search {
	// Small boards run out of different deals sooner, and so give up sooner.
	area := min(level.Size.Area(), 500)
	return &search{player: newPlayer(level), start: start, source: random.New(seed), work: 500_000 + 400*area*area}
}

func (s *search) spend(ctx context.Context, work int) error {
	if s.work -= work; s.work < 0 {
		return ErrNotFound
	}
	return ctx.Err()
}

func (s *search) deal(ctx context.Context, rule mines.FirstClick) (mines.Board, error) {
	if err := s.spend(ctx, s.level.Size.Area()); err != nil {
		return mines.Board{}, err
	}
	return Random(s.level, rule, s.start, s.source.Uint64())
}

func (s *search) noGuess(ctx context.Context, opt Options) (mines.Board, error) {
	rule := mines.FirstOpen
	if opt.SafeStart {
		rule = mines.FirstSafe
	}
	accepts := func(b mines.Board) bool {
		return (opt.Logic == Any || s.depth == opt.Logic) && Range{max(opt.BBBV.Min, 2), opt.BBBV.Max}.contains(b.Measure().BBBV)
	}
	for left := s.patience(); left > 0; {
		b, err := s.deal(ctx, rule)
		if err != nil {
			return mines.Board{}, err
		}
		if opt.BBBV != (Range{}) && !opt.BBBV.contains(b.Measure().BBBV) {
			continue
		}
		// A board that is too hard to judge is passed over, and a cancelled
		// context stops the next deal.
		if cleared, _ := s.clears(ctx, b, cmp.Or(opt.Logic, Hard)); cleared && accepts(b) {
			return b, nil
		}
		left--
	}
	for {
		b, cleared, err := s.repaired(ctx, cmp.Or(opt.Logic, Medium))
		if err != nil {
			return mines.Board{}, err
		}
		if cleared && accepts(b) {
			return b, nil
		}
	}
}

// patience returns how many boards may fail before the search turns to repair.
func (s *search) patience() int {
	switch {
	case !s.hasRoomForOpening():
		return math.MaxInt // repair starts from an opening
	case withinExpert(s.level):
		return 30_000 // the rarest boards, easy ones from a corner, are 1 in about 1000
	case s.level.Size.Area() <= 50:
		return 1000 // cheap, and few mines can move on so small a board
	}
	return 0
}

func (s *search) hasRoomForOpening() bool {
	return len(mines.FirstOpen.Protected(s.level, s.start)) > 1
}

func withinExpert(level mines.Level) bool {
	area, expert := level.Size.Area(), mines.Expert.Size.Area()
	return area <= expert && level.Mines*expert <= mines.Expert.Mines*area
}

// begin starts a game on b, and opens the start.
func (s *search) begin(b mines.Board) {
	s.lay(b)
	s.decide(s.index(s.start))
}

// clears reports whether logic up to the limit clears b from the start.
func (s *search) clears(ctx context.Context, b mines.Board, limit Logic) (bool, error) {
	for s.begin(b); !s.play(limit); {
		if limit != Hard {
			return false, nil
		}
		if progress, err := s.think(ctx); !progress {
			return false, err
		}
	}
	return true, nil
}

// think asks the exact solver, and reports whether it proved a cell safe.
func (s *search) think(ctx context.Context) (progress bool, err error) {
	if err := s.spend(ctx, s.level.Size.Area()); err != nil {
		return false, err
	}
	position, err := s.position()
	if err != nil {
		return false, err
	}
	odds, err := s.solver.Analyze(ctx, position)
	if err != nil {
		return false, err
	}
	before := s.safeLeft
	for _, c := range append(odds.Safe(), odds.Mined()...) {
		if at := s.index(c); s.grid[at].state == undecided {
			s.decide(at)
		}
	}
	s.depth = Hard
	if s.safeLeft == before && odds.Partial() {
		return false, errTooHard
	}
	return s.safeLeft < before, nil
}
