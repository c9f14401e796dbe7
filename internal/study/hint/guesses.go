package hint

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/bot"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
	"github.com/mines/mines/solve"
)

// bestGuesses is how many a comparison lists, besides the safest cell and one that was asked about.
const bestGuesses = 3

// A Comparison sets the best guesses of a position side by side.
type Comparison struct {
	Guesses []Guess       `json:"guesses,omitempty"`     // the best first
	Remark  phrase.Phrase `json:"guesses_note,omitzero"` // why the safest is not the best, and what progress is
}

// A Guess is a cell with its chances, each nil where it is not known.
type Guess struct {
	Cell          mines.Cell `json:"cell"`
	Risk          float64    `json:"risk"`
	Progress      *float64   `json:"progress"`
	Win           *float64   `json:"win"`
	Percents      [3]string  `json:"percents"`        // the three chances in words; "" where not known
	Label         string     `json:"label,omitempty"` // "best" or "safest"
	phrase.Phrase            // all of that, on one line
}

// compare returns nothing unless the choice is a guess with known odds.
func compare(ctx context.Context, p mines.Position, choice solve.Choice, effort solve.Effort, asked ...mines.Cell) (c Comparison, err error) {
	if slices.Contains([]solve.Reason{solve.Certain, solve.FirstMove, solve.Estimate}, choice.Reason) {
		return c, nil
	}
	best := bot.Choice{Cell: choice.Cell, Reason: bot.Reason(choice.Reason), WinChance: choice.WinChance}
	all, err := new(bot.Bot).Prospects(ctx, p, best, bot.Effort(effort), bestGuesses, asked...)
	if err != nil {
		return c, err
	}
	safest := all[0]
	for _, other := range all {
		if other.Risk < safest.Risk-1e-9 {
			safest = other
		}
	}
	for i, prospect := range all {
		c.Guesses = append(c.Guesses, wordGuess(prospect, i == 0, prospect.Cell == safest.Cell))
	}
	c.Remark = phrase.Join(whyNotSafest(all[0], safest, choice.Reason),
		phrase.Format("Progress is the chance that the cell is safe and then proves another one safe, or wins."))
	return c, nil
}

func wordGuess(p bot.Prospect, best, safest bool) Guess {
	g, words := Guess{Cell: p.Cell, Risk: p.Risk, Percents: [3]string{tenths(p.Risk)}}, "risk "+tenths(p.Risk)
	if !math.IsNaN(p.Progress) {
		g.Progress, g.Percents[1], words = &p.Progress, tenths(p.Progress), words+", progress "+tenths(p.Progress)
	}
	if !math.IsNaN(p.Win) {
		g.Win, g.Percents[2], words = &p.Win, tenths(p.Win), words+", win "+tenths(p.Win)
	}
	switch {
	case best:
		g.Label, words = "best", words+" (the best)"
	case safest:
		g.Label, words = "safest", words+" (the safest)"
	}
	g.Phrase = phrase.Format("%v: %v", p.Cell, words)
	return g
}

func whyNotSafest(best, safest bot.Prospect, reason solve.Reason) phrase.Phrase {
	var why string
	switch {
	case best.Cell == safest.Cell:
		return phrase.Phrase{}
	case best.Win == safest.Win:
		why = "wins the game just as often"
	case best.Win > safest.Win:
		why = "wins the game more often"
	case reason != solve.Progress:
		why = "comes first: " + reason.String()
	case best.Progress > safest.Progress:
		why = "makes progress more often, which saves later guesses"
	default:
		why = "looks likelier to win, by what the moves after it may show"
	}
	return phrase.Format("%v is safer, but %v %v.", safest.Cell, best.Cell, why)
}

// tenths is [Percent] with a decimal, as rival guesses are often within a point.
func tenths(p float64) string {
	if p < 0.001 || p > 0.999 {
		return Percent(p)
	}
	return fmt.Sprintf("%.1f%%", 100*p)
}

// table returns the comparison as whole lines for a terminal, or "".
func (c Comparison) table() string {
	if len(c.Guesses) == 0 {
		return ""
	}
	lines := []string{"Guesses:"}
	for _, g := range c.Guesses {
		lines = append(lines, g.Text)
	}
	return strings.Join(lines, "\n  ") + "\n" + text.Hang("  ", c.Remark.Text, lineWidth)
}
