package solve

import "math"

// A wide is a number that neither overflows nor underflows: fraction * 2^exponent.
type wide struct {
	fraction float64
	exponent int
}

func (a wide) normal() wide {
	fraction, exponent := math.Frexp(a.fraction)
	return wide{fraction, a.exponent + exponent}
}

func (a wide) times(b wide) wide {
	return wide{a.fraction * b.fraction, a.exponent + b.exponent}.normal()
}

func (a wide) scaled(factor float64) wide { return a.times(wide{factor, 0}) }

func (a wide) inverse() wide { return wide{1 / a.fraction, -a.exponent} }

func (a wide) plus(b wide) wide {
	if a.fraction == 0 || b.fraction != 0 && b.exponent > a.exponent {
		a, b = b, a
	}
	return wide{a.fraction + math.Ldexp(b.fraction, b.exponent-a.exponent), a.exponent}.normal()
}

func (a wide) power(n int) wide {
	result := wide{1, 0}
	for ; n > 0; n, a = n/2, a.times(a) {
		if n%2 == 1 {
			result = result.times(a)
		}
	}
	return result
}

// over returns a/b.
func (a wide) over(b wide) float64 {
	return math.Ldexp(a.fraction/b.fraction, a.exponent-b.exponent)
}

func (a wide) float() float64 { return math.Ldexp(a.fraction, a.exponent) }
