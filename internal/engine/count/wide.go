package count

import "math"

// A Wide is a number that neither overflows nor underflows: Fraction * 2^Exponent.
type Wide struct {
	Fraction float64
	Exponent int
}

func (a Wide) normal() Wide {
	fraction, exponent := math.Frexp(a.Fraction)
	return Wide{fraction, a.Exponent + exponent}
}

func (a Wide) times(b Wide) Wide {
	return Wide{a.Fraction * b.Fraction, a.Exponent + b.Exponent}.normal()
}

func (a Wide) timesFloat(factor float64) Wide { return a.times(Wide{factor, 0}) }

func (a Wide) inverse() Wide { return Wide{1 / a.Fraction, -a.Exponent} }

func (a Wide) plus(b Wide) Wide {
	if a.Fraction == 0 || b.Fraction != 0 && b.Exponent > a.Exponent {
		a, b = b, a
	}
	return Wide{a.Fraction + math.Ldexp(b.Fraction, b.Exponent-a.Exponent), a.Exponent}.normal()
}

func (a Wide) power(n int) Wide {
	result := Wide{1, 0}
	for ; n > 0; n, a = n/2, a.times(a) {
		if n%2 == 1 {
			result = result.times(a)
		}
	}
	return result
}

// over returns a/b.
func (a Wide) over(b Wide) float64 {
	return math.Ldexp(a.Fraction/b.Fraction, a.Exponent-b.Exponent)
}

// Float returns the nearest float64, which may be infinite.
func (a Wide) Float() float64 { return math.Ldexp(a.Fraction, a.Exponent) }
