package solve

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// A referee estimates what guesses are worth, by playing on from them.
type referee struct {
	analysis
	bot bot
}

// worth returns the share of the boards that the fast bot wins after a guess.
func (r *referee) worth(ctx context.Context, p mines.Position, guess mines.Cell, boards []mines.Board) (mean float64) {
	for _, board := range boards {
		r.field.load(p.Size(), p.AppendTiles(nil), p.Mines())
		mean += r.score(ctx, board, r.field.spot(guess)) / float64(len(boards))
	}
	return mean
}

// score plays a game out. It has the mean of 1 for a win and 0 for a loss, with
// far less noise: each guess is refunded its bad luck, and charged its good.
func (r *referee) score(ctx context.Context, board mines.Board, guess spot) (score float64) {
	for b := &r.bot; ; guess = 0 {
		v := r.openSafeCells(ctx, board)
		if v.undecidedCount == 0 {
			return score + 1
		}
		if guess == 0 {
			choice := b.guess(ctx, &r.analysis, Fast.settings())
			if choice.Reason == Endgame {
				return score + choice.WinChance
			}
			guess = v.spot(choice.Cell)
		}
		lost, next := board.IsMine(v.cell(guess)), &b.plies[1].view
		b.plies[0].survey.fill(v)
		for chance := range r.outcomes(ctx, v, next, guess) {
			if !lost && next.opened.need[guess] == minesAround(&v.field, board, guess) {
				chance--
			}
			score += chance * b.estimate(1)
		}
		if lost {
			return score
		}
		reveal(&r.field, board, guess)
	}
}

// openSafeCells plays on up to the next guess.
func (r *referee) openSafeCells(ctx context.Context, board mines.Board) *view {
	f := &r.field
	for {
		if f.propagate(); !slices.Contains(f.state, spotSafe) {
			r.analyzeField(ctx)
			v := r.bot.start(&r.analysis, Fast.settings())
			if len(v.safe) == 0 {
				return v
			}
			f.copyFrom(&v.field)
		}
		for at := range f.state {
			if f.state[at] == spotSafe {
				reveal(f, board, spot(at))
			}
		}
	}
}

// drawBoard returns one of the layouts of a plain analysis, each equally likely.
func (a *analysis) drawBoard(source *random.Source) mines.Board {
	c, f := &a.census, &a.field
	var mined, interior []mines.Cell
	for cell := range f.size.Cells() {
		if at := f.spot(cell); f.state[at] == spotMine {
			mined = append(mined, cell)
		} else if f.isInterior(at) {
			interior = append(interior, cell)
		}
	}
	// The ways of the components from each on, with the interior.
	later := make([]series, len(c.components)+1)
	later[len(c.components)] = series{0, a.weigher.binomials.row(c.interior)}
	for i, part := range slices.Backward(c.components) {
		later[i] = part.ways().times(later[i+1], new(arena[float64]))
	}
	for i := range c.components {
		ways := c.components[i].ways()
		weights := slices.Clone(ways.terms)
		for k := range weights {
			weights[k] *= later[i+1].at(f.total - len(mined) - ways.fewest - k)
		}
		for _, at := range c.components[i].draw(source, ways.fewest+drawIndex(source, weights)) {
			mined = append(mined, f.cell(at))
		}
	}
	for i := range f.total - len(mined) {
		mined = append(mined, random.Draw(source, interior, i))
	}
	board, _ := mines.NewBoard(f.size, mined)
	return board
}

// draw returns one of the component's layouts that have the given number of mines.
func (c *component) draw(source *random.Source, count int) (mined []spot) {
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

func TestDrawnBoardsMatchTheOdds(t *testing.T) {
	const draws = 1000
	source := random.New(8)
	var s Solver
	for range 20 {
		p, odds := stuckPosition(t, &s, source)
		shares := map[mines.Cell]float64{}
		for range draws {
			board := s.drawBoard(source)
			for c := range p.Size().Cells() {
				shares[c] += indicator(board.IsMine(c)) / draws
			}
		}
		for c, share := range shares {
			if math.Abs(share-odds.Probability(c)) > 0.07 {
				t.Fatalf("%d mines in\n%v\n%v is a mine in %.3f of the draws, want %.3f", p.Mines(), p, c, share, odds.Probability(c))
			}
		}
	}
}
