package count

import (
	"context"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// RandomBoard returns one of the layouts of the last analysis, each equally likely.
// Its odds must be known.
func (a *Counter) RandomBoard(source *random.Source) mines.Board {
	c, f := &a.count, &a.field
	var mined, interior []mines.Cell
	for cell := range f.Size.Cells() {
		if at := f.Spot(cell); f.State[at] == Mine {
			mined = append(mined, cell)
		} else if f.IsInterior(at) {
			interior = append(interior, cell)
		}
	}
	if n := len(c.components); n > 0 {
		count := drawShare(source, a.weigher.product(c, 0, n), c.interiorWays, c.mines)
		for _, at := range a.drawComponents(source, 0, n, count) {
			mined = append(mined, f.Cell(at))
		}
	}
	for i := range f.Total - len(mined) {
		mined = append(mined, random.Draw(source, interior, i))
	}
	board, _ := mines.NewBoard(f.Size, mined)
	return board
}

// RandomBoardWhere returns one of the layouts of p in which some of the covered
// cells hold a mine or, without anyMine, none does. Each is equally likely. It
// fails if there is none, or if they cannot be counted.
func (a *Counter) RandomBoardWhere(ctx context.Context, source *random.Source, p mines.Position, cells []mines.Cell, anyMine bool) (b mines.Board, ok bool) {
	safe := len(cells)
	if anyMine {
		// The layouts fall into classes by the first of the cells that holds a mine.
		var all Wide
		for i := range cells {
			switch a.suppose(ctx, p, cells, i) {
			case complete:
				if all = all.plus(a.count.layouts); drawFraction(source) < a.count.layouts.over(all) {
					safe = i
				}
			case unfinished:
				return b, false
			}
		}
	}
	if anyMine == (safe == len(cells)) || a.suppose(ctx, p, cells, safe) != complete {
		return b, false
	}
	return a.RandomBoard(source), true
}

// suppose counts the layouts of p in which the first cells are safe, and the next one, if any, is a mine.
func (a *Counter) suppose(ctx context.Context, p mines.Position, cells []mines.Cell, safe int) status {
	a.field.Load(p)
	for i, c := range cells[:min(safe+1, len(cells))] {
		a.field.settle(a.field.Spot(c), i == safe)
	}
	return a.countField(ctx)
}

// drawComponents returns a layout of the components from lo up to hi that has the given number of mines.
func (a *Counter) drawComponents(source *random.Source, lo, hi, count int) []Spot {
	if hi-lo == 1 {
		return a.count.components[lo].draw(source, count)
	}
	mid := (lo + hi) / 2
	share := drawShare(source, a.weigher.product(&a.count, lo, mid), a.weigher.product(&a.count, mid, hi), count)
	return append(a.drawComponents(source, lo, mid, share), a.drawComponents(source, mid, hi, count-share)...)
}

// drawShare returns how many of the mines of two independent parts lie in the first.
func drawShare(source *random.Source, first, second series, count int) int {
	weights := slices.Clone(first.terms)
	for k := range weights {
		weights[k] *= second.at(count - first.fewest - k)
	}
	return first.fewest + drawIndex(source, weights)
}

// draw returns one of the component's layouts that have the given number of mines.
func (c *component) draw(source *random.Source, count int) (mined []Spot) {
	for from := int32(0); int(from) < len(c.nodes)-1; {
		edges := c.edges[c.nodes[from].firstEdge:]
		var weights []float64
		for i := 0; i < len(edges) && edges[i].from == from; i++ {
			weights = append(weights, edges[i].weight*c.waysFrom(edges[i].to).at(count-len(mined)-int(edges[i].mines)))
		}
		e := edges[drawIndex(source, weights)]
		g := c.groups[e.group]
		for i := range int(e.mines) {
			mined = append(mined, random.Draw(source, g.cells[:g.size], i))
		}
		from = e.to
	}
	return mined
}

// drawIndex draws in proportion to the weights.
func drawIndex(source *random.Source, weights []float64) (index int) {
	sum := 0.0
	for i, weight := range weights {
		if sum += weight; drawFraction(source)*sum < weight {
			index = i
		}
	}
	return index
}

// drawFraction returns a uniform number from 0 up to 1.
func drawFraction(source *random.Source) float64 { return float64(source.Uint64()>>11) * 0x1p-53 }
