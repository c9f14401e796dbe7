package deal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/random"
)

// A budget is the work that a search has left, in cells dealt or played.
type budget int

// What other work costs, in cells. Every loop of a search must pay for its turns.
const (
	flipWork     = 100 // choosing a flip
	measureWork  = 3   // checking that one click does not win, for each cell of the board
	edgeWork     = 4   // an edge of the solver's graphs
	looksPerCell = 8   // squares passed over in search of a wall
)

// budgetFor allows some seconds, or less on a small board, which runs out of
// different deals sooner.
func budgetFor(size mines.Size) budget {
	small := min(size.Area(), 500)
	return budget(500_000 + 200*small*small + 50*size.Area())
}

// charge takes work that the next spend will notice.
func (b *budget) charge(work int) { *b -= budget(work) }

func (b *budget) spend(ctx context.Context, work int) error {
	if b.charge(work); *b < 0 {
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

	solverEdges int // the work of the solver when it was last asked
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

// counters keeps the solver's memory from one board of a batch to the next.
var counters = sync.Pool{New: func() any { return new(count.Counter) }}

// askSolver asks the exact solver, and reports whether it proved a cell safe.
func (s *search) askSolver(ctx context.Context, total int) (progress bool, err error) {
	position, err := s.position(total)
	if err = cmp.Or(err, s.spend(ctx, s.size.Area())); err != nil {
		return false, err
	}
	counter := counters.Get().(*count.Counter)
	defer counters.Put(counter)
	before := counter.Work()
	odds, err := counter.Analyze(ctx, position)
	s.solverEdges = counter.Work() - before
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
