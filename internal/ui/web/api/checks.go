package api

import (
	"errors"
	"strings"

	checker "github.com/mines/mines/internal/classroom/check"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/engine/numbering"
)

// checkOutput judges a student's output, as mines check does.
func checkOutput(r *request) (any, error) {
	var asked struct {
		Input  string `json:"input"`
		Output string `json:"output"`
	}
	if err := readJSON(r, &asked); err != nil {
		return nil, err
	}
	// This is for the limit on cells. The checker has better words for a bad input.
	if _, err := preview([]byte(asked.Input), r.name); err != nil && !errors.As(err, new(*numbering.Fault)) {
		return nil, err
	}
	judged, err := checker.Output(compare.Input{Text: strings.NewReader(asked.Input), Name: r.name}, strings.NewReader(asked.Output))
	if err != nil {
		return nil, err
	}
	return struct {
		*report.Report
		Text string `json:"text"`
	}{judged, judged.Text(false)}, nil
}
