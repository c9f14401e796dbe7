package textgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/text"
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
		if c.edgesUnsure && r.Result == report.Fail && (id(r.ID) == idCounts || id(r.ID) == idWin || id(r.ID) == idBombs && j.boardSize().Result != report.Fail) {
			r = id(r.ID).unknown("The program draws no board, and where its edges lie cannot be told.")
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

func (j *judge) counts() report.Requirement {
	const withoutLoss = "Bombs cannot be told from safe cells, as no game was seen to end at one."
	seen, most := 0, 0
	for _, g := range j.games {
		if len(g.mistakes) > 0 {
			continue // a mistake that is taken may change the board
		}
		if r, found := j.wrongCounts(g); found {
			if !j.sawLoss() && !slices.ContainsFunc(j.games, func(g *game) bool { return g.goesOn != nil }) {
				return idCounts.unknown(withoutLoss)
			}
			return r
		}
		open := j.size.Area() - covered(g)
		seen, most = seen+open, max(most, open)
	}
	for _, e := range j.ends {
		if e.lost && e.proved && isPlain(e.game) && j.isSurelyBomb(e) {
			return idCounts.fail(fmt.Sprintf("The counts round %s prove it safe, but it held a bomb.", e.end.typed()),
				j.showCounts(e.game, slices.Collect(j.size.Neighbours(e.end.cell)), e.end)+"\n"+j.quote(e.end, false))
		}
	}
	for _, g := range j.games {
		if g.end != nil && g.end.failed() && isPlain(g) {
			if e := j.prove(g); e.proved && !e.complete && !e.cascade && covered(g)-1 != j.options.Level.Mines {
				return j.failByFault(idCounts, g.end)
			}
		}
	}
	if seen < 2*j.size.Area() && 2*most < j.size.Area() {
		return j.notReached(idCounts, "Too few counts could be read.")
	}
	return idCounts.pass("All the counts fit the bombs.")
}

// isSurelyBomb rules out a win by a cascade, in a game that ends with the same
// words either way.
func (j *judge) isSurelyBomb(e ending) bool {
	if !e.cascade || looksLikeBomb(j.symbol(e.end)) {
		return true
	}
	i := slices.IndexFunc(j.ends, func(e ending) bool { return e.complete })
	return i >= 0 && j.news(j.ends[i].end) != j.news(e.end)
}

// wrongCounts looks for the first moment at which a game's counts clash.
func (j *judge) wrongCounts(g *game) (report.Requirement, bool) {
	if j.clash(g.tiles) == nil {
		return report.Requirement{}, false
	}
	clash, next := j.clash(g.tiles), (*turn)(nil)
	if i := slices.IndexFunc(g.turns, func(t *turn) bool { return j.clash(t.before) != nil }); i >= 0 {
		clash, next = j.clash(g.turns[i].before), g.turns[i]
	}
	var names []string
	for _, cell := range clash {
		names = append(names, fmt.Sprintf("%d at %s", g.tiles[j.size.Index(cell)], j.name(cell)))
	}
	return idCounts.fail(fmt.Sprintf("No placing of bombs gives the %s.", text.List(names, "and the", 6)), j.showCounts(g, clash, next)), true
}

// showCounts quotes the counts of some cells as they stood before a move (nil for
// the end): the board, or the replies that told them.
func (j *judge) showCounts(g *game, cells []mines.Cell, next *turn) string {
	turns := g.turns
	if i := slices.Index(turns, next); i >= 0 {
		turns = turns[:i]
	}
	if j.sentence == nil {
		for _, t := range slices.Backward(turns) {
			if t.count != noCount {
				return j.quote(t, true)
			}
		}
	}
	var quotes []string
	for _, t := range turns {
		if slices.Contains(cells, t.cell) && len(quotes) < 8 {
			quotes = append(quotes, j.quote(t, false))
		}
	}
	return strings.Join(quotes, "\n")
}

func (j *judge) bombs() report.Requirement {
	r := j.boardSize()
	if r.Result == report.Pass {
		r = j.bombTotal()
	}
	if r.Result == report.Fail && j.guessed {
		why, _, _ := strings.Cut(r.Evidence, "\n")
		return idBombs.unknown(why + " But the answers to its first questions were guessed: give them with --start.")
	}
	return r
}

func (j *judge) boardSize() report.Requirement {
	rows, cols := make([]bool, j.size.Rows), make([]bool, j.size.Cols) // where cells have opened
	for _, g := range j.games {
		for _, t := range g.turns {
			if t.count != noCount {
				rows[t.cell.Row], cols[t.cell.Col] = true, true
			}
		}
	}
	want := j.options.Level.Size
	if j.size != want {
		why := fmt.Sprintf("The board has %d rows and %d columns, not %d and %d.", j.size.Rows, j.size.Cols, want.Rows, want.Cols)
		shown := j.games[0].first
		if len(shown.boards) == 0 && len(j.games[0].turns) > 0 {
			shown = j.games[0].turns[0]
		}
		if slices.Contains(rows, false) || slices.Contains(cols, false) {
			return idBombs.unknown(strings.Replace(why, "has", "seems to have", 1), j.quote(shown, true))
		}
		return idBombs.fail(why, j.quote(shown, true))
	}
	if j.style == nil && want.Rows != want.Cols {
		return idBombs.pass("") // a refusal may mean that the column comes first
	}
	for _, g := range j.games {
		for _, t := range g.unclear {
			isRefusal := func(off *turn) bool { return j.news(off) == j.news(t) && j.news(t) != "" }
			if (!rows[t.cell.Row] || !cols[t.cell.Col]) && j.symbol(t) == "" && slices.ContainsFunc(j.offBoard, isRefusal) {
				return idBombs.fail(fmt.Sprintf("The board is too small: %s is refused as being off it.", t.typed()), j.quote(t, false))
			}
		}
	}
	return idBombs.pass("")
}

// bombTotal counts the bombs from the counts or, where they do not tell, from the
// board that is shown after a loss.
func (j *judge) bombTotal() report.Requirement {
	want := j.options.Level.Mines
	right := idBombs.pass("The board is %v with %s.", j.size, text.Count(want, "bomb"))
	pinned := false
	for _, g := range j.games {
		if !j.is(idCounts, report.Pass) || len(g.mistakes) > 0 {
			continue
		}
		switch total := j.nearestTotal(g.tiles); {
		case total == want:
			pinned = pinned || !j.fits(g.tiles, want-1) && !j.fits(g.tiles, want+1)
		case total != mines.UnknownMines:
			bound := map[bool]string{true: "at most", false: "at least"}[total < want]
			return idBombs.fail(fmt.Sprintf("In one game the counts allow %s %s, not %d.", bound, text.Count(total, "bomb"), want),
				j.showBoard(g))
		}
	}
	if pinned {
		return right
	}
	for _, e := range j.ends {
		if shown := j.shownBombs(e); shown != nil {
			if pinned = true; len(shown) != want {
				return idBombs.fail(fmt.Sprintf("After one loss the board shows %s, not %d.", text.Count(len(shown), "bomb"), want), j.quote(e.end, true))
			}
		}
	}
	if pinned || j.is(idCounts, report.Fail) && slices.ContainsFunc(j.ends, func(e ending) bool { return !e.lost && isPlain(e.game) && covered(e.game)-1 == want }) {
		return right
	}
	return j.notReached(idBombs, "No game got far enough to count the bombs.")
}

// showBoard quotes a game's last board, or its last move if it has none.
func (j *judge) showBoard(g *game) string {
	if j.sentence != nil {
		return j.quote(g.turns[len(g.turns)-1], true)
	}
	return j.showCounts(g, nil, g.end)
}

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
