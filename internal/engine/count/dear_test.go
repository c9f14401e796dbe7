package count

import (
	"math"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

// Dear components must have the layouts that they have with the first route, no
// tightening and no sharing; and their odds must add up to each clue.
func TestDearComponentsMatchPlainCount(t *testing.T) {
	source := random.New(12)
	var s Counter
	shared := 0
	for range 60 {
		size := mines.Size{Rows: 10 + source.Below(5), Cols: 10 + source.Below(8)}
		tiles, total := enginetest.ScatteredTiles(source, size, 20+source.Below(30), 35)
		p, _ := mines.NewPosition(size, total, tiles)
		odds := mustAnalyze(t, &s, p)
		for _, clue := range enginetest.OpenCells(p) {
			sum := 0.0
			for c := range size.Neighbours(clue) {
				sum += odds.Probability(c)
			}
			if math.Abs(sum-float64(p.Tile(clue))) > 1e-9 {
				t.Fatalf("%d mines in\n%v\nthe odds around %v add up to %v", total, p, clue, sum)
			}
		}
		for _, c := range s.count.components {
			plain := plainCount(t, &s.field, c)
			for k := min(plain.fewest, c.ways().fewest); k <= max(plain.most(), c.ways().most()); k++ {
				if got, want := c.ways().at(k), plain.at(k); math.Abs(got-want) > 1e-12*want {
					t.Fatalf("in\n%v\na component has %v layouts with %d mines, want %v", p, got, k, want)
				}
			}
			if c.sharing {
				shared++
			}
		}
	}
	if shared == 0 {
		t.Error("no component was large enough")
	}
}

func plainCount(t *testing.T, f *Field, c component) series {
	p := planner{clueAt: make([]int32, len(f.State))}
	for _, g := range c.groups {
		for _, at := range g.cells[:g.size] {
			p.add(f, at)
		}
	}
	p.chooseRoute(0)
	plain := component{groups: make([]group, len(p.bestRoute))}
	if !p.link(plain.groups) || new(sweeper).sweep(t.Context(), &plain, f.Need, mostEdges) != swept {
		t.Fatal("the plain sweep failed")
	}
	size := int32(0)
	for i := range plain.nodes {
		plain.nodes[i].offset = size
		size += plain.nodes[i].span
	}
	plain.counts, plain.sharing = make([]float64, size), false
	plain.count(false)
	return plain.ways()
}
