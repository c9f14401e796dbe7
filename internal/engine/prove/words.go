package prove

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines/internal/text"
)

// longestList is the most cells that a sentence names.
const longestList = 12

// impossible ends every line of reasoning from a wrong supposition.
const impossible = " That is impossible."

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
	case d.rule == ruleAll && len(decided(true)) < v.shown(clue):
		return fmt.Sprintf("%s, so they are all mines, including %s.", text.Capital(v.roomText(d)), v.cellList(decided(true), "and"))
	case d.rule == ruleAll:
		return fmt.Sprintf("%s, so %s.", text.Capital(v.roomText(d)), v.verdict(decided(true), true))
	case d.rule == ruleLine:
		return v.lineText(d)
	}
	return text.Capital(v.pairText(d, decided(false)))
}

// roomText counts the cells around the first clue that can hold a mine, as in
// "the 2 at (3,4) touches only 2 covered cells".
func (v *prover) roomText(d *deduction) string {
	clue := int(d.clues[0])
	room := len(v.appendAround(nil, clue, func(s proofSpot) bool { return !d.knownSafe(s) }))
	safe := v.appendAround(nil, clue, d.knownSafe)
	if len(safe) == 0 {
		return fmt.Sprintf("the %s touches only %s", v.clueName(clue), text.Count(room, "covered cell"))
	}
	left := "only " + text.Count(room, "cell")
	if room == 0 {
		left = "no cell"
	}
	return fmt.Sprintf("with %s safe, the %s has %s left for its %s", v.cellList(safe, "and"), v.clueName(clue), left, v.minesOf(clue))
}

// minesOf returns "mine" for a 1, and "3 mines" for a 3.
func (v *prover) minesOf(clue int) string {
	return strings.TrimPrefix(text.Count(v.shown(clue), "mine"), "1 ")
}

// shown returns the number that a clue shows.
func (v *prover) shown(clue int) int { return int(v.position.Tile(v.cell(clue))) }

// lacks returns how many mines a clue lacked when d was made.
func (v *prover) lacks(d *deduction, clue int) int {
	return v.shown(clue) - len(v.appendAround(nil, clue, d.knownMine))
}

// lacksText says so, as in "has a mine at (2,3) and needs 1 more".
func (v *prover) lacksText(d *deduction, clue int, needs string) string {
	if found := v.appendAround(nil, clue, d.knownMine); len(found) > 0 {
		return fmt.Sprintf("has %s at %s and %s %d more", text.Plural(len(found), "a mine", "mines"), v.cellList(found, "and"), needs, v.lacks(d, clue))
	}
	return needs + " " + text.Count(v.lacks(d, clue), "mine")
}

// pairText words the rule of two clues, up to the safe cells given. It starts
// in lower case.
func (v *prover) pairText(d *deduction, safe []int) string {
	first, second := int(d.clues[0]), int(d.clues[1])
	own := v.appendDecided(nil, d, true)
	shared := v.appendAround(nil, first, func(s proofSpot) bool { return !d.knownMine(s) && !d.knownSafe(s) })
	shared = slices.DeleteFunc(shared, func(at int) bool { return slices.Contains(own, at) })
	s := fmt.Sprintf("the %s %s", v.clueName(first), v.lacksText(d, first, "needs"))
	limit := v.lacksText(d, second, "needs only")

	if len(own) == 0 {
		s += text.Plural(v.lacks(d, first), ", at "+v.cellList(shared, "or"), " among "+v.cellList(shared, "and"))
		if d.broken {
			return fmt.Sprintf("%s. The %s touches all those cells, and it %s.", s, v.clueName(second), limit)
		}
		return fmt.Sprintf("%s. The %s %s, which it gets from those same cells, so %s.", s, v.clueName(second), limit, v.verdict(safe, false))
	}
	s += fmt.Sprintf(". The %s %s, so the cells that both touch, %s, hold at most %d. The %s must find ",
		v.clueName(second), limit, v.cellList(shared, "and"), v.lacks(d, second), v.clueName(first))
	if d.broken {
		return s + fmt.Sprintf("%d elsewhere, but has only %s left.", v.lacks(d, first)-v.lacks(d, second), v.cellList(own, "and"))
	}
	s += fmt.Sprintf("%d elsewhere and has only %s left, so %s.", len(own), text.Count(len(own), "cell"), v.verdict(own, true))
	if len(safe) > 0 {
		s += fmt.Sprintf(" The rest of its mines then fill the %s, so %s.", v.clueName(second), v.verdict(safe, false))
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
		s += ", not counting the known " + v.cellList(found, "and")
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
		return fmt.Sprintf("But then the %s would touch %s, at %s.", v.clueName(clue), text.Count(len(found), "mine"), v.cellList(found, "and"))
	case ruleAll:
		return "But " + v.roomText(d) + "."
	}
	return "But " + v.pairText(d, nil)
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
	return fmt.Sprintf("%d at %v", v.shown(clue), v.cell(clue))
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
