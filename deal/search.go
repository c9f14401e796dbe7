package deal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/solve"
)

// A budget is the work that a search has left, in cells dealt or played.
type budget int

// budgetFor allows some seconds, or less on a small board, which runs out of
// different deals sooner.
func budgetFor(size mines.Size) budget {
	small := min(size.Area(), 500)
	return budget(500_000 + 200*small*small + 50*size.Area())
}

func (b *budget) spend(ctx context.Context, work int) error {
	if *b -= budget(work); *b < 0 {
		return ErrNotFound
	}
	return ctx.Err()
}

// A search deals and plays the boards of one seed until its budget is spent.
type search struct {
	player
	budget
	level  mines.Level
	start  mines.Cell
	source *random.Source

	rule mines.FirstClick
	free []int32 // the squares that the rule leaves for mines
}

func newSearch(level mines.Level, start mines.Cell, seed uint64) *search {
	return &search{player: player{field: newField(level.Size)}, budget: budgetFor(level.Size), level: level, start: start, source: random.New(seed)}
}

// deal lays a uniformly random board, and returns its mines.
func (s *search) deal(ctx context.Context, rule mines.FirstClick) ([]int32, error) {
	if s.free == nil || s.rule != rule {
		protected := s.indices(rule.Protected(s.level, s.start))
		s.rule, s.free = rule, make([]int32, 0, s.size.Area())
		for c := range s.size.Cells() {
			if at := int32(s.index(c)); !slices.Contains(protected, at) {
				s.free = append(s.free, at)
			}
		}
	}
	for i := range s.level.Mines {
		random.Draw(s.source, s.free, i)
	}
	s.lay(s.free[:s.level.Mines])
	return s.free[:s.level.Mines], s.spend(ctx, s.size.Area())
}

func (s *search) board() mines.Board {
	b, _ := mines.NewBoard(s.size, s.mineCells()) // a field has no bad cells
	return b
}

// clears reports whether logic up to the limit clears the board that has just
// been laid with the given mines.
func (s *search) clears(ctx context.Context, squares []int32, limit Logic) (bool, error) {
	start := s.index(s.start)
	if s.hasFiftyFifty(squares, start) {
		return false, nil
	}
	for s.decide(start); !s.play(limit); {
		if limit != Hard {
			return false, nil
		}
		if progress, err := s.askSolver(ctx, s.level.Mines); !progress {
			return false, err
		}
	}
	return true, nil
}

// wonAtOnce reports whether the first click wins the board that has just been cleared.
func (s *search) wonAtOnce() bool { return s.depth == Easy && s.board().Measure().BBBV == 1 }

var errTooHard = errors.New("a position is past the solver's work limit")

// solvers keeps the solver's memory from one board of a batch to the next.
var solvers = sync.Pool{New: func() any { return new(solve.Solver) }}

// askSolver asks the exact solver, and reports whether it proved a cell safe.
func (s *search) askSolver(ctx context.Context, total int) (progress bool, err error) {
	position, err := s.position(total)
	if err = cmp.Or(err, s.spend(ctx, s.size.Area())); err != nil {
		return false, err
	}
	solver := solvers.Get().(*solve.Solver)
	defer solvers.Put(solver)
	odds, err := solver.Analyze(ctx, position)
	if err != nil {
		return false, err
	}
	safe := odds.Safe()
	if len(safe) == 0 && odds.Partial() {
		return false, errTooHard
	} else if len(safe) == 0 {
		return false, nil
	}
	s.depth = Hard
	for _, c := range append(safe, odds.Mined()...) {
		if at := s.index(c); s.grid[at].state == undecided {
			s.decide(at)
		}
	}
	return true, nil
}
