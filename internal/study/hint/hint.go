// Package hint words the solver's findings for a player. Every front end shows
// these same texts, and they come from a position, so they cannot give away a
// mine that the player could not have found.
package hint

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// Steps is how often a hint can be asked for before it has no more to say.
const Steps = 3

// A Hint is one paragraph, and the cells to highlight with it. A first hint
// names and highlights no cell.
type Hint struct {
	Text       string
	Clues      []mines.Cell // open cells to look at
	Cells      []mines.Cell // covered cells that the reasoning is about
	Target     *mines.Cell  // the cell to open, once the hint names it
	Safe       bool         // a safe move exists, so a Target is no guess
	WrongFlags []mines.Cell // flags on cells that are proved safe
	Last       bool         // asking again says no more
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
		h := Hint{Text: "There is a safe move: you do not need to guess.", Safe: true}
		if len(wrong) > 0 {
			h.Text += fmt.Sprintf(" Careful: you have %s.", text.Count(len(wrong), "wrong flag"))
		}
		return h, nil
	}
	proof, err := solve.ProveEasiest(ctx, p, odds)
	if err != nil {
		return Hint{}, err
	}
	h := OfProof(p, proof)
	h.WrongFlags = wrong
	if step >= Steps {
		h.Text += " " + openText(p, proof.Cell)
	} else {
		steps, _ := worthTelling(p, proof)
		h.Text, h.Target, h.Last = whereToLook(p, steps), nil, false
	}
	if len(wrong) == 1 {
		h.Text += fmt.Sprintf(" Your flag at %v is wrong.", wrong[0])
	} else if len(wrong) > 1 {
		h.Text += fmt.Sprintf(" Your flags at %s are wrong.", someCells(wrong))
	}
	return h, nil
}

// OfProof returns the reasoning of a proof, as the last hint gives it. The
// Target is the proof's cell, and Safe is false if that is a mine.
func OfProof(p mines.Position, proof solve.Proof) Hint {
	steps, skipped := worthTelling(p, proof)
	h := Hint{Target: &proof.Cell, Safe: !proof.Mine, Last: true}
	var sentences []string
	if mined := inRowOrder(p.Size(), skipped.Mined); len(mined) > 0 {
		sentences = append(sentences, fmt.Sprintf("Other numbers show that %s %s.", someCells(mined), text.Plural(len(mined), "is a mine", "are mines")))
	}
	if safe := inRowOrder(p.Size(), skipped.Safe); len(safe) > 0 {
		sentences = append(sentences, fmt.Sprintf("Other numbers show that %s %s safe.", someCells(safe), text.Plural(len(safe), "is", "are")))
	}
	for _, step := range steps {
		sentences = append(sentences, step.Text)
		h.Clues, h.Cells = append(h.Clues, step.Clues...), append(h.Cells, step.Cells...)
	}
	h.Text, h.Clues, h.Cells = strings.Join(sentences, " "), inRowOrder(p.Size(), h.Clues), inRowOrder(p.Size(), h.Cells)
	return h
}

// WrongFlags returns the flags on cells that are proved safe.
func WrongFlags(p mines.Position, odds *solve.Odds) []mines.Cell {
	return slices.DeleteFunc(odds.Safe(), func(c mines.Cell) bool { return p.Tile(c) != mines.Flagged })
}

// worthTelling returns the steps of a proof that a player needs to hear. It
// takes as read the mines that the player has flagged. Where the proof is too
// long it keeps the end, and sums up in skipped what that relies on.
func worthTelling(p mines.Position, proof solve.Proof) (steps []solve.Step, skipped solve.Step) {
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

func whereToLook(p mines.Position, steps []solve.Step) string {
	last := steps[len(steps)-1]
	var s string
	switch clues := clueNames(p, last.Clues); {
	case last.Depth == solve.MineTotal && clues == "":
		s = "Count the mines that are left."
	case last.Depth == solve.MineTotal:
		s = fmt.Sprintf("Count the mines that are left, and look at %s.", clues)
	case last.Depth == solve.OneClue:
		s = fmt.Sprintf("Look at %s.", clues)
	case last.Pattern != "":
		s = fmt.Sprintf("Look at %s together: they make the %s pattern.", clues, last.Pattern)
	default:
		s = fmt.Sprintf("Look at %s together.", clues)
	}
	var earlier []mines.Cell
	counting := false
	for _, step := range steps[:len(steps)-1] {
		earlier, counting = append(earlier, step.Clues...), counting || step.Depth == solve.MineTotal
	}
	if len(earlier) > 0 {
		s = fmt.Sprintf("First see what follows from %s. Then %s", clueNames(p, inRowOrder(p.Size(), earlier)), strings.ToLower(s[:1])+s[1:])
	}
	if counting {
		s += " You will need to count the mines that are left."
	}
	return s
}

func openText(p mines.Position, c mines.Cell) string {
	if p.Tile(c) == mines.Flagged {
		return fmt.Sprintf("Take the flag off %v and open it.", c)
	}
	return fmt.Sprintf("Open %v.", c)
}

func guessHint(ctx context.Context, p mines.Position, odds *solve.Odds, step int) (Hint, error) {
	covered := len(slices.DeleteFunc(p.AppendTiles(nil), mines.Tile.IsOpen))
	if len(odds.Mined()) == covered {
		return Hint{Text: "Every covered cell is a mine: nothing is left to open.", Last: true}, nil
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
		h.Text = fmt.Sprintf("A good place to start is %v.", choice.Cell)
		return h, nil
	}
	h.Text = "The best guess is " + Move(choice)
	if !h.Last {
		return h, nil
	}
	safe, mined, err := solve.TwoLayouts(ctx, p, odds, choice.Cell)
	if errors.Is(err, solve.ErrNoLayouts) {
		return h, nil
	} else if err != nil {
		return Hint{}, err
	}
	h.Text, h.Cells = doubtText(safe, mined)+" "+h.Text, slices.Concat(minesOnlyIn(safe, mined), minesOnlyIn(mined, safe))
	return h, nil
}
