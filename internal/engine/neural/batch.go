package neural

import (
	"math"
	"slices"
)

// A batch is the parts of some samples, as they went through a net.
type batch struct {
	parts []part

	// For one layer at a time:
	inputs              [][]float32 // by input, then by part
	slopes, firstSlopes []Row       // of the loss, by part
}

type part struct {
	features []float32
	units
	miss float32 // of its sample's output
}

func (b *batch) add(n Net, s Sample) {
	first, score := len(b.parts), float32(0)
	for features := range slices.Chunk(s.Parts, n.Features) {
		b.parts = append(b.parts, part{features: features})
		score += n.forward(features, &b.parts[len(b.parts)-1].units)
	}
	for i := first; i < len(b.parts); i++ {
		b.parts[i].miss = float32(min(exp(float64(score)), 2)) - s.Target
	}
}

// findGradient sets each weight of gradient to the slope of the loss at that weight of n.
func (b *batch) findGradient(n, gradient Net) {
	b.slopes = slices.Grow(b.slopes[:0], len(b.parts))[:len(b.parts)]
	b.firstSlopes = slices.Grow(b.firstSlopes[:0], len(b.parts))[:len(b.parts)]
	last, lastGradient := n.last(), gradient.last()
	*lastGradient = Row{}
	for i := range b.parts {
		p := &b.parts[i]
		for j, output := range &p.second {
			lastGradient[j] += float32(p.miss * output)
			b.slopes[i][j] = gate(p.miss*last[j], output)
		}
	}
	b.gather(len(n.second()), func(p *part) []float32 { return p.first[:] })
	b.sum(gradient.second(), b.slopes)

	b.gather(n.Features, func(p *part) []float32 { return p.features })
	for block := range n.blocks() {
		back := transpose(n.second()[block*width:])
		for i := range b.parts {
			slopes := &b.firstSlopes[i]
			combine(slopes, back[:], b.slopes[i][:])
			for j, output := range b.parts[i].first[block*width:][:width] {
				slopes[j] = gate(slopes[j], output)
			}
		}
		b.sum(gradient.first(block), b.firstSlopes)
	}
}

// gather sets inputs to the first few of each part.
func (b *batch) gather(count int, inputsOf func(*part) []float32) {
	for len(b.inputs) < count {
		b.inputs = append(b.inputs, nil)
	}
	for j := range count {
		b.inputs[j] = slices.Grow(b.inputs[j][:0], len(b.parts))[:len(b.parts)]
	}
	for i := range b.parts {
		for j, x := range inputsOf(&b.parts[i])[:count] {
			b.inputs[j][i] = x
		}
	}
}

// sum sets the gradient of a block, given the slopes at its units.
func (b *batch) sum(gradient, slopes []Row) {
	for j := range gradient {
		combine(&gradient[j], slopes, b.inputs[j])
	}
}

func transpose(rows []Row) (columns [width]Row) {
	for i := range width {
		for j := range width {
			columns[j][i] = rows[i][j]
		}
	}
	return columns
}

// gate passes a slope back through a rectified unit, without a branch.
func gate(slope, output float32) float32 {
	return math.Float32frombits(math.Float32bits(slope) & uint32(-int32(math.Float32bits(output))>>31))
}
