// Package hint words the solver's findings for a player. Every front end shows
// these same texts, and they come from a position, so they cannot give away a
// mine that the player could not have found.
package hint

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
	"github.com/mines/mines/solve"
)

// Steps is how often a hint can be asked for before it has no more to say.
const Steps = 3

// A Hint is words, and the cells to highlight with them. A first hint names and
// highlights no cell.
type Hint struct {
	phrase.Phrase // all of it, as one paragraph

	// A hint that gives a proof is better shown as its lines, and then the advice.
	Lines  []explain.Line `json:"lines,omitempty"`
	Advice phrase.Phrase  `json:"advice,omitzero"`

	Clues      []mines.Cell `json:"clues,omitempty"`       // open cells to look at
	Cells      []mines.Cell `json:"cells,omitempty"`       // covered cells that the reasoning is about
	Target     *mines.Cell  `json:"target,omitempty"`      // the cell to open, once the hint names it
	Safe       bool         `json:"safe"`                  // a safe move exists, so a Target is no guess
	WrongFlags []mines.Cell `json:"wrong_flags,omitempty"` // flags on cells that are proved safe
	Last       bool         `json:"last"`                  // asking again says no more

	Comparison // with the hint that names the best guess
}

// List returns the hint for a terminal that shows it all at once. It does not end in a newline.
func (h Hint) List() string {
	if len(h.Lines) < 2 {
		return strings.TrimSuffix(h.Text+"\n"+h.table(), "\n")
	}
	return explain.List(h.Lines, "", lineWidth) + h.Advice.Text
}

// add appends a sentence, as [phrase.Format] makes it.
func (h *Hint) add(format string, args ...any) {
	h.Phrase = phrase.Join(h.Phrase, phrase.Format(format, args...))
}

// For returns the hint for the step-th time of asking in a position, from 1:
// whether there is a safe move; where to look; the reasoning and the cell.
// Without a safe move, the second compares the best guesses and the third shows why
// it is a guess. The first-click rule matters only while nothing is open.
func For(ctx context.Context, p mines.Position, first mines.FirstClick, step int) (Hint, error) {
	odds, err := solve.Analyze(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	if len(odds.Safe()) == 0 {
		return guessHint(ctx, p, odds, first, step)
	}
	wrong := WrongFlags(p, odds)
	if step <= 1 {
		h := Hint{Safe: true}
		h.add("There is a safe move: you do not need to guess.")
		if len(wrong) > 0 {
			h.add("Careful: you have %v.", text.Count(len(wrong), "wrong flag"))
		}
		return h, nil
	}
	proof, err := prove.Easiest(ctx, p, odds)
	if err != nil {
		return Hint{}, err
	}
	h := Hint{Safe: true, WrongFlags: wrong, Last: step >= Steps}
	h.Clues, h.Cells = explain.Cells(proof.AfterFlags)
	if h.Last {
		h.add(openFormat(p.Tile(proof.Cell)), proof.Cell)
	} else {
		h.Phrase = whereToLook(p, proof.AfterFlags)
	}
	if len(wrong) > 0 {
		h.add(text.Plural(len(wrong), "Your flag at %v is wrong.", "Your flags at %v are wrong."), someCells(wrong))
	}
	if h.Last {
		h.Target, h.Lines, h.Advice = &proof.Cell, explain.Lines(proof.AfterFlags...), h.Phrase
		h.Phrase = phrase.Join(explain.Paragraph(h.Lines), h.Advice)
	}
	return h, nil
}

// WrongFlags returns the flags on cells that are proved safe.
func WrongFlags(p mines.Position, odds *solve.Odds) []mines.Cell {
	return slices.DeleteFunc(odds.Safe(), func(c mines.Cell) bool { return p.Tile(c) != mines.Flagged })
}

func whereToLook(p mines.Position, steps []prove.Step) phrase.Phrase {
	last := steps[len(steps)-1]
	var words phrase.Phrase
	switch clues := clueNames(p, last.ClueCells()); {
	case last.Depth == prove.MineTotal && len(last.Clues) == 0:
		words = phrase.Format("count the mines that are left.")
	case last.Depth == prove.MineTotal:
		words = phrase.Format("count the mines that are left, and look at %v.", clues)
	case last.Depth == prove.OneClue:
		words = phrase.Format("look at %v.", clues)
	case last.Pattern != "":
		words = phrase.Format("look at %v together: they make the %v pattern.", clues, last.Pattern)
	default:
		words = phrase.Format("look at %v together.", clues)
	}
	var earlier []mines.Cell
	counting := false
	for _, step := range steps[:len(steps)-1] {
		earlier, counting = append(earlier, step.ClueCells()...), counting || step.Depth == prove.MineTotal
	}
	if len(earlier) > 0 && last.Rule == prove.Counted && len(steps) > mostNamed {
		words = phrase.Format("First find the mines that you have not flagged. Then %v", words)
	} else if len(earlier) > 0 {
		words = phrase.Format("First see what follows from %v. Then %v", clueNames(p, prove.InRowOrder(earlier)), words)
	}
	if counting {
		words = phrase.Format("%v You will need to count the mines that are left.", words)
	}
	return phrase.Capital(words)
}

func openFormat(tile mines.Tile) string {
	if tile == mines.Flagged {
		return "Take the flag off %v and open it."
	}
	return "Open %v."
}

func firstClickText(first mines.FirstClick) string {
	switch first {
	case mines.FirstOpen:
		return "The first cell is always a 0."
	case mines.FirstSafe:
		return "The first cell is never a mine."
	}
	return "In this game the first cell can be a mine."
}

func guessHint(ctx context.Context, p mines.Position, odds *solve.Odds, first mines.FirstClick, step int) (Hint, error) {
	covered := len(slices.DeleteFunc(p.AppendTiles(nil), mines.Tile.IsOpen))
	if len(odds.Mined()) == covered {
		return Hint{Phrase: phrase.Format("Every covered cell is a mine: nothing is left to open."), Last: true}, nil
	}
	started := covered < p.Size().Area()
	var h Hint
	switch {
	case !started:
		h.Text = "Nothing is open yet, so there is nothing to reason from: start anywhere. " + firstClickText(first)
	case odds.Partial():
		h.Text = "No safe move was found, but this position is too tangled to be sure that there is none."
	default:
		h.Text = "No cell can be proved safe: you have to guess."
	}
	if step <= 1 {
		return h, nil
	}
	choice, err := new(solve.Solver).Best(ctx, p, first, solve.Normal)
	if err != nil {
		return Hint{}, err
	}
	h.Target, h.Last = &choice.Cell, step >= Steps || !started
	if !started {
		h.Phrase = phrase.Format("A good place to start is %v. %v", choice.Cell, firstClickText(first))
		if choice.Risk > 0 {
			h.add("Its chance of a mine is %v.", Percent(choice.Risk))
		}
		return h, nil
	}
	h.Phrase = phrase.Format("The best guess is %v", Move(choice))
	if !h.Last {
		h.Comparison, err = compare(ctx, p, choice, solve.Normal)
		return h, err
	}
	safe, mined, err := solve.TwoLayouts(ctx, p, odds, choice.Cell)
	if errors.Is(err, solve.ErrNoLayouts) {
		return h, nil
	} else if err != nil {
		return Hint{}, err
	}
	h.Phrase, h.Cells = phrase.Join(doubtText(safe, mined), h.Phrase), slices.Concat(minesOnlyIn(safe, mined), minesOnlyIn(mined, safe))
	return h, nil
}
