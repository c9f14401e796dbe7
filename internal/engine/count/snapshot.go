package count

import (
	"context"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/mines/mines/internal/engine/scratch"
)

// A Snapshot is a position with its odds, real or imagined. Other packages only
// read it. It is valid until its [Counter] analyses another position.
type Snapshot struct {
	Field                  // with every certain cell settled
	layoutCount            // whose components may still hold cells that the field has since settled
	risks       []float64  // by spot: see Risk
	InnerRisk   float64    // of a cell of the interior
	Inner       []uint8    // by spot: mask of the neighbours in the interior
	Frontier    []Spot     // the undecided cells next to clues
	places      []place    // by spot, for those cells
	Safe        []Spot     // the covered cells that are proved safe
	end         memoryMark // of its memory in the counter

	// While the snapshot is an outcome of opening a cell:
	opened       Field
	plan         layoutCount // not yet swept
	kept         int         // how many components, which come first, are those of the earlier snapshot
	planEnd      memoryMark
	replaced     []Spot // the cells of the components that are new
	LeftInterior []Spot // the cells that have left the interior
}

// inInterior stands among the risks for InnerRisk.
const inInterior = -1

// Risk returns the chance of a mine. It is 1 on the border, which tells as
// little as a mine does.
func (v *Snapshot) Risk(at Spot) float64 {
	risk, inner := math.Float64bits(v.risks[at]), math.Float64bits(v.InnerRisk)
	if int64(risk) < 0 { // inInterior; a choice between integers needs no branch
		risk = inner
	}
	return math.Float64frombits(risk)
}

// InnerNeighbours returns how many neighbours of a cell are in the interior.
func (v *Snapshot) InnerNeighbours(at Spot) int {
	return bits.OnesCount8(v.Inner[at] & v.Undecided[at])
}

// InteriorCells returns how many undecided cells touch no clue.
func (v *Snapshot) InteriorCells() int { return v.interior }

// Layouts returns how many layouts fit.
func (v *Snapshot) Layouts() Wide { return v.layouts }

// Shown returns, for an outcome of opening a cell, how many mines that cell
// counts among the neighbours that were undecided.
func (v *Snapshot) Shown(at Spot) int8 { return v.opened.Need[at] }

// MineVariances yields an undecided cell of each component that has one, with
// the variance of that component's number of mines. The snapshot must be the
// last that its counter made.
func (v *Snapshot) MineVariances() iter.Seq2[Spot, float64] {
	return func(yield func(Spot, float64) bool) {
		for i := range v.components {
			if at, variance := v.mineVariance(i); at != 0 && !yield(at, variance) {
				return
			}
		}
	}
}

func (v *Snapshot) mineVariance(index int) (undecided Spot, variance float64) {
	c := &v.components[index]
	first := slices.IndexFunc(c.groups, func(g group) bool { return v.State[g.cells[0]] == Undecided })
	if first < 0 {
		return 0, 0
	}
	var total, sum, squares float64
	for k, ways := range c.ways().terms {
		weight := float64(ways * v.rests[index][k])
		total, sum, squares = total+weight, sum+float64(weight*float64(k)), squares+float64(weight*float64(k*k))
	}
	mean := sum / total
	return c.groups[first].cells[0], max(0, squares/total-float64(mean*mean))
}

// Cost is the work of weighing and describing v, in edges.
func (v *Snapshot) Cost() int {
	const rescalePasses = 10
	cost := len(v.State) / 8
	for i := range v.components {
		cost += len(v.components[i].edges) + len(v.components[i].counts)/countsPerEdge
	}
	if v.rescaled {
		return cost * rescalePasses
	}
	return cost
}

// AnalyzeField is [Counter.Analyze] for a game that is played on a field, which
// some layout must fit. Its result is read with [Counter.Snapshot].
func (a *Counter) AnalyzeField(ctx context.Context, f *Field) {
	a.field.CopyFrom(f)
	a.countField(ctx)
}

// Snapshot makes v the position that was analysed last, whose odds must be known.
func (a *Counter) Snapshot(v *Snapshot) {
	v.CopyFrom(&a.field)
	v.end = a.mark()
	v.layoutCount, v.Safe, v.LeftInterior = a.count, v.Safe[:0], v.LeftInterior[:0]
	v.risks, v.Inner = scratch.Zeroed(v.risks, len(v.State)), append(v.Inner[:0], v.Undecided...)
	byState := [16]float64{0: 1, Mine: 1, Undecided: inInterior}
	for at, state := range v.State {
		if v.risks[at] = byState[state&15]; state == Safe {
			v.Safe = append(v.Safe, Spot(at))
		}
	}
	for _, at := range a.frontier {
		v.unmask(v.Inner, at)
	}
	v.readTallies()
}

// readTallies takes in the tallies of the layoutCount.
func (v *Snapshot) readTallies() {
	v.Frontier = v.Frontier[:0]
	if len(v.places) < len(v.State) {
		v.places = make([]place, len(v.State))
	}
	for i := range v.components {
		for j := range v.components[i].groups {
			g := &v.components[i].groups[j]
			risk := g.risk()
			for _, at := range g.cells[:g.size] {
				if v.State[at] != Undecided {
					continue
				}
				if v.risks[at] = risk; risk == 0 || risk == 1 {
					v.decide(at)
				} else {
					v.Frontier, v.places[at] = append(v.Frontier, at), place{int32(i), int32(j)}
				}
			}
		}
	}
	if v.InnerRisk = v.inside.risk(); v.InnerRisk == 0 || v.InnerRisk == 1 {
		for at, risk := range v.risks {
			if risk == inInterior {
				v.risks[at] = v.InnerRisk
				v.decide(Spot(at))
			}
		}
		v.mines -= int(v.InnerRisk) * v.interior
		v.interior = 0
	}
}

func (v *Snapshot) decide(at Spot) {
	v.settle(at, v.risks[at] == 1)
	if v.risks[at] == 0 {
		v.Safe = append(v.Safe, at)
	}
}
