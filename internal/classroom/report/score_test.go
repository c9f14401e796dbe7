package report

import (
	"strings"
	"testing"
)

func TestScore(t *testing.T) {
	results := func(sample, corners, random Verdict) []Result {
		return []Result{{Name: "sample", Verdict: sample}, {Name: "one row", Verdict: corners}, {Name: "random 1", Verdict: random}, {Name: "random 2", Verdict: Accepted}}
	}
	for _, test := range []struct {
		verdict Verdict
		results []Result
		scoring Scoring
		want    float64
	}{
		{WrongAnswer, results(Accepted, WrongAnswer, NotRun), Scoring{}, 0.5},
		{WrongAnswer, results(Accepted, WrongAnswer, Accepted), Scoring{Weights: map[string]float64{"one-row": 4, "random": 0.5}}, 0.3333},
		{WrongAnswer, results(Accepted, Accepted, WrongAnswer), Scoring{Weights: map[string]float64{"random": 0, "random-1": 2}}, 0.5},
		{WrongAnswer, results(WrongAnswer, Accepted, Accepted), Scoring{Weights: map[string]float64{"sample": 0}}, 0.99},
		{WrongAnswer, results(PresentationError, WrongAnswer, Accepted), Scoring{}, 0.75},
		{PresentationError, results(PresentationError, PresentationError, Accepted), Scoring{PresentationCost: 0.5}, 0.75},
		{PresentationError, results(PresentationError, Accepted, Accepted), Scoring{}, 1},
		{PresentationError, nil, Scoring{PresentationCost: 0.25}, 0.75},
		{CompileError, nil, Scoring{}, 0},
	} {
		r := &Report{Verdict: test.verdict, Results: test.results, Input: "1"}
		test.scoring.Apply(r)
		if text := r.Text(false); r.Score != test.want || (r.Score == 1) != (r.Verdict == Accepted) || r.Verdict == Accepted && strings.Contains(text, "fails") {
			t.Errorf("%+v: got %v\n%s", test, r.Score, text)
		}
	}
}
