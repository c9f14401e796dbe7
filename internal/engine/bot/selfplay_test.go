package bot

import (
	"math"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/engine/neural"
	"github.com/mines/mines/internal/random"
)

// Self-play with the trained nets must give samples that they predict well.
func TestSelfPlayAgreesWithTheNets(t *testing.T) {
	nets := trainedNets()
	values, priors := SelfPlay(t.Context(), nets, 40, random.New(11))
	meanError := func(net neural.Net, samples []neural.Sample) (mean float64) {
		for _, s := range samples {
			mean += math.Abs(net.Eval(s.Parts)-float64(s.Target)) / float64(len(samples))
		}
		return mean
	}
	value, prior := meanError(nets.Value, values), meanError(nets.Prior, priors)
	if len(values) == 0 || len(priors) == 0 || !(value < 0.08 && prior < 0.08) {
		t.Errorf("%d values are off by %.3f, and %d priors by %.3f", len(values), value, len(priors), prior)
	}
}

// The evaluator's mean must be the true chance of winning: here 1/2 for a 50/50.
func TestEvaluatorIsUnbiased(t *testing.T) {
	p := enginetest.MustParse(t, 1, "##", "11")
	left, _ := mines.NewBoard(p.Size(), []mines.Cell{{}})
	right, _ := mines.NewBoard(p.Size(), []mines.Cell{{Col: 1}})
	if got := new(evaluator).worth(t.Context(), p, mines.Cell{}, []mines.Board{left, right}); got != 0.5 {
		t.Errorf("got %v, want 0.5", got)
	}
}
