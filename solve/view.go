package solve

import "math/bits"

// A view is a position with its odds, real or imagined. The components of its
// census may still hold cells that its field has since settled.
type view struct {
	field // with every certain cell settled
	census
	risks     []float64 // by spot: see risk
	innerRisk float64   // of a cell of the interior
	inner     []uint8   // by spot: mask of the neighbours in the interior
	frontier  []spot    // the undecided cells next to clues
	places    []place   // by spot, for those cells
	safe      []spot    // the covered cells that are proved safe

	// While the view is an outcome of opening a cell:
	opened   field
	replaced []spot // the cells of the components that are new
	taken    []spot // the cells that have left the interior
}

// inInterior stands among the risks for innerRisk.
const inInterior = -1

// risk returns the chance of a mine. It is 1 on the border, which tells as
// little as a mine does.
func (v *view) risk(at spot) float64 {
	if risk := v.risks[at]; risk != inInterior {
		return risk
	}
	return v.innerRisk
}

// innerNeighbours returns how many neighbours of a cell are in the interior.
func (v *view) innerNeighbours(at spot) int { return bits.OnesCount8(v.inner[at] & v.undecided[at]) }

// look makes v the position of a finished analysis.
func (v *view) look(a *analysis) {
	v.copyFrom(&a.field)
	v.census, v.safe, v.taken = a.census, v.safe[:0], v.taken[:0]
	v.risks, v.inner = zeroed(v.risks, len(v.state)), append(v.inner[:0], v.undecided...)
	byState := [16]float64{0: 1, spotMine: 1, spotUndecided: inInterior}
	for at, state := range v.state {
		if v.risks[at] = byState[state&15]; state == spotSafe {
			v.safe = append(v.safe, spot(at))
		}
	}
	for _, at := range a.frontier {
		v.unmask(v.inner, at)
	}
	v.absorb()
}

// absorb takes in the tallies of the census.
func (v *view) absorb() {
	v.frontier = v.frontier[:0]
	if len(v.places) < len(v.state) {
		v.places = make([]place, len(v.state))
	}
	for i := range v.components {
		for j := range v.components[i].groups {
			g := &v.components[i].groups[j]
			risk := g.risk()
			for _, at := range g.cells[:g.size] {
				if v.state[at] != spotUndecided {
					continue
				}
				if v.risks[at] = risk; risk == 0 || risk == 1 {
					v.decide(at)
				} else {
					v.frontier, v.places[at] = append(v.frontier, at), place{int32(i), int32(j)}
				}
			}
		}
	}
	if v.innerRisk = v.tally.risk(); v.innerRisk == 0 || v.innerRisk == 1 {
		for at, risk := range v.risks {
			if risk == inInterior {
				v.risks[at] = v.innerRisk
				v.decide(spot(at))
			}
		}
		v.mines -= int(v.innerRisk) * v.interior
		v.interior = 0
	}
}

func (v *view) decide(at spot) {
	v.settle(at, v.risks[at] == 1)
	if v.risks[at] == 0 {
		v.safe = append(v.safe, at)
	}
}
