package count

import (
	"math"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

func TestDrawnBoardsMatchTheOdds(t *testing.T) {
	const draws = 1000
	source := random.New(8)
	var s Counter
	for range 20 {
		p := enginetest.StuckPosition(source)
		odds := mustAnalyze(t, &s, p)
		shares := map[mines.Cell]float64{}
		for range draws {
			board := s.RandomBoard(source)
			for c := range p.Size().Cells() {
				if board.IsMine(c) {
					shares[c] += 1.0 / draws
				}
			}
		}
		for c, share := range shares {
			if math.Abs(share-odds.Probability(c)) > 0.07 {
				t.Fatalf("%d mines in\n%v\n%v is a mine in %.3f of the draws, want %.3f", p.Mines(), p, c, share, odds.Probability(c))
			}
		}
	}
}
