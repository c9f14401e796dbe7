package count

import (
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/enginetest"
)

func TestIsFiftyFifty(t *testing.T) {
	for _, c := range []struct {
		name  string
		total int
		rows  []string
		want  bool
	}{
		{"pair", 1, []string{"##", "11"}, true},
		{"block", 3, []string{"##1", "##2", "12#"}, true},
		{"pair that a covered cell may tell apart", 2, []string{"####", "11##"}, false},
		{"pair that the total may tell apart", mines.UnknownMines, []string{"#1#1#"}, false},
		{"one of three", 1, []string{"##", "#1"}, false},
	} {
		odds, err := new(Counter).Analyze(t.Context(), enginetest.MustParse(t, c.total, c.rows...))
		if err != nil || odds.IsFiftyFifty(mines.Cell{}) != c.want {
			t.Errorf("%s: want %v (error %v)", c.name, c.want, err)
		}
	}
}
