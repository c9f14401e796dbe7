package api

import (
	"encoding/json"
	"testing"

	"github.com/mines/mines/internal/study/hint"
)

func TestRulesAndRangeChooseTheBoard(t *testing.T) {
	p := startAPI(t).begin("a")
	rules := func(changes string) input { return input{Kind: "rules", Settings: json.RawMessage(changes)} }
	beginner := input{Kind: "new", Settings: json.RawMessage(`{"rows":9,"cols":9,"mines":10}`), BBBV: "15-25"}
	for _, step := range []struct {
		in   input
		want string
	}{
		{beginner, "beginner, 3BV 15-25"},
		{rules(`{"fair":true,"no_guess":true,"logic":"hard"}`), "beginner, fair, no-guess, hard logic, 3BV 15-25"},
		{rules(`{"no_guess":false}`), "beginner, fair, 3BV 15-25"},
		{input{Kind: "daily"}, "beginner, fair, no-guess"},
		{input{Kind: "new", BBBV: "9-1"}, "beginner, fair, no-guess"}, // refused
	} {
		if p.do(step.in); p.Game.Name != step.want {
			t.Errorf("after %s %s the game is %q, want %q", step.in.Kind, step.in.Settings, p.Game.Name, step.want)
		}
	}
}

func TestWhyNeedsACell(t *testing.T) {
	s := startAPI(t)
	s.refuses(s.begin("a").route("POST", "why"), nil, 400, `expected "cell"`)
	asked := map[string]any{"position": []string{"#1#1#"}, "mines": 2, "cell": cell(0, 9)}
	s.refuses("POST answers", asked, 400, "columns from 0 to 4")
	if asked["cell"] = cell(0, 2); call[hint.Answer](s, "POST answers", asked).Finding != hint.IsSafe {
		t.Error("(0,2) is not safe")
	}
}
