package check

// suspectsOf returns the variants that print most of the wrong outputs, and how
// many of those they leave unexplained. A tiny input alone would fit too many.
// A suspect must print every right output, but only a third of the wrong ones:
// what a program does beyond the end of its array cannot be played out.
func suspectsOf(attempts []*attempt, style style) (suspects []variant, unexplained int, err error) {
	var right, wrong []*trial
	for _, a := range attempts {
		switch a.verdict {
		case WrongAnswer:
			wrong = append(wrong, a.trial)
		case Accepted, PresentationError:
			right = append(right, a.trial)
			if err := a.trial.takeSurvey(); err != nil {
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
