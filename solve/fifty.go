package solve

import (
	"slices"

	"github.com/mines/mines"
)

// IsFiftyFifty reports whether c is part of an unavoidable 50/50: a pair, block
// or chain of cells with two layouts that neither the mine total nor any other
// cell can ever tell apart.
func (o *Odds) IsFiftyFifty(c mines.Cell) bool {
	f := &o.field
	if !o.settled {
		for i, risk := range o.risks {
			if at := f.spot(o.size.Cell(i)); f.state[at] == spotUndecided && (risk == 0 || risk == 1) {
				f.settle(at, risk == 1)
			}
		}
		o.settled = true
	}
	at := f.spot(c)
	if f.state[at] != spotUndecided {
		return false
	}
	var t toss
	if o.loner == 0 {
		return t.unavoidable(f, at)
	}
	if at == o.loner && f.undecided[at] != 0 {
		at = f.neighbour(at, f.undecided[at])
	}
	balance := t.follow(f, at)
	if (balance == 1 || balance == -1) && at != o.loner {
		t.cells, t.sides, balance = append(t.cells, o.loner), append(t.sides, -balance), 0
	}
	return balance == 0 && slices.Contains(t.cells, f.spot(c)) && t.hidden(f)
}

// loner returns the only cell of the interior, if the frontier can hold one of
// two numbers of mines and the total makes that cell even them out; or else 0.
func (a *analysis) loner() spot {
	if fewest, most := a.census.frontierRange(); a.census.interior != 1 || most != fewest+1 {
		return 0
	}
	at := spot(0)
	for !a.field.isInterior(at) {
		at++
	}
	return at
}

// A toss is cells that are tied together in pairs with one mine each. Either
// all those on side 1 are mines, or all those on side -1.
type toss struct {
	cells []spot
	sides []int
}

// unavoidable reports whether the toss that a cell belongs to cannot be
// resolved without opening one of its cells.
func (t *toss) unavoidable(f *field, start spot) bool { return t.follow(f, start) == 0 && t.hidden(f) }

// follow collects the toss of a cell, and returns the sum of its sides.
func (t *toss) follow(f *field, start spot) (balance int) {
	const mostCells = 64
	t.cells, t.sides, balance = append(t.cells[:0], start), append(t.sides[:0], 1), 1
	for i := 0; i < len(t.cells) && i < mostCells; i++ {
		for around := f.clues[t.cells[i]]; around != 0; around &= around - 1 {
			clue := f.neighbour(t.cells[i], around)
			if f.need[clue] != 1 || f.room(clue) != 2 {
				continue
			}
			pair := f.undecided[clue]
			other := f.neighbour(clue, pair) + f.neighbour(clue, pair&(pair-1)) - t.cells[i]
			if !slices.Contains(t.cells, other) {
				t.cells, t.sides = append(t.cells, other), append(t.sides, -t.sides[i])
				balance -= t.sides[i]
			}
		}
	}
	return balance
}

// hidden reports whether every other cell that is or could be open touches as
// many cells of one side as of the other.
func (t *toss) hidden(f *field) bool {
	for _, at := range t.cells {
		for _, step := range &f.step {
			watcher := at + step
			if f.state[watcher] == 0 || f.state[watcher] == spotMine || slices.Contains(t.cells, watcher) {
				continue
			}
			balance := 0
			for around := f.undecided[watcher]; around != 0; around &= around - 1 {
				if i := slices.Index(t.cells, f.neighbour(watcher, around)); i >= 0 {
					balance += t.sides[i]
				}
			}
			if balance != 0 {
				return false
			}
		}
	}
	return true
}

// free reports whether a cell has a twin that nothing can tell from it, and that
// cannot be a mine as well. The cell is then either safe or half of an
// unavoidable 50/50, so opening it costs nothing.
func (t *toss) free(f *field, at spot) bool {
	for around := f.clues[at]; around != 0; around &= around - 1 {
		clue := f.neighbour(at, around)
		if f.need[clue] != 1 {
			continue
		}
		for others := f.undecided[clue]; others != 0; others &= others - 1 {
			t.cells, t.sides = append(t.cells[:0], at, f.neighbour(clue, others)), append(t.sides[:0], 1, -1)
			if t.cells[1] != at && t.hidden(f) {
				return true
			}
		}
	}
	return false
}
