package deal

import (
	"context"
	"math"
	"slices"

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
// Of several flips that help, the one is taken that keeps the mine total and the
// number of touching mines nearest to the first deal's, so mines do not clump.
type repair struct {
	*search
	limit    Logic
	surplus  int // mines gained
	clumping int // pairs of touching mines gained
	wall     int // where the search for a wall goes on
}

const (
	candidates = 8   // flips compared at each turn
	flipWork   = 50  // the cost of choosing a flip, in cells played
	maxPasses  = 300 // after which a fresh deal is the better bet
)

// repaired deals a board and tries to make logic up to the limit clear it.
func (s *search) repaired(ctx context.Context, limit Logic) (b mines.Board, cleared bool, err error) {
	if b, err = s.deal(ctx, mines.FirstOpen); err != nil {
		return b, false, err
	}
	r := repair{search: s, limit: limit}
	for range maxPasses {
		flips, err := r.pass(ctx, b)
		if err != nil || flips == 0 {
			return b, err == nil, err
		}
		r.restoreTotal()
		if b, err = r.board(); err != nil {
			return b, false, err
		}
	}
	return b, false, nil
}

func (r *repair) pass(ctx context.Context, b mines.Board) (flips int, err error) {
	area := r.level.Size.Area()
	err = r.spend(ctx, area)
	for r.begin(b); err == nil && !r.play(r.limit); {
		// The exact solver reads the whole board, so a large one asks it less often.
		if r.limit == Hard && flips%(1+area/1000) == 0 {
			if progress, _ := r.think(ctx); progress { // one that gives up is as good as stuck
				continue
			}
		}
		r.unstick()
		flips++
		err = r.spend(ctx, flipWork)
	}
	return flips, err
}

// unstick makes the best of some random flips that lead to a deduction, or
// else the first, so that it cannot go round in circles.
func (r *repair) unstick() {
	best := r.besideStuckClue()
	if best == 0 {
		r.breachWall()
		return
	}
	leastDrift := math.MaxInt
	for range candidates {
		at := r.besideStuckClue()
		r.flip(at)
		if drift := r.drift(); drift < leastDrift && r.decidable(at) {
			best, leastDrift = at, drift
		}
		r.flip(at)
	}
	r.flip(best)
	for _, step := range &r.around {
		r.list(&r.fresh, inFresh, best+step)
	}
}

// drift says how far the board has strayed from the one that was dealt.
func (r *repair) drift() int { return r.surplus*r.surplus + 2*max(r.clumping, 0) }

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

// breachWall opens one of the flagged mines that shut off the remaining cells.
func (r *repair) breachWall() {
	for r.grid[r.wall].state != flagged || r.grid[r.wall].hidden == 0 {
		r.wall = (r.wall + 1) % len(r.grid)
	}
	r.flip(r.wall)
	r.show(r.wall)
}

// restoreTotal adds or removes mines at random until there is no surplus.
func (r *repair) restoreTotal() {
	size, protected := r.level.Size, mines.FirstOpen.Protected(r.level, r.start)
	for r.surplus != 0 {
		c := size.Cell(r.source.Below(size.Area()))
		if at := r.index(c); r.grid[at].mine == (r.surplus > 0) && !slices.Contains(protected, c) {
			r.flip(at)
		}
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
	r.clumping += gain * r.minesAround(at)
	if s.state == undecided {
		r.safeLeft -= gain
		for _, step := range &r.around {
			r.grid[at+step].need += int8(gain)
		}
	}
}
