package solve

import (
	"context"

	"github.com/mines/mines"
)

// The work limit, in edges of the components' graphs. It bounds an analysis to
// a few seconds and about a gigabyte.
const (
	mostEdges          = 12_000_000
	mostComponentEdges = 4_000_000
	leastGroupEdges    = 16 // what each group may use even when the rest is spent
	countsPerEdge      = 4  // how many counts cost as much as an edge
)

// A Solver analyses positions and chooses moves. It keeps its memory from one
// call to the next, but nothing that affects a result. The zero value is ready
// for use. It is not safe for concurrent use.
type Solver struct {
	tiles []mines.Tile
	analysis
	odds       Odds
	remembered map[earlyPosition]Choice
	bot        bot
}

// Analyze is [Solver.Analyze] with a solver of its own.
func Analyze(ctx context.Context, p mines.Position) (*Odds, error) {
	odds, err := new(Solver).Analyze(ctx, p)
	if err != nil {
		return nil, err
	}
	return new(*odds), nil // a copy, which lets go of the rest of the solver's memory
}

// Analyze returns the odds of p, taking every layout of mines that fits it as
// equally likely. They are valid until the solver's next call. The error is a
// [*ContradictionError] if no layout fits, or else that of ctx.
func (s *Solver) Analyze(ctx context.Context, p mines.Position) (*Odds, error) {
	s.tiles = p.AppendTiles(s.tiles[:0])
	verdict := s.analyze(ctx, p.Size(), s.tiles, p.Mines())
	var err error
	switch verdict {
	case cluesClash:
		err = &ContradictionError{Clues: clashingClues(ctx, p, s.field.cell(s.sweeper.broken))}
	case totalClashes:
		fewest, most := s.census.frontierRange()
		found := s.field.minesFound
		err = &ContradictionError{total: p.Mines(), fewest: found + fewest, most: found + most + s.census.interior}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, err
	}
	s.odds.fill(&s.analysis, verdict)
	return &s.odds, nil
}

// A verdict is how an analysis ended.
type verdict uint8

const (
	weighed    verdict = iota // every probability is known
	cluesOnly                 // there is no total
	unfinished                // the work limit was reached
	cluesClash
	totalClashes
)

// An analysis counts the layouts of a position:
//
//  1. field.propagate settles what single clues decide;
//  2. the planner groups the other cells next to clues, and splits them into components;
//  3. the sweeper turns each component into a graph of its layouts;
//  4. the weigher joins the components under the mine total, and tallies each group.
type analysis struct {
	field   field
	planner planner
	sweeper sweeper
	weigher weigher

	frontier []spot
	groups   arena[group]
	census   census // without the components that were past the work limit
}

func (a *analysis) analyze(ctx context.Context, size mines.Size, tiles []mines.Tile, total int) verdict {
	a.field.load(size, tiles, total)
	return a.analyzeField(ctx)
}

func (a *analysis) analyzeField(ctx context.Context) verdict {
	if broken, ok := a.field.propagate(); !ok {
		a.sweeper.broken = broken
		return cluesClash
	}
	f, c := &a.field, &a.census
	a.release(memoryMark{})
	a.frontier = f.appendFrontier(a.frontier[:0])
	*c = census{
		components: a.planner.plan(c.components[:0], f, a.frontier, &a.groups),
		interior:   f.undecidedCount - len(a.frontier),
		mines:      f.total - f.minesFound,
		tilted:     f.undecidedCount > mostPlainCells,
	}
	result := a.sweepAll(ctx)
	if result == weighed && f.total == mines.UnknownMines {
		result = cluesOnly
	}
	switch {
	case ctx.Err() != nil:
		return unfinished
	case result == cluesClash:
		return result
	case result != weighed:
		for i := range c.components {
			a.weigher.weighAlone(&c.components[i])
		}
		return result
	}
	if !c.tilted {
		for i := range c.components {
			c.components[i].count(false)
		}
	}
	if !a.weigher.weigh(c) {
		return totalClashes
	}
	if c.imprecise {
		return unfinished
	}
	return weighed
}

// sweepAll sweeps the components, and drops those that are past the work limit.
func (a *analysis) sweepAll(ctx context.Context) verdict {
	result, end := weighed, a.sweeper.work+mostEdges
	kept := a.census.components[:0]
	for i := range a.census.components {
		c := &a.census.components[i]
		if i%256 == 255 && ctx.Err() != nil {
			return unfinished
		}
		limit := max(min(mostComponentEdges, end-a.sweeper.work), leastGroupEdges*len(c.groups))
		switch a.sweeper.sweep(ctx, c, a.field.need, limit) {
		case noLayout:
			return cluesClash
		case overLimit:
			result = unfinished
		case swept:
			kept = append(kept, *c)
		}
	}
	a.census.components = kept
	return result
}

// A memoryMark says how much of an analysis's arenas is in use.
type memoryMark struct{ groups, nodes, edges, floats int }

func (a *analysis) mark() memoryMark {
	return memoryMark{a.groups.used, a.sweeper.nodes.used, a.sweeper.edges.used, a.sweeper.floats.used}
}

// release takes back all memory handed out since m.
func (a *analysis) release(m memoryMark) {
	a.groups.used, a.sweeper.nodes.used, a.sweeper.edges.used, a.sweeper.floats.used = m.groups, m.nodes, m.edges, m.floats
}
