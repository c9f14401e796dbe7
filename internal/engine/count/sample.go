package count

import (
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/scratch"
	"github.com/mines/mines/internal/random"
)

// RandomBoard returns one of the layouts of the last analysis, each equally likely.
// Its odds must be known, and it may have at most 1,000 undecided cells.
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
	// The ways of the components from each on, with the interior.
	later := make([]series, len(c.components)+1)
	later[len(c.components)] = series{0, a.weigher.binomials.row(c.interior)}
	for i, part := range slices.Backward(c.components) {
		later[i] = part.ways().times(later[i+1], new(scratch.Arena[float64]))
	}
	for i := range c.components {
		ways := c.components[i].ways()
		weights := slices.Clone(ways.terms)
		for k := range weights {
			weights[k] *= later[i+1].at(f.Total - len(mined) - ways.fewest - k)
		}
		for _, at := range c.components[i].draw(source, ways.fewest+drawIndex(source, weights)) {
			mined = append(mined, f.Cell(at))
		}
	}
	for i := range f.Total - len(mined) {
		mined = append(mined, random.Draw(source, interior, i))
	}
	board, _ := mines.NewBoard(f.Size, mined)
	return board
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
		if sum += weight; float64(source.Uint64()>>11)*0x1p-53*sum < weight {
			index = i
		}
	}
	return index
}
