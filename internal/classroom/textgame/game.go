package textgame

import (
	"slices"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// A game is what one run showed.
type game struct {
	started time.Time
	first   *turn
	turns   []*turn      // the moves on covered cells, up to the end
	tiles   []mines.Tile // what was open before the end
	unclear []*turn      // moves that gave no count and did not end the game

	end     *turn // the move that ended it, if one did
	cleared bool  // it goes on, though its counts prove all covered cells to be bombs

	trap     *turn   // a move on a cell that the counts prove to be a bomb
	goesOn   *turn   // a move that was taken after the trap
	mistakes []*turn // moves that had to be refused
}

// A plan says what to do in a game besides revealing safe cells.
type plan struct {
	trap    bool                     // step on a proved bomb
	mistake func(g *game) mines.Cell // gives a cell to type after each of the first moves
}

// A player plays one game.
type player struct {
	*checker
	*game
	run    *session
	memory *memory
	safe   []mines.Cell // proved safe, and waiting to be typed
	doubts int          // moves in a row that gave no count
}

// play plays a game to its end, and keeps it.
func (c *checker) play(seed int, m *memory, plan plan) *game {
	g := &game{started: time.Now(), tiles: slices.Repeat([]mines.Tile{mines.Covered}, c.size.Area())}
	p := &player{checker: c, game: g, run: c.begin(seed, c.opening), memory: m}
	defer p.run.close()
	c.games = append(c.games, g)
	if g.first = p.run.first; g.first.state != terminal.Waiting {
		return g
	}
	if n := len(g.first.boards); n > 0 && 2*tally(g.first.boards[n-1].Symbols, c.covered) > c.size.Area() {
		p.absorb(g.first.boards[n-1].Symbols) // some games open a first cell by themselves
	}
	for more := true; more; {
		more = c.canPlay() && p.makeMistake(plan) && p.step(plan)
	}
	m.remember(c.size, g)
	return g
}

// makeMistake types the plan's mistake when it is due, and reports whether the
// game can go on.
func (p *player) makeMistake(plan plan) bool {
	if plan.mistake == nil || len(p.mistakes) == p.size.Area()/12+1 || len(p.turns) <= len(p.mistakes) || p.doubts > 0 {
		return true
	}
	cell := plan.mistake(p.game)
	t := p.run.enter(p.move(cell))
	t.cell, t.before = cell, slices.Clone(p.tiles)
	t.restarted = p.hasRestarted(t)
	p.mistakes = append(p.mistakes, t)
	return t.state == terminal.Waiting && !t.restarted && p.asksForMove(t)
}

// step reveals one cell, and reports whether there is more to do.
func (p *player) step(plan plan) bool {
	cell, isTrap, ok := p.choose(plan)
	if !ok {
		p.finishCleared()
		return false
	}
	t := p.run.enter(p.move(cell))
	t.cell, t.before = cell, slices.Clone(p.tiles)
	t.count = p.readCount(t)
	p.turns = append(p.turns, t)
	if isTrap {
		p.trap = t
	}
	t.restarted = p.hasRestarted(t)
	if t.count != noCount && t.state == terminal.Waiting && !t.restarted && !p.endings[t.prompt()] {
		p.accept(t)
		if p.trap != nil && p.trap != t {
			p.goesOn = t
		}
		return p.trap == nil
	}
	// The game may be over. If the program still listens, only further moves can
	// tell, and without a board they cannot tell the old game from a new one.
	p.doubts++
	over := t.state != terminal.Waiting || t.restarted || p.endings[t.prompt()]
	patience := 12
	if !p.asksForMove(t) {
		patience = 3
		p.run.cpu = p.program.CPU / 4
	}
	if !over && p.style != nil && p.doubts < patience {
		return true
	}
	p.findEnd(over)
	if p.end == nil && isTrap && p.style == nil {
		p.followTrap()
	}
	return false
}

// accept takes the counts of a move after which the game goes on.
func (p *player) accept(t *turn) {
	n := len(p.turns) - 1
	follows := n > 0 && p.doubts == 0 // a move that was understood
	if follows {
		p.learnUsual(p.turns[n-1])
	}
	p.unclear, p.doubts = append(p.unclear, p.turns[n-p.doubts:n]...), 0
	p.run.cpu = p.program.CPU
	p.tiles[p.size.Index(t.cell)] = mines.Tile(t.count)
	switch {
	case p.sentence == nil:
		p.forgets = p.forgets || follows && p.news(t) == "" && p.board(t, p.turns[n-1].cell) == nil
		if p.absorb(p.board(t, t.cell)) && p.asksForMove(t) {
			p.cascades = true
			p.spreads = p.spreads || t.count > 0 && follows
		}
	case t.count == 0 && follows && p.turns[n-1].count > 0 && digits(t) > digits(p.turns[n-1])+4:
		p.spreads = true // it tells of cells that opened too
	}
}

// absorb takes the counts on a board, and reports whether any was new.
func (p *player) absorb(board []string) (grew bool) {
	for i, symbol := range board {
		if n := p.countOf(symbol); n != noCount && p.tiles[i] == mines.Covered {
			p.tiles[i], grew = mines.Tile(n), true
		}
	}
	return grew
}

func digits(t *turn) int {
	n := 0
	for _, line := range t.lines {
		for _, r := range line {
			if r >= '0' && r <= '9' {
				n++
			}
		}
	}
	return n
}

// hasRestarted reports whether a turn's last board is that of a new game.
func (p *player) hasRestarted(t *turn) bool {
	if len(t.boards) == 0 || p.forgets || p.doubts == 0 && p.news(t) == "" {
		return false
	}
	open, kept := 0, 0
	for i, symbol := range t.boards[len(t.boards)-1].Symbols {
		if p.tiles[i] != mines.Covered {
			open++
			if n := p.countOf(symbol); symbol != p.covered && (n == noCount || n == int(p.tiles[i])) {
				kept++
			}
		}
	}
	return 2*kept < open
}

// findEnd looks back over the doubtful moves for the one that ended the game:
// the first after which no move was asked for, or the last if it is known to be over.
func (p *player) findEnd(over bool) {
	first := len(p.turns) - p.doubts
	for i := max(first-1, 0); i < len(p.turns); i++ {
		t := p.turns[i]
		if over && i == len(p.turns)-1 || !p.asksForMove(t) {
			if t.state == terminal.Waiting && !p.asksForMove(t) && i < len(p.turns)-1 {
				p.endings[t.prompt()] = true
			}
			p.endAt(i)
			return
		}
		if i >= first {
			p.unclear = append(p.unclear, t)
		}
	}
}

func (p *player) endAt(i int) {
	p.end, p.turns = p.turns[i], p.turns[:i+1]
	p.tiles = p.end.before
}

// finishCleared ends a game in which no cell is left that could be safe.
func (p *player) finishCleared() {
	n := len(p.turns) - 1
	switch {
	case p.doubts > 0:
		p.findEnd(false)
	case n < 0:
	case p.news(p.turns[n]) != "" || !p.asksForMove(p.turns[n]):
		p.endAt(n)
	default:
		p.cleared = true
	}
}

// followTrap finds out whether a game without a board goes on after a bomb, by
// typing open cells again. The same game refuses them, and a new one has other counts.
func (p *player) followTrap() {
	const tries = 6
	refused := 0
	for _, open := range p.turns[:min(tries, len(p.turns)-1)] {
		again := p.run.enter(p.move(open.cell))
		switch n := p.sentence.read(again); {
		case again.state != terminal.Waiting:
			return
		case n != noCount && n != open.count:
			p.unclear = nil
			p.endAt(len(p.turns) - 1)
			return
		case n == noCount && p.news(again) != p.news(p.trap):
			refused++
		}
	}
	if next := p.run.enter(p.move(p.safe[0])); refused >= tries/2 && p.sentence.read(next) != noCount {
		p.goesOn = next
	}
}
