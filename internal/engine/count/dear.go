package count

import (
	"math/bits"
	"slices"

	"github.com/mines/mines"
)

// This file has the planning that pays only where a sweep is dear.

// The costs, by the estimate of walk, from which each kind of it pays.
const (
	costToTighten = 16 // for each group
	costToImprove = 10_000
	hopelessCost  = 1 << 32
)

// improveRoute looks for a better bestRoute by a closer estimate than that of walk.
// It tries straight sweeps, which suit a mesh, and then more walks.
func (p *planner) improveRoute(f *Field) {
	const mostTries, statesOfTry = 40, 1000 // the latter for each group
	n, best := len(p.bestRoute), p.polish(f, p.bestRoute)
	directions := [...]mines.Cell{{Row: 1, Col: mines.MaxSide}, {Row: mines.MaxSide, Col: 1}}
	for try := 0; try < mostTries && best > float64(try*n*statesOfTry) && p.retrySteps+n <= mostRetrySteps; try++ {
		p.retrySteps += n
		if try < len(directions) {
			p.sortRoute(f, directions[try])
		} else {
			p.forget(p.bestRoute)
			p.walk(p.bestRoute[try/2*7919%n], try%2 == 0)
		}
		if states := p.polish(f, p.route); states < best {
			best, p.route, p.bestRoute = states, p.bestRoute, p.route
		}
	}
}

// sortRoute sets route to the groups of bestRoute, in the order in which they lie in a direction.
func (p *planner) sortRoute(f *Field, direction mines.Cell) {
	p.keys = p.keys[:0]
	for _, i := range p.bestRoute {
		c := f.Cell(p.groups[i].cells[0])
		p.keys = append(p.keys, int64(c.Row*direction.Row+c.Col*direction.Col)<<32|int64(i))
	}
	slices.Sort(p.keys)
	p.route = p.route[:0]
	for _, key := range p.keys {
		p.route = append(p.route, int32(key))
	}
}

// polish swaps neighbours on a route where that saves states, and estimates the states
// of its sweep, as if each unfinished clue could have any need that its own cells allow.
func (p *planner) polish(f *Field, route []int32) (states float64) {
	const passes = 3
	for range passes { // to and fro: the estimate is the same in either direction
		slices.Reverse(route)
		for _, i := range route {
			for _, j := range p.groups[i].clues[:p.groups[i].clueCount] {
				p.clues[j].filled = 0
			}
		}
		layer := 1.0
		states = 0
		for i := range route {
			growth := p.stateGrowth(f, &p.groups[route[i]])
			if i+1 < len(route) {
				if other := p.stateGrowth(f, &p.groups[route[i+1]]); other <= growth {
					growth, route[i], route[i+1] = other, route[i+1], route[i]
				}
			}
			g := &p.groups[route[i]]
			for _, j := range g.clues[:g.clueCount] {
				p.clues[j].filled += int8(g.size)
			}
			layer = float64(layer * growth)
			states += layer
		}
	}
	return states
}

// stateGrowth returns by what factor filling a group next would change the estimate of a layer.
func (p *planner) stateGrowth(f *Field, g *plannedGroup) float64 {
	before, after := 1, 1
	for _, j := range g.clues[:g.clueCount] {
		clue := &p.clues[j]
		cells, need, filled := int(clue.cellsLeft), int(f.Need[clue.at]), int(clue.filled)
		spread := max(0, min(need, cells-need))
		before *= 1 + min(spread, filled, cells-filled)
		after *= 1 + min(spread, filled+int(g.size), cells-filled-int(g.size))
	}
	return float64(after) / float64(before)
}

// tighten narrows what each link leaves to later groups, by the other clues that
// those cells touch. A sweep then drops many states at once that it would have
// carried along until those clues were filled.
func (p *planner) tighten(f *Field, groups []group) {
	for back := range groups {
		i := len(groups) - 1 - back
		g := &groups[i]
		for j, index := range p.groups[p.bestRoute[i]].clues[:g.linkCount] {
			l := &g.links[j]
			l.narrow(f, p.clues[index].later)
			for around := f.Undecided[l.clue]; around != 0; around &= around - 1 {
				if slices.Contains(g.cells[:g.size], f.Neighbour(l.clue, around)) {
					p.clues[index].later |= around & -around
				}
			}
		}
	}
}

// narrow bounds the mines in some neighbours of the link's clue by each clue that shares any of them.
func (l *link) narrow(f *Field, neighbours uint8) {
	var others uint64 // in the 5x5 window around the clue, as bits in rows of 8
	for around := neighbours; around != 0; around &= around - 1 {
		others |= Block(f.Clues[f.Neighbour(l.clue, around)]) << bits.TrailingZeros64(Block(around&-around))
	}
	cells := Block(neighbours) << (2*8 + 2) // in the 7x7 window
	least, most := int(l.least), int(l.most)
	for ; others != 0; others &= others - 1 {
		corner := bits.TrailingZeros64(others)
		other := l.clue + Spot((corner/8-2)*f.Stride+corner%8-2)
		need, all := int(f.Need[other]), f.UndecidedAround(other)
		if need > all { // a cell that is being opened, whose need is still to be set
			continue
		}
		shared := bits.OnesCount64(cells & (Block(f.Undecided[other]) << corner))
		least, most = max(least, need-(all-shared)), min(most, need+bits.OnesCount8(neighbours)-shared)
	}
	l.least, l.most = uint8(least), uint8(most)
}
