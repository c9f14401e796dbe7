package textgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/text"
)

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
