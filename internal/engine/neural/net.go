// Package neural holds the bot's small networks, and fits them to samples.
// Every result is the same on every platform: no multiply-add may be fused, and
// the exponential and the logarithm are the package's own.
package neural

import "math"

// mostBlocks bounds the first layer, in blocks of 32 units.
const mostBlocks = 4

// A Net scores a part of a thing by its features, through two layers of
// rectified units. It has no biases, so one feature should always be 1.
type Net struct {
	Features int
	// For each block of the first layer, a row for each feature; then a row for
	// each unit of the first layer; and last the weights of the second.
	Rows []Row
}

func (n Net) blocks() int { return (len(n.Rows) - 1) / (n.Features + width) }

// first returns the rows that feed a block of the first layer.
func (n Net) first(block int) []Row { return n.Rows[block*n.Features:][:n.Features] }

// second returns the rows that feed the second layer.
func (n Net) second() []Row { return n.Rows[n.blocks()*n.Features : len(n.Rows)-1] }

func (n Net) last() *Row { return &n.Rows[len(n.Rows)-1] }

// Eval returns e to the power of the summed scores of some parts, whose
// features lie end to end.
func (n Net) Eval(parts []float32) float64 {
	var u units
	var sum float32
	for ; len(parts) > 0; parts = parts[n.Features:] {
		sum += n.forward(parts[:n.Features], &u)
	}
	return exp(float64(sum))
}

// units are the outputs of both layers for one part.
type units struct {
	first  [mostBlocks * width]float32
	second Row
}

func (n Net) forward(features []float32, u *units) float32 {
	blocks := n.blocks()
	for b := range blocks {
		combine((*Row)(u.first[b*width:]), n.first(b), features)
	}
	first := u.first[:blocks*width]
	for i, x := range first {
		first[i] = rectify(x)
	}
	combine(&u.second, n.Rows[blocks*n.Features:], first)
	var even, odd float32
	last := n.last()
	for i := 0; i < width; i += 2 {
		u.second[i], u.second[i+1] = rectify(u.second[i]), rectify(u.second[i+1])
		even += float32(u.second[i] * last[i])
		odd += float32(u.second[i+1] * last[i+1])
	}
	return even + odd
}

// rectify is max(x, 0) without a branch, which no processor could predict.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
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
