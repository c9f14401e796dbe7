package prove_test

import (
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/solve"
)

// The only safe cell here has no short proof, and needs the mine total.
func TestProveEasiestWithoutAShortProof(t *testing.T) {
	p, err := mines.ParsePosition(9, "F#1#1#1", "2####2#", "#2####F", "####32#", "#1#F###", "##1##2#")
	if err != nil {
		t.Fatal(err)
	}
	odds, err := solve.Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	proof, err := solve.ProveEasiest(t.Context(), p, odds)
	if want := (mines.Cell{Row: 3, Col: 6}); err != nil || proof.Cell != want || proof.Depth != solve.MineTotal {
		t.Errorf("got %+v, %v", proof, err)
	}
}
