package explain

import (
	"fmt"

	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
)

func counted(s prove.Step) phrase.Phrase {
	if len(s.Clues) == 0 {
		return phrase.Format("Count the mines. %v So %v.", left(*s.Count), verdicts(s.Safe, s.Mined))
	}
	return phrase.Format("Count the mines. %v %v That leaves none for other cells, so %v.",
		left(*s.Count), phrase.Capital(held(s)), verdicts(s.Safe, s.Mined))
}

func miscounted(s prove.Step) phrase.Phrase {
	if len(s.Clues) == 0 {
		return phrase.Format("Now count the mines. %v", left(*s.Count))
	}
	return phrase.Format("Now count the mines. %v But %v", left(*s.Count), held(s))
}

// left says how many cells of the counted kind are still to be found.
func left(c prove.Count) string {
	board := "The board has " + text.Count(c.Total, "mine")
	switch cells := c.Total + c.Left; {
	case c.Mines && len(c.Found) == 0:
		return board + " in all."
	case c.Mines && c.Left < 0:
		return fmt.Sprintf("%s, but this makes %d.", board, len(c.Found))
	case c.Mines && c.Left == 0:
		return board + text.Plural(c.Total, ", and it has been found.", ", and all have been found.")
	case c.Mines:
		return fmt.Sprintf("%s; with %d found, that leaves %d.", board, len(c.Found), c.Left)
	case c.Left < 0:
		return fmt.Sprintf("%s, but this leaves room for only %d.", board, cells)
	case c.Left == 0:
		return fmt.Sprintf("%s, and only %s can hold one.", board, text.Count(cells, "covered cell"))
	default:
		return fmt.Sprintf("%s and %s that could hold one, so only %d of those %s safe.",
			board, text.Count(cells, "covered cell"), c.Left, text.Plural(c.Left, "is", "are"))
	}
}

// held says how many cells of the counted kind the clues hold between them. It
// starts in lower case.
func held(s prove.Step) phrase.Phrase {
	what := "must have " + text.Count(s.Count.Held, "safe cell")
	if s.Count.Mines {
		what = text.Plural(len(s.Clues), "needs ", "need ") + text.Count(s.Count.Held, "mine")
		if len(s.Count.Found) > 0 {
			what = "still " + what
		}
	}
	if len(s.Clues) == 1 {
		return phrase.Format("the %v %v beside it.", name(s.Clues[0]), what)
	}
	return phrase.Format("the numbers at %v share no cell that is in doubt, and between them they %v.", all(s.ClueCells()), what)
}
