package bot

import (
	"context"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
)

// A Rating compares a guess with the best play, by an exact search.
type Rating struct {
	// Sealed says that the search was of a region that no move outside it can
	// tell anything about. Otherwise it was of the whole game.
	Sealed bool
	// Wins and BestWins are the layouts that can be won after the guess, and
	// after the best move.
	Wins, BestWins int
	// Best is that move, if Wins is less and no safe cell can tell anything.
	Best mines.Cell
}

// Rate rates opening a cell that is neither proved safe nor a proved mine, in the
// position that the Counter analysed last, whose odds must be known. It fails if
// neither the cell's region nor the game is small enough to search.
func (b *Bot) Rate(ctx context.Context, c mines.Cell) (r Rating, ok bool) {
	v, e := b.start(Normal.settings()), &b.endgame
	if r.Sealed = e.ListRegion(v, v.Spot(c), b.endgameLayouts); !r.Sealed {
		if v.Layouts().Float() > b.endgameLayouts || !e.ListAll(v) || !e.AddSafe() {
			return r, false
		}
	}
	cell, all := slices.Index(e.Cells, v.Spot(c)), uint64(1)<<len(e.Cells)-1
	e.begin(ctx, 2*b.endgameBudget, len(e.Cells))
	kept, _ := survivors(e.Layouts, cell, e.memory.TakeDirty(len(e.Layouts)+1))
	r.Wins, r.BestWins = e.open(kept, cell, all&^(1<<cell), 0), e.worth(e.Layouts, all, 0)
	if r.Wins < r.BestWins && !slices.ContainsFunc(e.Cells, func(at count.Spot) bool { return v.State[at] == count.Safe }) {
		best, _ := e.guess(e.Layouts, all, 0)
		r.Best = v.Cell(e.Cells[best])
	}
	return r, e.budget >= 0
}
