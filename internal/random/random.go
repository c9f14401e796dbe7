// Package random gives seeded numbers that are the same on every platform and
// in every release. It uses only PCG's raw output, whose sequence is fixed;
// math/rand's shuffles and bounded draws may change with Go.
package random

import (
	"math/bits"
	"math/rand/v2"
)

// A Source is a stream of random numbers.
type Source struct{ pcg rand.PCG }

// New returns the stream of the given seed.
func New(seed uint64) *Source {
	var s Source
	s.pcg.Seed(mix(seed), mix(mix(seed)))
	return &s
}

// Fresh returns an unpredictable seed, short enough to type and for JSON
// readers that hold numbers as floats.
func Fresh() uint64 { return rand.Uint64() >> 11 }

// Nth returns the seed of item n of a batch, counted from 0. Item 0 has the
// batch's own seed, and batches with different seeds do not overlap.
func Nth(seed uint64, n int) uint64 {
	if n == 0 {
		return seed
	}
	return mix(mix(seed) ^ mix(^uint64(n)))
}

// Uint64 returns 64 random bits.
func (s *Source) Uint64() uint64 { return s.pcg.Uint64() }

// Below returns a uniform number in 0..n-1, by Lemire's multiply-and-reject.
func (s *Source) Below(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(s.pcg.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// Draw is one step of a Fisher-Yates shuffle: it moves a uniform choice among
// items[i:] to items[i] and returns it.
func Draw[T any](s *Source, items []T, i int) T {
	j := i + s.Below(len(items)-i)
	items[i], items[j] = items[j], items[i]
	return items[i]
}

// mix is SplitMix64, which turns near seeds into unrelated ones.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
