package tui

import (
	"strings"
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
	expect := func(words string) {
		t.Helper()
		if !strings.Contains(d.shown, words) {
			t.Fatalf("no %q in\n%s", words, d.shown)
		}
	}
	expect("A number counts the mines")
	odds, _ := solve.Analyze(t.Context(), screen.drill.Position)
	for _, c := range odds.Safe() {
		screen.view.cursor = c
		d.keys("space")
	}
	expect("without a mistake")
	d.keys("space")
	expect("(2/3)")
	d.keys("i")
	expect("already has its mine")
	if score := opt.Drills.Score; score != (drill.Score{Right: 1, Settled: 2}) {
		t.Errorf("got %+v", score)
	}
}
