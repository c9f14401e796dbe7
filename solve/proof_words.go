package solve

import (
	"fmt"
	"slices"

	"github.com/mines/mines/internal/text"
)

// longestList is the most cells that a sentence names.
const longestList = 12

// localText words a rule of a few clues. If only is not nil, it leaves out
// what it can of the conclusions that are not among those cells.
func (v *prover) localText(d *deduction, only []int) string {
	decided := func(mine bool) []int {
		return slices.DeleteFunc(v.appendDecided(nil, d, mine), func(at int) bool { return only != nil && !slices.Contains(only, at) })
	}
	clue := int(d.clues[0])
	switch found := v.appendAround(nil, clue, d.knownMine); {
	case d.rule == ruleFull && len(found) == 0:
		return fmt.Sprintf("The %s touches no mine, so %s.", v.clueName(clue), v.verdict(decided(false), false))
	case d.rule == ruleFull:
		return fmt.Sprintf("The %s already has its %s at %s, so %s.",
			v.clueName(clue), text.Plural(len(found), "mine", "mines"), v.cellList(found, "and"), v.verdict(decided(false), false))
	case d.rule == ruleAll:
		return fmt.Sprintf("The %s touches only %s, so %s.", v.clueName(clue), v.roomText(d), v.verdict(decided(true), true))
	case d.rule == ruleLine:
		return v.lineText(d)
	}
	return v.pairText(d, decided(false))
}

// roomText counts the cells around the first clue that can hold a mine.
func (v *prover) roomText(d *deduction) string {
	clue := int(d.clues[0])
	room := text.Count(len(v.appendAround(nil, clue, func(s proofSpot) bool { return !d.knownSafe(s) })), "covered cell")
	if safe := v.appendAround(nil, clue, d.knownSafe); len(safe) > 0 {
		return fmt.Sprintf("%s besides the safe %s", room, v.cellList(safe, "and"))
	}
	return room
}

// lacks returns how many mines a clue lacked when d was made.
func (v *prover) lacks(d *deduction, clue int) int {
	return int(v.position.Tile(v.cell(clue))) - len(v.appendAround(nil, clue, d.knownMine))
}

// lacksText says so, as in "1 more mine besides (2,3)".
func (v *prover) lacksText(d *deduction, clue int) string {
	if found := v.appendAround(nil, clue, d.knownMine); len(found) > 0 {
		return fmt.Sprintf("%s besides %s", text.Count(v.lacks(d, clue), "more mine"), v.cellList(found, "and"))
	}
	return text.Count(v.lacks(d, clue), "mine")
}

func (v *prover) pairText(d *deduction, safe []int) string {
	first, second := int(d.clues[0]), int(d.clues[1])
	mined := v.appendDecided(nil, d, true)
	shared := v.appendAround(nil, first, func(s proofSpot) bool { return !d.knownMine(s) && !d.knownSafe(s) })
	shared = slices.DeleteFunc(shared, func(at int) bool { return slices.Contains(mined, at) })
	needs := fmt.Sprintf("The %s needs %s", v.clueName(first), v.lacksText(d, first))
	if len(mined) == 0 {
		where := "among " + v.cellList(shared, "and")
		if v.lacks(d, first) == 1 {
			where = "at " + v.cellList(shared, "or")
		}
		touches := fmt.Sprintf("%s, %s. The %s touches those cells too and needs only %s", needs, where, v.clueName(second), v.lacksText(d, second))
		if d.broken {
			return touches + ": impossible."
		}
		return fmt.Sprintf("%s, so %s.", touches, v.verdict(safe, false))
	}
	s := fmt.Sprintf("%s. It shares %s with the %s, which allows only %s", needs, v.cellList(shared, "and"), v.clueName(second), v.lacksText(d, second))
	if d.broken {
		return fmt.Sprintf("%s, and its only other %s %s: too few.", s, text.Plural(len(mined), "cell is", "cells are"), v.cellList(mined, "and"))
	}
	s += fmt.Sprintf(". Its only other %s %s, so %s.", text.Plural(len(mined), "cell is", "cells are"), v.cellList(mined, "and"), text.Plural(len(mined), "that is a mine", "those are mines"))
	if len(safe) > 0 {
		s += fmt.Sprintf(" The shared cells hold the rest and fill the %s, so %s.", v.clueName(second), v.verdict(safe, false))
	}
	return s
}

func (v *prover) lineText(d *deduction) string {
	clues := distinctSpots(d.appendClues(nil))
	s := fmt.Sprintf("The numbers at %s need %s mines", v.cellList(clues, "and"), text.Plural(len(clues)-2, "1, 2 and 1", "1, 2, 2 and 1"))
	var found []int
	for _, clue := range clues {
		found = v.appendAround(found, clue, d.knownMine)
	}
	if len(found) > 0 {
		s += " besides " + v.cellList(distinctSpots(found), "and")
	}
	s += fmt.Sprintf(". A 2 gets at most one mine from the cells that it shares with a 1, so its one other cell is a mine. That works from both ends: %s.",
		v.verdict(v.appendDecided(nil, d, true), true))
	if safe := v.appendDecided(nil, d, false); len(safe) > 0 {
		s += fmt.Sprintf(" They fill all these numbers, so %s.", v.verdict(safe, false))
	}
	return s
}

func (v *prover) contradictionText(d *deduction) string {
	clue := int(d.clues[0])
	switch d.rule {
	case ruleFull:
		found := v.appendAround(nil, clue, d.knownMine)
		return fmt.Sprintf("But then the %s touches %s, at %s: too many.", v.clueName(clue), text.Count(len(found), "mine"), v.cellList(found, "and"))
	case ruleAll:
		return fmt.Sprintf("But then the %s touches only %s: too few.", v.clueName(clue), v.roomText(d))
	}
	return "But then t" + v.pairText(d, nil)[1:]
}

// pattern returns the name that players have for d, if any.
func (v *prover) pattern(d *deduction) string {
	first, second := int(d.clues[0]), int(d.clues[1])
	switch apart := max(first-second, second-first); {
	case d.rule == ruleLine && d.clues[3] == 0:
		return "1-2-1"
	case d.rule == ruleLine:
		return "1-2-2-1"
	case d.rule != rulePair, apart != 1 && apart != v.stride, v.lacks(d, second) != 1, v.lacks(d, first) > 2:
		return ""
	}
	return fmt.Sprint("1-", v.lacks(d, first))
}

// clueName returns a clue as in "2 at (3,4)".
func (v *prover) clueName(clue int) string {
	return fmt.Sprintf("%d at %v", v.position.Tile(v.cell(clue)), v.cell(clue))
}

// verdict says that some cells are mines, or that they are safe.
func (v *prover) verdict(spots []int, mine bool) string {
	if mine {
		return v.cellList(spots, "and") + text.Plural(len(spots), " is a mine", " are mines")
	}
	return v.cellList(spots, "and") + text.Plural(len(spots), " is safe", " are safe")
}

func (v *prover) verdicts(safe, mined []int) string {
	if len(safe) > 0 && len(mined) > 0 {
		return v.verdict(safe, false) + ", and " + v.verdict(mined, true)
	}
	return v.verdict(slices.Concat(safe, mined), len(mined) > 0)
}

func (v *prover) cellList(spots []int, conjunction string) string {
	return text.List(v.cells(slices.Clone(spots)), conjunction, longestList)
}
