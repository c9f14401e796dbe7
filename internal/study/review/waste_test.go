package review

import (
	"strings"
	"testing"
	"time"
)

func TestWasteIsShownAtItsMove(t *testing.T) {
	// Two flags serve a chord, one is taken off, and one could still serve.
	played := game(t, "*..../...../*...*", "r11 f00 f20 c11 f24 f24 f24 r14")
	played.Rules.NoCascade = true
	played.Clicks.Double, played.Moves[3].EmptyChords = 3, 2
	played.Moves[7].At += 9 * time.Second
	r := mustReview(t, played)
	if r.Flags != 4 || r.UnusedFlags != 1 || r.EmptyChords != 2 || len(r.Hesitations) != 1 {
		t.Errorf("got %+v", r.Waste)
	}
	for i, want := range map[int]string{3: "2 chords opened nothing", 4: "served no chord", 7: "a pause of 10.00 s"} {
		if !strings.Contains(r.Moves[i].Text, want) {
			t.Errorf("move %d: %s", i+1, r.Moves[i].Text)
		}
	}
}
