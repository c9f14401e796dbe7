package neural

// width is how many units are worked out side by side.
const width = 32

// A Row holds a number for each of 32 units.
type Row = [width]float32

// combineGo sets sums to the sum of the first rows, each times its factor. Nearly
// all of a net's work is this, forwards and backwards.
func combineGo(sums *Row, rows []Row, factors []float32) {
	rows = rows[:len(factors)]
	for first := 0; first < width; first += 8 { // as many sums as stay in registers
		var a, b, c, d, e, f, g, h float32
		for i, x := range factors {
			w := (*[8]float32)(rows[i][first:])
			a, b, c, d = a+float32(x*w[0]), b+float32(x*w[1]), c+float32(x*w[2]), d+float32(x*w[3])
			e, f, g, h = e+float32(x*w[4]), f+float32(x*w[5]), g+float32(x*w[6]), h+float32(x*w[7])
		}
		copy(sums[first:], []float32{a, b, c, d, e, f, g, h})
	}
}
