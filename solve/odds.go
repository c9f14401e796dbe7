package solve

import (
	"math"

	"github.com/mines/mines"
)

// Odds are what a position says about its covered cells.
type Odds struct {
	size    mines.Size
	risks   []float64 // at Size.Index
	verdict verdict

	// For IsFiftyFifty:
	field   field
	settled bool // field has every certain cell
	loner   spot
}

// openRisk marks an open cell among the risks.
const openRisk = -1

// Known reports whether every probability is known. It takes the mine total,
// and a position within the work limit.
func (o *Odds) Known() bool { return o.verdict == weighed }

// Partial reports whether the position is past the work limit. The cells given
// as safe or mined are then still proved, but there may be more, and the
// position may be an impossible one.
func (o *Odds) Partial() bool { return o.verdict == unfinished }

// Probability returns the chance that c, which must be on the board, holds a
// mine. It is exactly 0 or 1 only for an open or a proved cell. For any other
// it is NaN unless the odds are [Odds.Known].
func (o *Odds) Probability(c mines.Cell) float64 { return max(o.risks[o.size.Index(c)], 0) }

// IsSafe reports whether c is covered and proved to hold no mine.
func (o *Odds) IsSafe(c mines.Cell) bool { return o.risks[o.size.Index(c)] == 0 }

// IsMine reports whether c is proved to hold a mine.
func (o *Odds) IsMine(c mines.Cell) bool { return o.risks[o.size.Index(c)] == 1 }

// Safe returns the covered cells that are proved safe, in row order.
func (o *Odds) Safe() []mines.Cell { return o.cellsWith(0) }

// Mined returns the cells that are proved to be mines, in row order.
func (o *Odds) Mined() []mines.Cell { return o.cellsWith(1) }

func (o *Odds) cellsWith(risk float64) []mines.Cell {
	var cells []mines.Cell
	for i, r := range o.risks {
		if r == risk {
			if cells == nil {
				cells = make([]mines.Cell, 0, 16)
			}
			cells = append(cells, o.size.Cell(i))
		}
	}
	return cells
}

func (o *Odds) fill(a *analysis, v verdict) {
	f, c := &a.field, &a.census
	o.size, o.verdict = f.size, v
	o.field.copyFrom(f)
	o.settled, o.loner = false, 0
	if v == weighed {
		o.loner = a.loner()
	}
	if len(o.risks) != f.size.Area() {
		o.risks = zeroed(o.risks, f.size.Area())
	}
	byState := [16]float64{spotUndecided: math.NaN(), spotClue: openRisk, spotSafe: 0, spotMine: 1}
	if c.interior > 0 && (v == weighed || c.imprecise) {
		byState[spotUndecided] = o.risk(c.tally)
	}
	for row := range f.size.Rows {
		risks := o.risks[row*f.size.Cols:][:f.size.Cols]
		for col, state := range f.state[f.spot(mines.Cell{Row: row}):][:len(risks)] {
			risks[col] = byState[state&15]
		}
	}
	for i := range c.components {
		for j := range c.components[i].groups {
			g := &c.components[i].groups[j]
			risk := o.risk(g.tally)
			for _, at := range g.cells[:g.size] {
				o.risks[f.size.Index(f.cell(at))] = risk
			}
		}
	}
}

func (o *Odds) risk(t tally) float64 {
	if !o.Known() && t.mined > 0 && t.safe > 0 {
		return math.NaN()
	}
	return t.risk()
}
