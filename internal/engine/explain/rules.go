package explain

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
)

// finding words a step that has no cases to list.
func finding(s prove.Step) phrase.Phrase {
	switch s.Rule {
	case prove.Satisfied:
		return satisfied(s.Clues[0], s.Safe)
	case prove.AllMines:
		if len(s.Mined) < s.Clues[0].Number {
			return phrase.Format("%v, so they are all mines, including %v.", phrase.Capital(room(s.Clues[0])), all(s.Mined))
		}
		return phrase.Format("%v, so %v.", phrase.Capital(room(s.Clues[0])), verdict(s.Mined, true))
	case prove.Pair:
		return phrase.Capital(pair(s, false))
	case prove.Line:
		return line(s)
	case prove.Counted:
		return counted(s)
	case prove.Refuted:
		total := ""
		if s.Count != nil {
			total = " and the mine total"
		}
		return phrase.Format("Suppose that %v. Then no way of placing the mines fits the numbers at %v%v; there are too many cases to list. So %v.",
			verdicts(s.Mined, s.Safe), all(s.ClueCells()), total, verdicts(s.Safe, s.Mined))
	}
	fits := phrase.Format("the numbers at %v", all(s.ClueCells()))
	if s.Count != nil {
		fits = phrase.Format("all the numbers and the total of %v", text.Count(s.Count.Total, "mine"))
	}
	return phrase.Format("No short proof was found, but in every way of placing the mines that fits %v, %v.", fits, verdicts(s.Safe, s.Mined))
}

// clash words a rule that cannot be met.
func clash(s prove.Step) phrase.Phrase {
	switch s.Rule {
	case prove.Satisfied:
		clue := s.Clues[0]
		return phrase.Format("But then the %v would touch %v, at %v.", name(clue), text.Count(len(clue.Mined), "mine"), all(clue.Mined))
	case prove.AllMines:
		return phrase.Format("But %v.", room(s.Clues[0]))
	case prove.Counted:
		return miscounted(s)
	}
	return phrase.Format("But %v", pair(s, true))
}

func satisfied(clue prove.Clue, safe []mines.Cell) phrase.Phrase {
	if len(clue.Mined) == 0 {
		return phrase.Format("The %v touches no mine, so %v.", name(clue), verdict(safe, false))
	}
	return phrase.Format("The %v already has its %v at %v, so %v.",
		name(clue), text.Plural(len(clue.Mined), "mine", "mines"), all(clue.Mined), verdict(safe, false))
}

// room counts the cells around a clue that can hold a mine, as in "the 2 at
// (3,4) touches only 2 covered cells".
func room(clue prove.Clue) phrase.Phrase {
	cells := len(clue.Mined) + len(clue.Unknown)
	if len(clue.Safe) == 0 {
		return phrase.Format("the %v touches only %v", name(clue), text.Count(cells, "covered cell"))
	}
	left := "only " + text.Count(cells, "cell")
	if cells == 0 {
		left = "no cell"
	}
	return phrase.Format("with %v safe, the %v has %v left for its %v",
		all(clue.Safe), name(clue), left, text.Plural(clue.Number, "mine", fmt.Sprint(clue.Number, " mines")))
}

// need is as in "has a mine at (2,3) and needs 1 more".
func need(clue prove.Clue, needs string) phrase.Phrase {
	if found := clue.Mined; len(found) > 0 {
		return phrase.Format("has %v at %v and %v %v more", text.Plural(len(found), "a mine", "mines"), all(found), needs, clue.Need())
	}
	return phrase.Format("%v %v", needs, text.Count(clue.Need(), "mine"))
}

// pair words the rule of two clues. It starts in lower case.
func pair(s prove.Step, clashes bool) phrase.Phrase {
	first, second, own := s.Clues[0], s.Clues[1], s.Mined
	shared := slices.DeleteFunc(slices.Clone(first.Unknown), func(c mines.Cell) bool { return slices.Contains(own, c) })
	words, limit := phrase.Format("the %v %v", name(first), need(first, "needs")), need(second, "needs only")

	if len(own) == 0 {
		if first.Need() == 1 {
			words = phrase.Format("%v, at %v", words, phrase.List(shared, "or", longestList))
		} else {
			words = phrase.Format("%v among %v", words, all(shared))
		}
		if clashes {
			return phrase.Format("%v. The %v touches all those cells, and it %v.", words, name(second), limit)
		}
		return phrase.Format("%v. The %v %v, which it gets from those same cells, so %v.", words, name(second), limit, verdict(s.Safe, false))
	}
	words = phrase.Format("%v. The %v %v, so the cells that both touch, %v, hold at most %v. The %v must find %v elsewhere",
		words, name(second), limit, all(shared), second.Need(), name(first), first.Need()-second.Need())
	if clashes {
		return phrase.Format("%v, but has only %v left.", words, all(own))
	}
	words = phrase.Format("%v and has only %v left, so %v.", words, text.Count(len(own), "cell"), verdict(own, true))
	if len(s.Safe) > 0 {
		words = phrase.Format("%v The rest of its mines then fill the %v, so %v.", words, name(second), verdict(s.Safe, false))
	}
	return words
}

func line(s prove.Step) phrase.Phrase {
	words := phrase.Format("The numbers at %v need %v mines", all(s.ClueCells()), text.Plural(len(s.Clues)-2, "1, 2 and 1", "1, 2, 2 and 1"))
	var found []mines.Cell
	for _, clue := range s.Clues {
		found = append(found, clue.Mined...)
	}
	if len(found) > 0 {
		words = phrase.Format("%v, not counting the known %v", words, all(prove.InRowOrder(found)))
	}
	words = phrase.Format("%v. A 2 gets at most one mine from the cells that it shares with a 1, so its one other cell is a mine. That works from both ends: %v.",
		words, verdict(s.Mined, true))
	if len(s.Safe) > 0 {
		words = phrase.Format("%v They fill all these numbers, so %v.", words, verdict(s.Safe, false))
	}
	return words
}

// name is as in "2 at (3,4)".
func name(clue prove.Clue) phrase.Phrase { return phrase.Format("%v at %v", clue.Number, clue.Cell) }

// verdict says that some cells are mines, or that they are safe.
func verdict(cells []mines.Cell, mine bool) phrase.Phrase {
	if mine {
		return phrase.Format(text.Plural(len(cells), "%v is a mine", "%v are mines"), all(cells))
	}
	return phrase.Format(text.Plural(len(cells), "%v is safe", "%v are safe"), all(cells))
}

func verdicts(safe, mined []mines.Cell) phrase.Phrase {
	if len(safe) > 0 && len(mined) > 0 {
		return phrase.Format("%v, and %v", verdict(safe, false), verdict(mined, true))
	}
	return verdict(slices.Concat(safe, mined), len(mined) > 0)
}

// longestList is the most cells that a sentence names.
const longestList = 12

func all(cells []mines.Cell) phrase.Phrase { return phrase.List(cells, "and", longestList) }
