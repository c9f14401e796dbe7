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

// randomFeatures returns numbers from -1 to 1.
func randomFeatures(source *random.Source, n int) []float32 {
	features := make([]float32, n)
	for i := range features {
		features[i] = float32(source.Below(2001)-1000) / 1000
	}
	return features
}

func TestCombineMatchesPortable(t *testing.T) {
	source := random.New(2)
	rows := New(100, 1, source).Rows
	for n := range 100 {
		factors := randomFeatures(source, n)
		got, want := Row{1}, Row{2}
		combine(&got, rows, factors)
		combineGo(&want, rows, factors)
		if got != want {
			t.Fatalf("%d rows: got %v, want %v", n, got, want)
		}
	}
}

func BenchmarkCombine(b *testing.B) {
	source := random.New(3)
	rows, factors := New(64, 1, source).Rows, randomFeatures(source, 64)
	for name, combine := range map[string]func(*Row, []Row, []float32){"portable": combineGo, "fastest": combine} {
		b.Run(name, func(b *testing.B) {
			var sums Row
			for b.Loop() {
				combine(&sums, rows, factors)
			}
		})
	}
}

// The targets are wins and losses. Each of one or two parts must be survived,
// with a chance that no linear term can follow.
func TestFitFindsTheMean(t *testing.T) {
	const features = 4
	source := random.New(1)
	samples, chances := make([]Sample, 20_000), make([]float64, 20_000)
	for i := range samples {
		s := &samples[i]
		chances[i] = 1
		for range 1 + i%2 {
			part := append(randomFeatures(source, features-1), 1)
			s.Parts = append(s.Parts, part...)
			chances[i] *= 0.3 + 0.3*math.Abs(float64(part[0]-part[2]))
		}
		if float64(source.Below(1000)) < 1000*chances[i] {
			s.Target = 1
		}
	}
	net := New(features, 2, source)
	net.Fit(samples, 600, 0.005, source)
	miss := 0.0
	for i, s := range samples {
		miss += math.Abs(net.Eval(s.Parts)-chances[i]) / float64(len(samples))
	}
	if miss > 0.03 {
		t.Errorf("the net is off by %.3f on average", miss)
	}
}
