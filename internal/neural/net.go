// Package neural holds the bot's small networks, and fits them to samples.
// Every result is the same on every platform: no multiply-add may be fused, and
// the exponential and the logarithm are the package's own.
package neural

import "math"

// A Net maps features to a positive number: the exponential of a linear term
// plus a layer of rectified units. It is a row for each unit and a last one for
// the linear term; a row is a weight for each feature, a bias, and the weight
// of the row's output. The number of features must be a multiple of 4.
type Net []float32

// Eval returns the net's output.
func (n Net) Eval(features []float32) float64 { return exp(float64(n.forward(features, nil))) }

// forward returns the logarithm of the output. If outputs is not nil, it
// receives that of each row.
func (n Net) forward(features, outputs []float32) (sum float32) {
	width := len(features) + 2
	for i := 0; len(n) > 0; i, n = i+1, n[width:] {
		output := dot(n, features) + n[width-2]
		if len(n) > width {
			output = rectify(output)
		}
		if outputs != nil {
			outputs[i] = output
		}
		sum += float32(output * n[width-1])
	}
	return sum
}

// rectify is max(x, 0) without a branch, which no processor could predict.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

func dot(weights, features []float32) float32 {
	var a, b, c, d float32
	weights = weights[:len(features)]
	for i := 0; i < len(features)-3; i += 4 {
		a += float32(weights[i] * features[i])
		b += float32(weights[i+1] * features[i+1])
		c += float32(weights[i+2] * features[i+2])
		d += float32(weights[i+3] * features[i+3])
	}
	return a + b + (c + d)
}

// exp is close to e^x for x of moderate size, and rises with x.
func exp(x float64) float64 {
	y := 1 + float64(min(max(x, -200), 20)/1024)
	for range 10 {
		y *= y
	}
	return y
}

// Log is within 0.0002 of the natural logarithm of x, which must be positive.
func Log(x float64) float64 {
	const oneOverRootTwo = 0x3fe6a09e667f3bcd
	exponent := int64(math.Float64bits(x)-oneOverRootTwo) >> 52
	fraction := math.Float64frombits(math.Float64bits(x) - uint64(exponent)<<52)
	z := (fraction - 1) / (fraction + 1)
	return float64(float64(exponent)*math.Ln2) + float64(z*(2+float64(z*z*(2.0/3))))
}
