package neural

import (
	"math"

	"github.com/mines/mines/internal/random"
)

// A Sample is what [Net.Eval] takes, and the output wanted for it.
type Sample struct {
	Parts  []float32
	Target float32
}

// New returns a net with random units and an output of 1, ready to be fitted.
// Its first layer has up to four blocks of 32 units.
func New(features, blocks int, source *random.Source) Net {
	n := Net{features, make([]Row, blocks*(features+width)+1)}
	fill := func(rows []Row) {
		reach := 2 / math.Sqrt(float64(len(rows)))
		for i := range rows {
			for j := range width {
				rows[i][j] = float32(reach * float64(source.Below(2001)-1000) / 1000)
			}
		}
	}
	for b := range blocks {
		fill(n.first(b))
	}
	fill(n.second())
	return n
}

// Fit moves the net towards the mean target of like samples, by the given
// number of steps of Adam on the Poisson loss. The rate falls to 0 on the way.
func (n Net) Fit(samples []Sample, steps int, rate float64, source *random.Source) {
	const batchSize, warmUp = 256, 200
	var b batch
	gradient := Net{n.Features, make([]Row, len(n.Rows))}
	mean, square := make([]Row, len(n.Rows)), make([]Row, len(n.Rows))
	for step := range steps {
		b.parts = b.parts[:0]
		for range batchSize {
			b.add(n, samples[source.Below(len(samples))])
		}
		b.findGradient(n, gradient)
		size := float32(rate * min(float64(step)/warmUp, 1) * float64(steps-step) / float64(steps))
		for i := range n.Rows {
			descend(&n.Rows[i], &gradient.Rows[i], &mean[i], &square[i], size)
		}
	}
}

// descend takes a step, and updates the running mean and square of the gradient.
func descend(weights, gradient, mean, square *Row, size float32) {
	const (
		decay = 0.02
		least = 1e-12 // keeps the means of an idle unit out of the slow subnormal numbers
	)
	for j, g := range gradient {
		mean[j] += float32(0.1 * (g + least - mean[j]))
		square[j] += float32(0.005 * (float32(g*g) + least - square[j]))
		weights[j] -= float32(size * (mean[j]/float32(math.Sqrt(float64(square[j]))) + float32(decay*weights[j])))
	}
}
