package mistake

import (
	"slices"

	"github.com/mines/mines/internal/classroom/compare"
)

// Likeliest takes a program's outputs for many inputs, and returns the models that print most of the wrong ones, and how many of
// those they leave unexplained. A tiny input alone would fit too many.
//
// A model must print every right output, but only a third of the wrong ones:
// what a program does beyond the end of its array cannot be modelled. A model of
// two mistakes must print them all.
func Likeliest(outputs []*compare.Comparison) (models []Model, unexplained int, err error) {
	var right, wrong []*compare.Comparison
	for _, c := range outputs {
		if c.Wrong {
			wrong = append(wrong, c)
			continue
		}
		right = append(right, c)
		if err := c.ReadInput(); err != nil {
			return nil, 0, err
		}
	}
	if len(wrong) == 0 {
		return nil, 0, nil
	}
	allowed := len(wrong) * 2 / 3
	all := allModels(wrong[0].Input.Style)
	for _, m := range all {
		missed := m.misses(wrong, allowed)
		if missed > allowed || m.misses(right, 0) > 0 {
			continue
		}
		if missed < allowed {
			models, allowed = nil, missed
		}
		models, unexplained = append(models, m), missed
	}
	if len(models) > 0 && unexplained == 0 {
		return models, 0, nil
	}
	// The smallest output rules out most pairs, and at the least cost.
	slices.SortStableFunc(wrong, func(a, b *compare.Comparison) int { return a.Input.Cells - b.Input.Cells })
	for pair := range pairs(all) {
		if pair.misses(wrong, 0) == 0 && pair.misses(right, 0) == 0 && slices.ContainsFunc(wrong, pair.Shows) {
			return []Model{pair}, 0, nil
		}
	}
	return models, unexplained, nil
}

// misses counts the outputs that the model does not print, up to one more than allowed.
func (m Model) misses(outputs []*compare.Comparison, allowed int) (n int) {
	for i := 0; i < len(outputs) && n <= allowed; i++ {
		if !m.fits(outputs[i]) {
			n++
		}
	}
	return n
}
