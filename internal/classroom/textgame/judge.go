package textgame

import (
	"fmt"
	"slices"

	"github.com/mines/mines/internal/classroom/report"
)

const outOfTime = "The program is too slow for the check to get that far."

// A judge draws the conclusions from the games. Later requirements lean on
// earlier ones, so that one fault is blamed once: wrong counts prove nothing
// about the bombs, and a wrong number of bombs spoils a right test for a win.
type judge struct {
	*checker
	ends    []ending
	results results
}

func (c *checker) judge() results {
	j := &judge{c, c.classify(), results{}}
	for _, requirement := range []func() report.Requirement{
		j.bombEnds, j.counts, j.bombs, j.win, j.hidden, j.random, j.outOfRange, j.alreadyRevealed, c.tryLetters,
	} {
		r := requirement()
		if why := j.doubt(id(r.ID)); why != "" && r.Result == report.Fail {
			r = id(r.ID).unknown(why)
		}
		j.results[id(r.ID)] = r
	}
	for _, g := range c.games {
		for _, t := range append([]*turn{g.first}, g.turns...) {
			if t.failed() {
				c.noteFault(t, false)
			}
		}
	}
	return j.results
}

// doubt says why a requirement may fail only because the counts were misread, if it may.
func (j *judge) doubt(id id) string {
	restsOnCounts := id == idCounts || id == idWin || id == idBombs && j.boardSize().Result != report.Fail
	zeroUnsure := j.sentence != nil && j.sentence.zero != "" &&
		slices.ContainsFunc(j.games, func(g *game) bool { return len(g.unclear) > 0 && g.trap == nil })
	switch {
	case j.edgesUnsure && restsOnCounts:
		return "The program draws no board, and where its edges lie cannot be told."
	case zeroUnsure && (restsOnCounts || id == idAlreadyRevealed): // a loss that starts a new game may have been taken for a 0
		return "Several replies have no number, and which of them means 0 cannot be told."
	}
	return ""
}

func (j *judge) is(id id, result report.Finding) bool { return j.results[id].Result == result }

// isPlain reports whether a game had only moves that the program must take, and took them.
func isPlain(g *game) bool { return len(g.mistakes) == 0 && len(g.unclear) == 0 && g.trap == nil }

// notReached explains a requirement that no game got far enough for.
func (j *judge) notReached(id id, why string) report.Requirement {
	if !j.canPlay() {
		return id.unknown(outOfTime)
	}
	for _, g := range j.games {
		if len(g.unclear) > 0 && g.trap == nil && !j.is(idBombEnds, report.Fail) {
			t := g.unclear[0]
			return id.unknown(fmt.Sprintf("%s The reply to %s was not understood.", why, t.typed()), j.quote(t, true))
		}
	}
	return id.unknown(why)
}

func (j *judge) sawLoss() bool {
	return slices.ContainsFunc(j.ends, func(e ending) bool { return e.lost && covered(e.game) > j.options.Level.Mines+1 })
}

func (j *judge) bombEnds() report.Requirement {
	taken := 0
	for _, g := range j.games {
		switch {
		case g.trap == nil:
		case g.trap.failed():
			return j.failByFault(idBombEnds, g.trap)
		case g.goesOn != nil:
			return idBombEnds.fail(fmt.Sprintf("The counts prove a bomb at %s, but the game went on after it.", g.trap.typed()),
				j.quote(g.trap, false)+"\n"+j.quote(g.goesOn, false))
		case g.end != g.trap && g.trap.count != noCount && !j.sawLoss():
			if taken++; taken == 2 {
				return idBombEnds.fail(fmt.Sprintf("The counts prove a bomb at %s, but it was revealed like a safe cell, and no game was ever lost.",
					g.trap.typed()), j.quote(g.trap, true))
			}
		}
	}
	if !j.sawLoss() {
		return j.notReached(idBombEnds, "No game was seen to end at a bomb.")
	}
	return idBombEnds.pass("The game ends at a bomb.")
}
