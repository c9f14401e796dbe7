package deal

import (
	"context"
	"math"

	"github.com/mines/mines"
)

// A repair plays a board and, where it is stuck, adds or removes a mine beside a
// clue and plays on.
//
// Flipping an undecided cell spoils no earlier step: a one-clue step leaves its
// clue no undecided neighbour, and a two-clue step leaves only cells that count
// for both clues alike. So one pass does nearly all the work, and later ones mend
// the little that restoring the mine total breaks. A board is done only when a
// pass clears it without a flip.
//
// Left to itself this would clump the mines and widen the openings, as both make
// a board easier. So of several flips that help, it takes the one that strays
// least from the first deal in those two respects and in the mine total.
type repair struct {
	*search
	limit    Logic
	surplus  int // mines gained
	clumping int // pairs of touching mines gained
	zeros    int // cells with a count of 0 gained
	wall     int // where the search for a wall goes on
}

const (
	candidates = 8   // flips compared at each turn
	maxPasses  = 300 // after which a fresh deal is the better bet
)

// repair deals a board, and reports whether it could make logic up to the limit
// clear it.
func (s *search) repair(ctx context.Context, limit Logic) (cleared bool, err error) {
	if _, err := s.deal(ctx, mines.FirstOpen); err != nil {
		return false, err
	}
	r := repair{search: s, limit: limit}
	for range maxPasses {
		if flips, err := r.pass(ctx); err != nil || flips == 0 {
			return err == nil, err
		}
		r.restoreTotal()
		r.lay(r.indices(r.mineCells()))
	}
	return false, nil
}

func (r *repair) pass(ctx context.Context) (flips int, err error) {
	area := r.size.Area()
	err = r.spend(ctx, area)
	for r.decide(r.index(r.start)); err == nil && !r.play(r.limit); {
		// The exact solver reads the whole board, so a large one asks it less
		// often. If it gives up, the board is as good as stuck.
		if r.limit == Hard && flips%(1+area/1000) == 0 {
			progress, _ := r.askSolver(ctx, r.level.Mines+r.surplus)
			if err = r.spend(ctx, edgeWork*r.solverEdges); progress {
				continue
			}
		}
		r.makeProgress()
		flips++
		err = r.spend(ctx, flipWork)
	}
	return flips, err
}

// makeProgress flips a square beside a clue, or failing that in a wall of mines.
func (r *repair) makeProgress() {
	if r.besideStuckClue() == 0 {
		r.openWall()
		return
	}
	at := r.flipBest(candidates, r.besideStuckClue, r.decidable)
	for _, step := range &r.around {
		r.list(&r.fresh, inFresh, at+step)
	}
}

// flipBest draws some squares and flips the one that helps with least drift. If
// none helps it flips a random one, so that the repair cannot go in circles.
func (r *repair) flipBest(draws int, draw func() int, helps func(at int) bool) int {
	best, leastDrift := draw(), math.MaxInt
	for range draws {
		at := draw()
		r.flip(at)
		if drift := r.drift(); drift < leastDrift && helps(at) {
			best, leastDrift = at, drift
		}
		r.flip(at)
	}
	r.flip(best)
	return best
}

// drift says how far the board has strayed from the one that was dealt.
func (r *repair) drift() int { return r.surplus*r.surplus + 2*max(r.clumping, 0) + 2*max(r.zeros, 0) }

// decidable reports whether a clue beside the square leads to a deduction.
func (r *repair) decidable(at int) bool {
	for _, step := range &r.around {
		if n := &r.grid[at+step]; n.isClue() && n.decidesAlone() {
			return true
		}
		if other, _, _ := r.partner(at+step, r.limit); other != 0 {
			return true
		}
	}
	return false
}

// besideStuckClue returns a random undecided square beside a clue, or 0 if no
// clue is left.
func (r *repair) besideStuckClue() int {
	for len(r.stuck) > 0 {
		i, last := r.source.Below(len(r.stuck)), len(r.stuck)-1
		at := int(r.stuck[i])
		if hidden := r.grid[at].hidden; hidden != 0 {
			for range r.source.Below(int(hidden.count())) {
				hidden &= hidden - 1
			}
			return r.first(at, hidden)
		}
		r.stuck[i], r.stuck[last] = r.stuck[last], r.stuck[i]
		r.take(&r.stuck, inStuck)
	}
	return 0
}

// openWall opens one of the flagged mines that shut off the remaining cells.
func (r *repair) openWall() {
	looks := 0
	for ; r.grid[r.wall].state != flagged || r.grid[r.wall].hidden == 0; looks++ {
		r.wall = (r.wall + 1) % len(r.grid)
	}
	r.charge(looks / looksPerCell)
	r.flip(r.wall)
	r.show(r.wall)
}

// restoreTotal adds or removes mines anywhere until there is no surplus.
func (r *repair) restoreTotal() {
	anywhere := func() int {
		for {
			r.charge(1) // a nearly full or empty board takes many draws
			if at := r.free[r.source.Below(len(r.free))]; r.grid[at].mine == (r.surplus > 0) {
				return int(at)
			}
		}
	}
	for r.surplus != 0 {
		r.flipBest(candidates/2, anywhere, func(int) bool { return true })
	}
}

// flip adds a mine to a square, or removes the one that is there.
func (r *repair) flip(at int) {
	s, gain := &r.grid[at], 1
	if s.mine {
		gain = -1
	}
	s.mine = !s.mine
	r.surplus += gain
	r.clumping += gain * int(s.count)
	if s.count == 0 {
		r.zeros -= gain
	}
	if s.state == undecided {
		r.safeLeft -= gain
	}
	for _, step := range &r.around {
		n := &r.grid[at+step]
		if n.canShowCount() && min(n.count, n.count+int8(gain)) == 0 {
			r.zeros -= gain
		}
		n.count += int8(gain)
		if s.state == undecided {
			n.need += int8(gain)
		}
	}
}
