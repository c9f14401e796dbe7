package hint

import (
	"strings"
	"testing"

	"github.com/mines/mines"
)

func TestCaveatNamesAPastedFrame(t *testing.T) {
	for rows, want := range map[string]string{
		"#####/#####/#111#/#000#/#####": "the outer ring",
		"####/#111/#000":                "the first column",
		"#####/#111#/#101#/#111#/#####": "odds need", // an opening in the middle of a board
		"####/#0##/####":                "odds need", // a game in which a 0 opens nothing
	} {
		p, err := mines.ParsePosition(mines.UnknownMines, strings.Split(rows, "/")...)
		if err != nil {
			t.Fatal(err)
		}
		r, err := (&Analyst{OddsOnly: true}).Report(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		if got := r.Caveat(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", rows, got, want)
		}
	}
}
