package pattern

import (
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/solve"
)

func TestNamesOfEasiestMoves(t *testing.T) {
	for rows, want := range map[string]Pattern{
		"####/11##":                          OneOne,
		"###/121":                            OneTwoOne,
		"####/1221":                          OneTwoTwoOne,
		"002###/002###/1122##/##1###/######": OneOne, // once the 2 at (2,2) has lost its known mine
		"1#1#":                               OneClue,
		"#1#1#":                              MineTotal,
	} {
		total := mines.UnknownMines
		if want == MineTotal {
			total = 2
		}
		p, _ := mines.ParsePosition(total, strings.Split(rows, "/")...)
		odds, err := solve.Analyze(t.Context(), p)
		if err != nil {
			t.Fatal(rows, err)
		}
		proof, err := prove.Easiest(t.Context(), p, odds)
		if err != nil {
			t.Fatal(rows, err)
		}
		if got, _ := Of(proof.Steps); got != want {
			t.Errorf("%s: got %v, want %v", rows, got, want)
		}
	}
}

func TestNamesAsPeopleTypeThem(t *testing.T) {
	names := map[string]Pattern{"121": OneTwoOne, "Chain": Chain, "total": MineTotal, "one_clue": OneClue}
	for p := range Count {
		names[p.String()], names[p.Flag()] = p, p
	}
	for name, want := range names {
		if got := Count; got.UnmarshalText([]byte(name)) != nil || got != want {
			t.Errorf("%q is not read as %v", name, want)
		}
	}
	for _, name := range []string{"", "1", "2-2"} {
		if new(Pattern).UnmarshalText([]byte(name)) == nil {
			t.Errorf("%q is read", name)
		}
	}
}
