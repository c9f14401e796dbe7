package check

import (
	"fmt"
	"slices"
)

// cutShort needs no playing out: the comparison shows that all the rest is right.
func cutShort() variant {
	return variant{Mistake: Mistake{"cut-short", "output cut short",
		"Look for a loop that stops too soon, an early exit, or output that is never flushed."}}
}

// fitting returns, for each mistake, the first variant that prints the output.
func (t *trial) fitting(variants []variant) (fit []variant) {
	for _, v := range variants {
		if !slices.ContainsFunc(fit, func(known variant) bool { return known.ID == v.ID }) && t.fits(v) {
			fit = append(fit, v)
		}
	}
	return fit
}

// fits reports whether a variant prints the whole output, white space aside.
func (t *trial) fits(v variant) bool {
	if v.ID == cutShort().ID {
		return t.verdict != WrongAnswer || t.comparison.endsEarly()
	}
	return t.survey.playable() && t.mightFit(v) && t.playOut(v) != nil
}

// mightFit rules out a variant that is right where the output is wrong, which
// spares playing all the boards before that place.
func (t *trial) mightFit(v variant) bool {
	s, c := &t.survey, t.comparison
	switch {
	case t.verdict != WrongAnswer:
		return true
	case c.endsEarly() && !c.spacesAreCells:
		return false
	case v.play == nil:
		return s.wrongAt != 1 && s.largest.Area() <= maxLeftoverCells
	}
	wrong, ok := t.wrongCell()
	if !ok || c.spacesAreCells {
		return true
	}
	printed := v.play(s.wrong).entries[s.wrong.size.Index(wrong)].appendTo(nil, s.style)
	return rune(printed[0]) == c.gotChar
}

// playOut compares what a variant prints with the output. It returns the
// finished comparison, or nil if more than white space differs.
func (t *trial) playOut(v variant) *comparer {
	play, style := v.play, t.survey.style
	if play == nil {
		play = v.leftovers.start(t.survey.largest)
	}
	c := t.newComparer()
	var text []byte
	number := 0
	for b := range t.boards() {
		text = text[:0]
		if number > 0 && !style.blankAfterLast() {
			text = append(text, '\n')
		}
		if number++; style.format.Heading() != "" {
			text = fmt.Appendf(text, "%s #%d:\n", style.format.Heading(), number+v.headerShift)
		}
		text = play(b).appendTo(text, style)
		if _, err := c.Write(text); err != nil {
			return nil
		}
	}
	if c.finish() != nil {
		return nil
	}
	return c
}

// suspectsOf returns the variants that print most of the wrong outputs, and how
// many of those they leave unexplained. A tiny input alone would fit too many.
// A suspect must print every right output, but only a third of the wrong ones:
// what a program does beyond the end of its array cannot be played out.
func suspectsOf(runs []*run, style style) (suspects []variant, unexplained int, err error) {
	var right, wrong []*trial
	for _, r := range runs {
		switch r.verdict {
		case WrongAnswer:
			wrong = append(wrong, r.trial)
		case Accepted, PresentationError:
			right = append(right, r.trial)
			if err := r.trial.takeSurvey(); err != nil {
				return nil, 0, err
			}
		}
	}
	allowed := len(wrong) * 2 / 3
	for _, v := range allVariants(style) {
		missed := misses(v, wrong, allowed)
		if missed > allowed || misses(v, right, 0) > 0 {
			continue
		}
		if missed < allowed {
			suspects, allowed = nil, missed
		}
		suspects, unexplained = append(suspects, v), missed
	}
	return suspects, unexplained, nil
}

// misses counts the outputs that a variant does not print, up to one more than allowed.
func misses(v variant, trials []*trial, allowed int) (n int) {
	for i := 0; i < len(trials) && n <= allowed; i++ {
		if !trials[i].fits(v) {
			n++
		}
	}
	return n
}
