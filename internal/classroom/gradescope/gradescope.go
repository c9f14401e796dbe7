// Package gradescope turns a report into the results.json of a Gradescope autograder.
package gradescope

import (
	"math"
	"strings"

	"github.com/mines/mines/internal/classroom/report"
)

// Results is the whole file. Its score overrides the sum of the tests'.
type Results struct {
	Score  float64 `json:"score"`
	Output string  `json:"output"`
	// OutputFormat is "text". By default Gradescope would read a student's words as HTML.
	OutputFormat string `json:"output_format"`
	Tests        []test `json:"tests"`
}

type test struct {
	Name     string   `json:"name"`
	Status   string   `json:"status"`
	Score    *float64 `json:"score,omitempty"`
	MaxScore *float64 `json:"max_score,omitempty"`
	Output   string   `json:"output,omitempty"`
}

// New returns the results of a report, where a full score is worth points. The
// first test earns nothing and holds the whole report, as only a test's output
// keeps boards in line.
func New(r *report.Report, points float64) Results {
	round := func(x float64) float64 { return math.Round(x*100) / 100 }
	results := Results{Score: round(r.Score * points), Output: string(r.Verdict) + ": " + r.Summary, OutputFormat: "text"}
	if r.Verdict == report.Undecided {
		results.Output += "\nThis score counts only what could be told. Ask your teacher to look at the rest."
	}
	results.Tests = []test{{Name: "Report", Status: status(r.Verdict), Output: strings.TrimSpace(r.Text(false))}}
	total := 0.0
	for _, result := range r.Results {
		total += result.Weight
	}
	for _, result := range r.Results {
		most := points * result.Weight / total
		t := test{Name: result.Name, Status: status(result.Verdict), Score: new(round(most * result.Score)), MaxScore: new(round(most))}
		if result.Verdict != report.Accepted {
			t.Output = string(result.Verdict)
		}
		for _, q := range r.Requirements {
			if q.ID == result.Name {
				t.Output = q.Evidence
			}
		}
		results.Tests = append(results.Tests, t)
	}
	return results
}

func status(v report.Verdict) string {
	if v == report.Accepted {
		return "passed"
	}
	return "failed"
}
