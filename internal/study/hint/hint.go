// Package hint words the solver's findings for a player. Every front end shows
// these same texts, and they come from a position, so they cannot give away a
// mine that the player could not have found.
package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/text/phrase"
	"github.com/mines/mines/solve"
)

// Steps is how often a hint can be asked for before it has no more to say.
const Steps = 3

// A Hint is one paragraph, and the cells to highlight with it. A first hint
// names and highlights no cell.
type Hint struct {
	phrase.Phrase
	Clues      []mines.Cell // open cells to look at
	Cells      []mines.Cell // covered cells that the reasoning is about
	Target     *mines.Cell  // the cell to open, once the hint names it
	Safe       bool         // a safe move exists, so a Target is no guess
	WrongFlags []mines.Cell // flags on cells that are proved safe
	Last       bool         // asking again says no more
}

// add appends a sentence, as [phrase.Format] makes it.
func (h *Hint) add(format string, args ...any) {
	h.Phrase = phrase.Join(h.Phrase, phrase.Format(format, args...))
}

// For returns the hint for the step-th time of asking in a position, from 1:
// whether there is a safe move; where to look; the reasoning and the cell.
// Without a safe move, the second names the best guess and the third shows why
// it is a guess.
func For(ctx context.Context, p mines.Position, step int) (Hint, error) {
	odds, err := solve.Analyze(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	if len(odds.Safe()) == 0 {
		return guessHint(ctx, p, odds, step)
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
	h := OfProof(p, proof)
	h.WrongFlags = wrong
	if step >= Steps {
		h.add(openFormat(p.Tile(proof.Cell)), proof.Cell)
	} else {
		steps, _ := worthTelling(p, proof)
		h.Phrase, h.Target, h.Last = whereToLook(p, steps), nil, false
	}
	if len(wrong) > 0 {
		h.add(text.Plural(len(wrong), "Your flag at %v is wrong.", "Your flags at %v are wrong."), someCells(wrong))
	}
	return h, nil
}

// OfProof returns the reasoning of a proof, as the last hint gives it. The
// Target is the proof's cell, and Safe is false if that is a mine.
func OfProof(p mines.Position, proof prove.Proof) Hint {
	steps, skipped := worthTelling(p, proof)
	h := Hint{Target: &proof.Cell, Safe: !proof.Mine, Last: true}
	if mined := prove.InRowOrder(skipped.Mined); len(mined) > 0 {
		h.add("Other numbers show that %v %v.", someCells(mined), text.Plural(len(mined), "is a mine", "are mines"))
	}
	if safe := prove.InRowOrder(skipped.Safe); len(safe) > 0 {
		h.add("Other numbers show that %v %v safe.", someCells(safe), text.Plural(len(safe), "is", "are"))
	}
	for _, step := range steps {
		h.add("%v", explain.Paragraph(explain.Lines(step)))
		h.Clues, h.Cells = append(h.Clues, step.ClueCells()...), append(h.Cells, step.Covered()...)
	}
	h.Clues, h.Cells = prove.InRowOrder(h.Clues), prove.InRowOrder(h.Cells)
	return h
}

// WrongFlags returns the flags on cells that are proved safe.
func WrongFlags(p mines.Position, odds *solve.Odds) []mines.Cell {
	return slices.DeleteFunc(odds.Safe(), func(c mines.Cell) bool { return p.Tile(c) != mines.Flagged })
}

// worthTelling returns the steps of a proof that a player needs to hear. It
// takes as read the mines that the player has flagged. Where the proof is too
// long it keeps the end, and sums up in skipped what that relies on.
func worthTelling(p mines.Position, proof prove.Proof) (steps []prove.Step, skipped prove.Step) {
	const mostSteps = 5
	unflagged := func(c mines.Cell) bool { return p.Tile(c) != mines.Flagged }
	needed := map[int]bool{len(proof.Steps) - 1: true}
	told := 1
	for i, step := range slices.Backward(proof.Steps) {
		if !needed[i] {
			continue
		}
		steps = slices.Insert(steps, 0, step)
		news := slices.DeleteFunc(slices.Clone(step.After), func(earlier int) bool {
			s := proof.Steps[earlier]
			return needed[earlier] || len(s.Safe) == 0 && !slices.ContainsFunc(s.Mined, unflagged)
		})
		fits := told+len(news) <= mostSteps
		for _, earlier := range news {
			if s := proof.Steps[earlier]; fits {
				needed[earlier] = true
				told++
			} else {
				skipped.Safe, skipped.Mined = append(skipped.Safe, s.Safe...), append(skipped.Mined, s.Mined...)
			}
		}
	}
	return steps, skipped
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
	if len(earlier) > 0 {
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

func guessHint(ctx context.Context, p mines.Position, odds *solve.Odds, step int) (Hint, error) {
	covered := len(slices.DeleteFunc(p.AppendTiles(nil), mines.Tile.IsOpen))
	if len(odds.Mined()) == covered {
		return Hint{Phrase: phrase.Format("Every covered cell is a mine: nothing is left to open."), Last: true}, nil
	}
	started := covered < p.Size().Area()
	var h Hint
	switch {
	case !started:
		h.Text = "Nothing is open yet, so there is nothing to reason from: start anywhere."
	case odds.Partial():
		h.Text = "No safe move was found, but this position is too tangled to be sure that there is none."
	default:
		h.Text = "No cell can be proved safe: you have to guess."
	}
	if step <= 1 {
		return h, nil
	}
	// A hint does not know the first-click rule, so it promises no protection.
	choice, err := new(solve.Solver).Best(ctx, p, mines.FirstOpen, solve.Normal)
	if err != nil {
		return Hint{}, err
	}
	h.Target, h.Last = &choice.Cell, step >= Steps || !started
	if !started {
		h.Phrase = phrase.Format("A good place to start is %v.", choice.Cell)
		return h, nil
	}
	h.Phrase = phrase.Format("The best guess is %v", Move(choice))
	if !h.Last {
		return h, nil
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
