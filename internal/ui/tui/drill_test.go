package tui

import (
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/study/drill"
	"github.com/mines/mines/solve"
)

func TestDrills(t *testing.T) {
	opt := seeded(mines.Beginner)
	opt.Drills = &Drills{Trainer: drill.Trainer{Store: &drill.Memory{}}, Count: 2}
	d := drive(t, t.TempDir(), opt)
	screen := d.top().(*driller)
	d.want("A number counts the mines")
	odds, _ := solve.Analyze(t.Context(), screen.drill.Position)
	for _, c := range odds.Safe() {
		screen.view.cursor = c
		d.keys("space")
	}
	d.want("without a mistake")
	d.keys("space")
	d.want("(2/3)")
	d.keys("i")
	d.want("already has its mine")
	if score := opt.Drills.Score; score != (drill.Score{Right: 1, Settled: 2}) {
		t.Errorf("got %+v", score)
	}
}
