package textgame

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// refusal says what is wrong with the reply to a move that had to be refused, as
// the end of a sentence. It returns "" if there was a message and the game goes on.
func (c *checker) refusal(t *turn) string {
	news := c.news(t)
	isLoss := func(g *game) bool {
		return g.trap != nil && g.end == g.trap && news != "" &&
			(c.news(g.end) == news || g.end.state == terminal.Waiting && !c.asksForMove(t) && g.end.prompt() == t.prompt())
	}
	switch {
	case t.state != terminal.Waiting:
		return "ends the program"
	case t.restarted, c.endings[t.prompt()], slices.ContainsFunc(c.games, isLoss):
		return "ends the game"
	case !c.size.Contains(t.cell) && c.opensCell(t):
		return "is taken as a move"
	case news != "":
		return ""
	case c.sentence != nil && c.sentence.read(t) != noCount:
		return "is answered like a new cell"
	}
	return "gets no message"
}

// opensCell reports whether a reply gives a count, or shows more open cells than before.
func (c *checker) opensCell(t *turn) bool {
	if c.sentence != nil {
		return c.sentence.read(t) != noCount && c.news(t) == ""
	}
	before := c.size.Area()
	if t.before != nil {
		before = tally(t.before, mines.Covered)
	} else if len(c.games) > 0 && len(c.games[0].turns) > 0 && slices.ContainsFunc(c.games[0].turns[0].before, mines.Tile.IsOpen) {
		return false // it opens cells by itself at the start
	}
	for _, b := range t.boards {
		if open := slices.DeleteFunc(slices.Clone(b.Symbols), func(s string) bool { return c.countOf(s) == noCount }); len(open) <= c.size.Area()-before {
			return false
		}
	}
	return len(t.boards) > 0
}

func (j *judge) outOfRange() report.Requirement {
	if len(j.offBoard) == 0 {
		return idOutOfRange.unknown(outOfTime)
	}
	if j.size != j.options.Level.Size && !j.is(idBombs, report.Fail) {
		return idOutOfRange.unknown("The size of the board is not sure.")
	}
	return j.refuses(idOutOfRange, "which is off the board", j.offBoard)
}

func (j *judge) alreadyRevealed() report.Requirement {
	return j.refuses(idAlreadyRevealed, "which is already revealed", nil)
}

// refuses judges the replies to one kind of mistake, and the games that had it.
func (j *judge) refuses(id id, which string, turns []*turn) report.Requirement {
	var games []*game
	for _, g := range j.games {
		if len(g.mistakes) > 0 && j.size.Contains(g.mistakes[0].cell) == (id == idAlreadyRevealed) && !j.endedBefore(g) {
			games, turns = append(games, g), slices.Concat(turns, g.mistakes)
		}
	}
	if len(turns) == 0 {
		return j.notReached(id, "No cell could be revealed twice.")
	}
	if i := slices.IndexFunc(turns, func(t *turn) bool { return t.failed() }); i >= 0 {
		return j.failByFault(id, turns[i])
	}
	for _, t := range turns {
		if t.state == terminal.Asleep {
			return id.unknown(fmt.Sprintf("The program neither answered %s nor ended.", t.typed()))
		}
		if wrong := j.refusal(t); wrong != "" {
			return id.fail(fmt.Sprintf("%s, %s, %s.", t.typed(), which, wrong), j.quote(t, wrong == "is taken as a move"))
		}
	}
	for _, g := range games {
		if why, at := j.wrongWin(g); why != "" && j.is(idWin, report.Pass) {
			return id.fail(fmt.Sprintf("%s, %s, counts as a move. %s", g.mistakes[0].typed(), which, why),
				j.quote(g.mistakes[0], false)+"\n...\n"+j.quote(at, true))
		}
	}
	return id.pass("It answers with a message, and goes on.")
}

// endedBefore reports whether a game was already over when a mistake was typed.
func (j *judge) endedBefore(g *game) bool {
	n := min(len(g.mistakes), len(g.turns))
	return slices.ContainsFunc(g.turns[:n], func(t *turn) bool { return !j.asksForMove(t) || j.news(t) != "" && t == g.turns[len(g.turns)-1] }) ||
		n < len(g.mistakes)
}
