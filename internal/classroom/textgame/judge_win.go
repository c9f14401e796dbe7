package textgame

import (
	"fmt"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/text"
)

func (j *judge) win() report.Requirement {
	won := false
	for _, g := range j.games {
		if !isPlain(g) {
			continue
		}
		if g.end != nil && g.end.failed() && j.prove(g).complete {
			return j.failByFault(idWin, g.end)
		}
		if why, t := j.wrongWin(g); why != "" {
			return idWin.fail(why, j.quote(t, true))
		}
	}
	for _, e := range j.ends {
		left := covered(e.game) - 1
		won = won || isPlain(e.game) && !e.lost && (e.complete || left == j.options.Level.Mines && (len(e.safeLeft) == 0 || j.is(idCounts, report.Fail)))
	}
	switch {
	case won:
		return idWin.pass("The game is won at the last safe cell.")
	case j.is(idBombs, report.Fail):
		return idWin.unknown("This cannot be told while the board is wrong.")
	}
	return j.notReached(idWin, "No game got as far as the last safe cell.")
}

// wrongWin says how a game was won too soon or not at all, and at which move.
func (j *judge) wrongWin(g *game) (why string, at *turn) {
	const never = "Every safe cell is revealed, but the game neither ends nor says that it is won."
	want := j.options.Level.Mines
	if len(g.unclear) > 0 || g.trap != nil {
		return "", nil
	}
	if g.cleared && covered(g) <= want {
		return never, g.turns[len(g.turns)-1]
	}
	for i, t := range g.turns {
		if i > 0 && i < len(g.turns)-2 && g.turns[i+1].count != noCount && hasWonMessage(t) && !hasWonMessage(g.turns[0]) &&
			!hasWonMessage(g.first) && tally(g.turns[i+1].before, mines.Covered) != want {
			return "The game says that it is won while safe cells are still covered.", t
		}
	}
	i := slices.IndexFunc(j.ends, func(e ending) bool { return e.game == g })
	if i < 0 {
		return "", nil
	}
	e, left := j.ends[i], covered(g)-1
	switch {
	case e.lost:
		if len(g.turns) > 1 && left+1 == want && len(j.shownBombs(e)) == want {
			return never, g.turns[len(g.turns)-2]
		}
	case e.cascade || left == want || j.style == nil && j.boardSize().Result == report.Fail:
	case j.is(idCounts, report.Pass) && len(e.safeLeft) > 0:
		return fmt.Sprintf("The game ends after %s, while %s is still covered and the counts prove it safe.",
			text.Count(j.size.Area()-left, "cell"), j.name(e.safeLeft[0])), g.end
	case j.is(idBombs, report.Pass) && left > want && (g.end.count != noCount || winWords().MatchString(j.news(g.end))):
		return fmt.Sprintf("The game ends after %d of its %d safe cells.", j.size.Area()-left, j.size.Area()-want), g.end
	}
	return "", nil
}

func hasWonMessage(t *turn) bool { return slices.ContainsFunc(t.messages, saysWon().MatchString) }
