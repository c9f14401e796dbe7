package neural

import (
	"math"

	"github.com/mines/mines/internal/random"
)

// A Sample is features and the output wanted for them.
type Sample struct {
	Features []float32
	Target   float32
}

// New returns a net with random units, ready to be fitted. Its output is e^bias,
// which should be a typical target: a poor start drives all units the same way.
func New(features, units int, bias float32, source *random.Source) Net {
	width := features + 2
	n := make(Net, (units+1)*width)
	for i := range units * width {
		if i%width != width-1 {
			n[i] = float32(source.Below(2001)-1000) / 3000
		}
	}
	n[len(n)-2], n[len(n)-1] = bias, 1
	return n
}

// Fit moves the net towards the mean target of like samples, by the given
// number of steps of Adam on the Poisson loss. The rate falls to 0 on the way.
func (n Net) Fit(samples []Sample, steps int, rate float64, source *random.Source) {
	const batch, warmUp = 128, 200
	gradient, mean, square := make(Net, len(n)), make([]float64, len(n)), make([]float64, len(n))
	outputs := make([]float32, len(n))
	for step := range steps {
		clear(gradient)
		for range batch {
			n.addGradient(gradient, samples[source.Below(len(samples))], outputs)
		}
		size := rate * min(float64(step)/warmUp, 1) * float64(steps-step) / float64(steps)
		for i, g := range gradient {
			mean[i] += float64(0.1 * (float64(g) - mean[i]))
			square[i] += float64(0.005 * (float64(g*g) - square[i]))
			n[i] -= float32(size * mean[i] / (math.Sqrt(square[i]) + 1e-6))
		}
	}
}

func (n Net) addGradient(gradient Net, s Sample, outputs []float32) {
	miss := float32(min(exp(float64(n.forward(s.Features, outputs))), 2)) - s.Target
	width := len(s.Features) + 2
	for i := range len(n) / width {
		if outputs[i] == 0 && (i+1)*width < len(n) {
			continue
		}
		row, slope := gradient[i*width:][:width], miss*n[(i+1)*width-1]
		for j, x := range s.Features {
			row[j] += float32(slope * x)
		}
		row[width-2] += float32(slope)
		row[width-1] += float32(miss * outputs[i])
	}
}
