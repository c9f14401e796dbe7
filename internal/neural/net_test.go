package neural

import (
	"math"
	"testing"

	"github.com/mines/mines/internal/random"
)

func TestLog(t *testing.T) {
	for x := 1e-300; x < 1e300; x *= 1.37 {
		if got, want := Log(x), math.Log(x); math.Abs(got-want) > 0.0002 {
			t.Fatalf("Log(%v) = %v, want %v", x, got, want)
		}
	}
}

// The targets are wins and losses, whose chance no linear term can follow.
func TestFitFindsTheMean(t *testing.T) {
	source := random.New(1)
	chance := func(x []float32) float64 { return 0.2 + 0.3*math.Abs(float64(x[0]-x[3])) }
	samples := make([]Sample, 20_000)
	for i := range samples {
		s := &samples[i]
		for range 4 {
			s.Features = append(s.Features, float32(source.Below(201)-100)/100)
		}
		if float64(source.Below(1000)) < 1000*chance(s.Features) {
			s.Target = 1
		}
	}
	net := New(4, 8, -0.9, source)
	net.Fit(samples, 2000, 0.01, source)
	miss := 0.0
	for _, s := range samples {
		miss += math.Abs(net.Eval(s.Features)-chance(s.Features)) / float64(len(samples))
	}
	if miss > 0.04 {
		t.Errorf("the net is off by %.3f on average", miss)
	}
}
