package review

import (
	"fmt"
	"math"
	"strings"

	"github.com/mines/mines/internal/study/hint"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// Verdict says in one sentence whether a fatal move was bad luck or a mistake.
func (m Move) Verdict() string {
	cause := "Bad luck"
	switch {
	case m.Grade.IsMistake():
		cause = "Avoidable"
	case m.Grade == Ungraded:
		cause = "No verdict"
	}
	return fmt.Sprintf("%s: %s was %s.", cause, m.name(), m.judgement())
}

// name is as in "move 12, chord (3,4),".
func (m Move) name() string { return fmt.Sprintf("move %d, %v %v,", m.Number, m.Action, m.Cell) }

func (m Move) sentence() string { return text.Capital(m.judgement()) + "." }

// judgement returns words that can follow "the move was".
func (m Move) judgement() string {
	switch m.Grade {
	case First:
		return "the first click, with nothing to go on"
	case Safe:
		return "proved safe by " + means(*m.Depth)
	case Forced:
		return m.forcedJudgement()
	case Needless:
		return fmt.Sprintf("a needless guess at %s risk, %s", hint.Percent(*m.Risk), m.whileSafe())
	case Blunder:
		return m.blunderJudgement()
	case Mark:
		return "a mark, which risks nothing"
	}
	return "not graded, as the position was too hard to solve in time"
}

func (m Move) forcedJudgement() string {
	guess := fmt.Sprintf("a forced guess at %s risk", hint.Percent(*m.Risk))
	switch {
	case m.Unavoidable:
		return "a forced guess, in a 50/50 that no other move could have settled"
	case m.Safest == nil:
		return guess + ", and no cell was safer"
	case hint.Percent(*m.Risk) == hint.Percent(*m.BestRisk):
		return fmt.Sprintf("%s, within a point of the safest cell, %v", guess, *m.Safest)
	}
	return fmt.Sprintf("%s, against %s for the safest cell, %v", guess, hint.Percent(*m.BestRisk), *m.Safest)
}

func (m Move) blunderJudgement() string {
	s := "a blunder, as the flags around it could not all be right"
	if m.Proof != nil {
		s = fmt.Sprintf("a blunder, as %s proved %v a mine", means(m.Proof.Depth), m.Proof.Cell)
	}
	if m.Missed != nil {
		s += ", " + m.whileSafe()
	}
	return s
}

func (m Move) whileSafe() string {
	return fmt.Sprintf("while %s proved %v safe", means(m.Missed.Depth), m.Missed.Cell)
}

func means(depth solve.Depth) string {
	if depth == solve.MineTotal {
		return "the mine total"
	}
	return depth.String()
}

// clause follows "Won": " without a guess", or " with 2 forced guesses".
func (t Tally) clause() string {
	var parts []string
	add := func(n int, one, many string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", text.Plural(n, one, many)))
		}
	}
	add(t.Forced, "forced guess", "forced guesses")
	add(t.Needless, "needless guess", "needless guesses")
	add(t.Ungraded, "ungraded move", "ungraded moves")
	if len(parts) == 0 {
		return " without a guess"
	}
	return ", with " + text.List(parts, "and", len(parts))
}

// A Fact is one line of a report's summary.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Facts returns the summary that goes under the verdict.
func (r Report) Facts() []Fact {
	facts := []Fact{
		{"Time", fmt.Sprintf("%.2f s", r.Seconds)},
		{"3BV", fmt.Sprintf("%d of %d, with %s and %s", r.Solved, r.BBBV, text.Count(r.Openings, "opening"), text.Count(r.Islands, "island"))},
		{"3BV/s", figure(r.Rate, "%.2f", 1)},
		{"Clicks", fmt.Sprintf("%d: %d left, %d right, %d double", r.Total(), r.Left, r.Right, r.Double)},
		{"Efficiency", figure(r.Efficiency, "%.0f%%", 100)},
		{"ZiNi", fmt.Sprint(r.ZiNi)},
	}
	if r.Tally.Safe > 0 {
		facts = append(facts, Fact{"Proved safe", r.depths()})
	}
	guesses := "none"
	if r.Tally.Forced+r.Tally.Needless > 0 {
		guesses = fmt.Sprintf("%d forced, %d needless", r.Tally.Forced, r.Tally.Needless)
	}
	facts = append(facts, Fact{"Guesses", guesses})
	if r.Survival == nil {
		facts = append(facts, Fact{"Ungraded", text.Count(r.Tally.Ungraded, "move") + ", too hard to solve in time"})
	} else if *r.Survival < 1 {
		facts = append(facts, Fact{"Survival", r.survival() + " chance of surviving all the guesses"})
	}
	if p := r.LongestPause; p != nil {
		facts = append(facts, Fact{"Longest pause", fmt.Sprintf("%.2f s before %s", p.Seconds, strings.TrimSuffix(r.Moves[p.Before-1].name(), ","))})
	}
	return facts
}

// depths is as in "40 moves: 37 by one clue, 3 by two clues".
func (r Report) depths() string {
	var counts [solve.MineTotal + 1]int
	for _, m := range r.Moves {
		if m.Grade == Safe {
			counts[*m.Depth]++
		}
	}
	var parts []string
	for depth, n := range counts {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " by ", means(solve.Depth(depth))))
		}
	}
	return text.Count(r.Tally.Safe, "move") + ": " + strings.Join(parts, ", ")
}

func (r Report) survival() string {
	if r.Survival == nil {
		return "-"
	}
	return hint.Percent(max(*r.Survival, math.SmallestNonzeroFloat64)) // a long product can round to 0
}

func figure(value *float64, format string, scale float64) string {
	if value == nil {
		return "-"
	}
	return fmt.Sprintf(format, *value*scale)
}
