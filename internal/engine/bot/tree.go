package bot

import (
	"context"
	"iter"

	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/scratch"
)

// Each round of the look-ahead goes over the lines of the last, and a little
// further. The tree keeps what was found out about each position, so that its
// snapshot is made again only on the way to something new.
type tree struct {
	nodes scratch.Arena[node]
	moves scratch.Arena[move]
}

// A node is a position of the tree. All but the root are outcomes of a move.
type node struct {
	shown  int8 // see count.Snapshot.Shown
	won    bool
	chance float64
	rest   float64 // the chance of the move's later outcomes
	cost   int     // charged at every visit, so that the tree changes no choice

	// Each is found out when it is first needed:
	estimated, safeSought bool
	estimate              float64
	safe                  count.Spot            // see bestSafe
	guesses               [innerWidth]candidate // the first of the shortlist
	guessCount            int

	firstMove *move
	next      *node // the same move's next outcome
}

// A move is a cell that was opened in a position of the tree.
type move struct {
	at           count.Spot
	firstOutcome *node
	next         *move // from the same position
}

// restart empties the tree, and returns its root.
func (t *tree) restart() *node {
	t.nodes.Used, t.moves.Used = 0, 0
	return &t.nodes.Take(1)[0]
}

// A ply is a position on the line that the look-ahead is following.
type ply struct {
	node   *node
	opened count.Spot // in the ply before

	snapshot                          count.Snapshot
	geometry                          geometry
	shortlist                         shortlist
	planned, hasSnapshot, hasGeometry bool // or else they are left from another line
}

// snapshot returns the snapshot of a ply, making it if need be.
func (b *Bot) snapshot(level int) *count.Snapshot {
	p := &b.plies[level]
	if !p.hasSnapshot {
		before := b.snapshot(level - 1)
		if !p.planned {
			b.Counter.PlanOutcomes(before, &p.snapshot, p.opened)
		}
		// It was made once before, so it is within the work limit.
		b.Counter.Outcome(context.Background(), before, &p.snapshot, p.opened, p.node.shown)
		p.planned, p.hasSnapshot = true, true
	}
	return &p.snapshot
}

// geometry returns the geometry of a ply, making it if need be.
func (b *Bot) geometry(level int) *geometry {
	p := &b.plies[level]
	if !p.hasGeometry {
		p.geometry.fill(b.snapshot(level))
		p.hasGeometry = true
	}
	return &p.geometry
}

// outcomes makes the next ply, in turn, each outcome of opening a cell of a ply.
// A later call for the same move yields as many as the first was asked for.
func (b *Bot) outcomes(ctx context.Context, level int, at count.Spot) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		from, next := b.plies[level].node, &b.plies[level+1]
		m := from.firstMove
		for m != nil && m.at != at {
			m = m.next
		}
		if next.opened, next.planned = at, m == nil; m != nil {
			for n := m.firstOutcome; n != nil; n = n.next {
				if next.node, next.hasSnapshot, next.hasGeometry = n, false, false; !yield(n) {
					return
				}
			}
			return
		}
		m = &b.tree.moves.TakeDirty(1)[0]
		*m, from.firstMove = move{at: at, next: from.firstMove}, m
		v, last := b.snapshot(level), &m.firstOutcome
		work, rest := b.Counter.Work(), 1-v.Risk(at)
		for chance := range b.Counter.Outcomes(ctx, v, &next.snapshot, at) {
			n := &b.tree.nodes.Take(1)[0]
			rest -= chance
			n.shown, n.won, n.chance, n.rest = next.snapshot.Shown(at), next.snapshot.UndecidedCount == 0, chance, rest
			n.cost = next.snapshot.Cost() + b.Counter.Work() - work
			*last, last = n, &n.next
			if next.node, next.hasSnapshot, next.hasGeometry = n, true, false; !yield(n) {
				return
			}
			work = b.Counter.Work()
		}
	}
}
