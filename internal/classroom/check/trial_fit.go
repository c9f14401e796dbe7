package check

import "slices"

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
	played := 0
	for b := range t.boards() {
		text = style.format.AppendBefore(text[:0], played, 1+v.headerShift)
		text = style.format.AppendAfter(play(b).appendTo(text, style))
		played++
		if _, err := c.Write(text); err != nil {
			return nil
		}
	}
	if c.finish() != nil {
		return nil
	}
	return c
}
