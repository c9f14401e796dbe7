package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/mines/mines"
)

// lose makes a needless guess at move 2 and a blunder at move 4.
func lose(t *testing.T) *driver {
	t.Helper()
	d := onBoard(t, "*.*..*./.....*./.....**")
	for _, move := range []struct {
		row, col int
		key      string
	}{{2, 0, "space"}, {1, 6, "space"}, {0, 2, "f"}, {0, 0, "space"}} {
		d.at(move.row, move.col, move.key)
		d.clock = d.clock.Add(20 * time.Millisecond)
	}
	d.want("Game over")
	return d
}

func TestReviewSteps(t *testing.T) {
	d := lose(t)
	d.keys("v")
	d.want("move 4 of 4", "Reveal (0,0). A blunder", "It hit a mine", "Why, 1 of 3")
	if !strings.Contains(d.board(), "S") || strings.Contains(d.board(), "*") {
		t.Errorf("%s must show the safe move, and no mine", d.board())
	}
	d.keys("i i I")
	d.want("Why, 2 of 3", "is a mine")
	d.keys("i i")
	d.want("!Why")
	d.keys("tab")
	d.want("move 2 of 4", "needless guess")
	d.keys("o")
	d.want("At (1,6):")
	d.keys("home")
	d.wantBoard("#######/#######/#######")
	d.keys("left end right")
	d.want("the end", "Avoidable", "!play on")
	d.keys("s")
	d.want("ZiNi")
	d.keys("esc esc")
	d.want("Game over")
}

func TestReviewReplays(t *testing.T) {
	d := lose(t)
	d.keys("v space")
	d.want("move 1 of 4", "space stop")
	began := time.Now()
	d.until("the replay to end", func() bool { return strings.Contains(d.shown, "the end") })
	if took := time.Since(began); took < 60*time.Millisecond {
		t.Errorf("a game of 60 ms was replayed in %v", took)
	}
	d.click("!")
	d.want("move 2 of 4")
}

func TestPlayOnFromAPastGame(t *testing.T) {
	d := lose(t)
	d.keys("2 space a")
	d.want("lost", "3x7 with 6 mines")
	d.keys("enter left enter")
	d.want("(practice)", "6 mines")
	d.at(0, 1, "space s")
	d.want("1 played", "!Intermediate") // which is kept, not given up
}

func TestAskWhy(t *testing.T) {
	d := onBoard(t, "*..*/....")
	answered := func(words string) { d.until(words, func() bool { return strings.Contains(d.shown, words) }) }
	d.at(1, 0, "space")
	d.at(0, 0, "w")
	answered("(0,0) cannot be proved")
	d.want("assisted", "Why, 1 of 2")
	d.keys("w w")
	d.want("(the best)", "Progress is")
	d.at(1, 1, "space")
	d.want("!(the best)")
	d.at(0, 0, "space")
	d.at(0, 2, "w")
	answered("(0,2) is safe. The 1 at")
	d.want("Game over")
	d.keys("v L L w")
	answered("(0,2) is safe. The 1 at")
	d.want("move 3 of 3")
	d.keys("left")
	d.want("forced guess", "!is safe")
}

func TestRecordingOpensInTheReviewer(t *testing.T) {
	played, _ := lose(t).play.game.Replay()
	opt := seeded(mines.Beginner)
	opt.Review = &played
	d := drive(t, t.TempDir(), opt)
	d.want("move 4 of 4", "A blunder")
	d.keys("enter")
	d.want("(practice)", "3x7")
}
