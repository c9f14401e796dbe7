package textgame

import (
	"regexp"
	"slices"
	"sync"

	"github.com/mines/mines"
)

// An ending is how a game ended. It is worked out from the counts and from
// comparing the program's messages with each other, so their language does not
// matter. Known words only settle what that leaves open.
type ending struct {
	*game
	lost     bool // the last move was taken as a bomb; otherwise as safe
	proved   bool // the counts prove its cell safe
	complete bool // and every other covered cell a bomb
	cascade  bool // the move may have opened more cells

	safeLeft []mines.Cell // other covered cells that the counts prove safe
}

var (
	winWords = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(win|winner|won|victory)\b($|[^'])|congrat`)
	})
	// Phrases have lost the "s" at the end of their words.
	saysWon = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?im)(^|[.!,:] *)\W*you( have|'ve)? (win|won)( the game)? *([.!]|$)`)
	})
)

// covered returns the number of cells that were covered before a game's end.
func covered(g *game) int { return tally(g.tiles, mines.Covered) }

// classify works out the endings of the games that ended without a fault.
func (c *checker) classify() []ending {
	var endings []ending
	lossNews := map[string]bool{}
	lossShowsCount := false
	for _, g := range c.games {
		if g.end == nil || g.end.failed() {
			continue
		}
		endings = append(endings, c.prove(g))
		if g.end == g.trap {
			lossShowsCount = lossShowsCount || g.end.count != noCount
		}
		if g.end == g.trap || len(g.turns) == 1 && g.end.count == noCount && c.size.Area() > 25 {
			lossNews[c.news(g.end)] = true
		}
	}
	for i := range endings {
		e := &endings[i]
		news := c.news(e.end)
		allButBombs := covered(e.game)-1 == c.options.Level.Mines
		switch {
		case e.end == e.trap:
			e.lost = true
		case e.complete, e.proved && allButBombs && !looksLikeBomb(c.symbol(e.end)):
		case e.end.count != noCount && !lossShowsCount:
		case lossNews[news] && news != "", looksLikeBomb(c.symbol(e.end)):
			e.lost = true
		case winWords().MatchString(news), e.proved:
		default:
			e.lost = !allButBombs || lossNews[news] || len(lossNews) == 0
		}
	}
	return endings
}

// prove fills in what the counts say about a game's last move.
func (c *checker) prove(g *game) ending {
	e := ending{game: g, cascade: c.spreads || c.cascades && g.end.count <= 0}
	odds, err := c.analyze(g.tiles, mines.UnknownMines)
	if err != nil {
		return e
	}
	e.proved = odds.IsSafe(g.end.cell)
	e.complete = e.proved && len(odds.Mined()) == covered(g)-1
	e.safeLeft = slices.DeleteFunc(odds.Safe(), func(cell mines.Cell) bool { return cell == g.end.cell })
	for n := range c.size.Neighbours(g.end.cell) {
		e.cascade = e.cascade && (c.spreads || !odds.IsMine(n))
	}
	return e
}

// shownBombs returns the bombs that the board shows after a loss, if it shows them.
func (c *checker) shownBombs(e ending) []mines.Cell {
	symbol := c.symbol(e.end)
	if !e.lost || symbol == "" || isCount(symbol) {
		return nil
	}
	var bombs []mines.Cell
	for i, s := range c.board(e.end, e.end.cell) {
		if s == symbol {
			if e.tiles[i].IsOpen() {
				return nil
			}
			bombs = append(bombs, c.size.Cell(i))
		}
	}
	if len(bombs) < 2 || len(e.unclear) > 0 {
		return nil
	}
	return bombs
}
