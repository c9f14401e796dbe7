package cli

import (
	"io"
	"strings"
	"testing"
)

func TestColourLeavesHeadingsAlone(t *testing.T) {
	var screen strings.Builder
	painter := &digitColourer{out: &screen}
	for _, piece := range []string{"Board #1", "2:\n1 *\n"} {
		if n, err := io.WriteString(painter, piece); n != len(piece) || err != nil {
			t.Fatalf("wrote %d bytes of %q: %v", n, piece, err)
		}
	}
	if want := "Board #12:\n\x1b[94m1\x1b[0m \x1b[1m*\x1b[0m\n"; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}
