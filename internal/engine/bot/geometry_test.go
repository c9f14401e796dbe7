package bot

import (
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
)

// startScattered starts the bot on a random position, which may have safe cells.
func startScattered(t *testing.T, b *Bot, source *random.Source) (mines.Position, *count.Snapshot) {
	size := mines.Size{Rows: 1 + source.Below(12), Cols: 1 + source.Below(20)}
	tiles, total := enginetest.ScatteredTiles(source, size, 25, source.Below(70))
	p, _ := mines.NewPosition(size, total, tiles)
	return p, mustStart(t, b, p)
}

func mustStart(t *testing.T, b *Bot, p mines.Position) *count.Snapshot {
	if _, err := b.Counter.Analyze(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	return b.start(Normal.settings())
}

func TestGeometryMatchesCellByCell(t *testing.T) {
	source := random.New(13)
	var b Bot
	for range 400 {
		p, v := startScattered(t, &b, source)
		geo := b.geometry(0)
		var inner []int
		var pairs [][2]count.Spot
		var boxes []count.Spot
		regions, w := map[count.Spot]int32{}, count.Spot(v.Stride)
		for c := range p.Size().Cells() {
			at := v.Spot(c)
			if v.State[at] != count.Undecided {
				continue
			}
			if _, ok := regions[at]; !ok {
				flood(v, at, int32(len(inner)), regions)
				inner = append(inner, 0)
			}
			if geo.region(at) != regions[at] {
				t.Fatalf("in\n%v\n%v is in region %d, want %d", p, c, geo.region(at), regions[at])
			}
			if v.IsInterior(at) {
				inner[regions[at]]++
			}
			if isRemote(v, at) && isRemote(v, at+1) && isRemote(v, at+w) && isRemote(v, at+w+1) {
				continue
			}
			if v.Undecided[at]&maskRight != 0 && mayAllBeMines(v, mostAtEnds, at-w-1, at-1, at+w-1, at-w+2, at+2, at+w+2) {
				pairs = append(pairs, [2]count.Spot{at, at + 1})
			}
			if v.Undecided[at]&maskDown != 0 && mayAllBeMines(v, mostAtEnds, at-w-1, at-w, at-w+1, at+2*w-1, at+2*w, at+2*w+1) {
				pairs = append(pairs, [2]count.Spot{at, at + w})
			}
			if v.Undecided[at]&maskBox == maskBox && mayAllBeMines(v, mostAtCorners, at-w-1, at-w+2, at+2*w-1, at+2*w+2) {
				boxes = append(boxes, at)
			}
		}
		if !slices.Equal(geo.inner, inner) ||
			!slices.EqualFunc(geo.pairs, pairs, func(a pair, b [2]count.Spot) bool { return a.first == b[0] && a.second == b[1] }) ||
			!slices.EqualFunc(geo.boxes, boxes, func(a box, b count.Spot) bool { return a.first == b }) {
			t.Fatalf("in\n%v\ngot %v, %v and %v; want %v, %v and %v", p, geo.inner, geo.pairs, geo.boxes, inner, pairs, boxes)
		}
	}
}

func flood(v *count.Snapshot, at count.Spot, region int32, regions map[count.Spot]int32) {
	if _, ok := regions[at]; ok {
		return
	}
	regions[at] = region
	for c := range v.Size.Neighbours(v.Cell(at)) {
		switch next := v.Spot(c); v.State[next] {
		case count.Undecided:
			flood(v, next, region, regions)
		case count.Clue, count.Safe:
			for around := v.Undecided[next]; around != 0; around &= around - 1 {
				flood(v, v.Neighbour(next, around), region, regions)
			}
		}
	}
}

func isRemote(v *count.Snapshot, at count.Spot) bool {
	return v.State[at] == 0 ||
		slices.Contains([]uint8{0xff, 0xf8, 0xd6, 0x6b, 0x1f}, v.Inner[at]) && v.Need[at] == int8(mines.Covered) && v.Clues[at] == 0
}

func mayAllBeMines(v *count.Snapshot, mostInterior int, cells ...count.Spot) bool {
	for _, at := range cells {
		if v.IsInterior(at) {
			mostInterior--
		}
		if v.Risk(at) == 0 || mostInterior < 0 {
			return false
		}
	}
	return true
}

// What the tree kept from earlier rounds must change neither a value nor its cost.
func TestTreeChangesNothing(t *testing.T) {
	source := random.New(14)
	var b Bot
	for range 60 {
		p, v := startScattered(t, &b, source)
		if len(v.Frontier) == 0 || v.Cost() > 500 {
			continue
		}
		at := v.Frontier[0]
		want, wantSpent := b.open(t.Context(), 0, at, 100), b.spent
		mustStart(t, &b, p)
		for _, reach := range []float64{0, 30} {
			b.open(t.Context(), 0, at, reach)
			b.open(t.Context(), 0, v.Frontier[len(v.Frontier)-1], reach)
		}
		b.spent = 0
		if got := b.open(t.Context(), 0, at, 100); got != want || b.spent != wantSpent {
			t.Fatalf("in\n%v\ngot %v for %d, want %v for %d", p, got, b.spent, want, wantSpent)
		}
	}
}
