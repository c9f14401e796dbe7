package mines

import (
	"fmt"
	"slices"
)

// Rules are the options of a game. The zero value is the game that players know.
type Rules struct {
	NoCascade bool // a 0 does not open its neighbours
	FlagWin   bool // flagging exactly the mines also wins
	FlagChord bool // a chord on a count with just that many closed neighbours flags them
}

// Status says whether a game has ended, and how.
type Status uint8

// The states of a game.
const (
	Playing Status = iota
	Won
	Lost
)

// String returns "playing", "won" or "lost".
func (s Status) String() string { return [...]string{"playing", "won", "lost"}[min(s, Lost)] }

// A Dealer lays the mines once the first cell to be opened is known, which is
// how a [FirstClick] rule is kept.
type Dealer func(start Cell) (Board, error)

// A Game is a board and the moves made on it.
type Game struct {
	level  Level
	rules  Rules
	dealer Dealer // nil once the board is dealt
	board  Board
	tiles  []Tile // at Size.Index; never Mine or WrongFlag

	opened, flags, exploded int

	// The journal serves undo, and is the queue of a cascade.
	journal []change
	starts  []int // where each move's changes start in the journal
	status  Status
}

// NewGame starts a game on the mines of b as they lie.
func NewGame(b Board, rules Rules) *Game {
	g := NewUndealtGame(b.level, rules, nil)
	g.board = b
	return g
}

// NewUndealtGame starts a game whose mines the dealer lays at the first reveal.
// The level must be valid, and the dealer not nil.
func NewUndealtGame(level Level, rules Rules, dealer Dealer) *Game {
	return &Game{level: level, rules: rules, dealer: dealer, tiles: slices.Repeat([]Tile{Covered}, level.Size.Area())}
}

// Level returns the game's size and mine total.
func (g *Game) Level() Level { return g.level }

// Rules returns the game's options.
func (g *Game) Rules() Rules { return g.rules }

// Status returns whether the game is won, lost or still being played.
func (g *Game) Status() Status { return g.status }

// Board returns the mines, and whether they have been dealt yet.
func (g *Game) Board() (b Board, dealt bool) { return g.board, g.dealer == nil }

// Opened returns how many safe cells are open.
func (g *Game) Opened() int { return g.opened }

// MinesLeft returns the mine total less the flags: negative with too many
// flags, and 0 after a win.
func (g *Game) MinesLeft() int {
	if g.status == Won {
		return 0
	}
	return g.level.Mines - g.flags
}

// Tile returns how a front end should draw c, which must be on the board. A
// win flags every mine; a loss shows the mines and the wrong flags.
func (g *Game) Tile(c Cell) Tile {
	tile := g.tile(c)
	if g.status == Playing || tile.IsOpen() || tile == Exploded {
		return tile
	}
	switch mine := g.board.IsMine(c); {
	case mine && (g.status == Won || tile == Flagged):
		return Flagged
	case mine:
		return Mine
	case tile == Flagged:
		return WrongFlag
	}
	return tile
}

// Position returns the open cells and the player's flags. It shows no mine,
// even after a loss.
func (g *Game) Position() Position {
	tiles := slices.Clone(g.tiles)
	for i, tile := range tiles {
		if tile > Flagged {
			tiles[i] = Covered
		}
	}
	return Position{g.level.Size, g.level.Mines, tiles}
}

// Apply makes a move. A move that would change nothing is refused with one of
// this package's errors, or with the dealer's, and leaves the game as it was.
func (g *Game) Apply(m Move) error {
	if g.status != Playing {
		return ErrOver
	}
	if !g.level.Size.Contains(m.Cell) {
		return ErrOutOfRange
	}
	start := len(g.journal)
	var err error
	switch m.Action {
	case Reveal:
		err = g.reveal(m.Cell)
	case Flag:
		err = g.toggle(m.Cell, Flagged)
	case Question:
		err = g.toggle(m.Cell, Questioned)
	case Chord:
		err = g.chord(m.Cell)
	default:
		err = fmt.Errorf("unknown %v", m.Action)
	}
	if err != nil {
		return err
	}
	g.starts = append(g.starts, start)
	g.cascade(start)
	g.status = g.outcome()
	return nil
}

func (g *Game) reveal(c Cell) error {
	switch tile := g.tile(c); {
	case tile.IsOpen():
		return ErrRevealed
	case tile == Flagged:
		return ErrFlagged
	}
	if g.dealer != nil {
		b, err := g.dealer(c)
		if err != nil {
			return err
		}
		if b.level != g.level {
			return fmt.Errorf("the dealer laid %v, expected %v", b.level, g.level)
		}
		g.board, g.dealer = b, nil
	}
	g.open(c)
	return nil
}

func (g *Game) toggle(c Cell, mark Tile) error {
	switch tile := g.tile(c); {
	case tile.IsOpen():
		return ErrRevealed
	case tile == mark:
		g.change(c, Covered)
	default:
		g.change(c, mark)
	}
	return nil
}

func (g *Game) chord(c Cell) error {
	if !g.tile(c).IsOpen() {
		return ErrCovered
	}
	count, flags, closed := int(g.tile(c)), 0, 0
	for n := range g.level.Size.Neighbours(c) {
		if g.tile(n) == Flagged {
			flags++
		} else if g.canOpen(n) {
			closed++
		}
	}
	switch {
	case closed == 0:
		return ErrNothingToOpen
	case flags == count:
		g.openAround(c)
	case g.rules.FlagChord && flags+closed == count:
		for n := range g.level.Size.Neighbours(c) {
			if g.canOpen(n) {
				g.change(n, Flagged)
			}
		}
	default:
		return ErrFlagCount
	}
	return nil
}

// cascade opens the neighbours of each 0 in the journal from start on. The
// journal grows as it is read, so a large opening needs no recursion.
func (g *Game) cascade(start int) {
	if g.rules.NoCascade {
		return
	}
	for i := start; i < len(g.journal); i++ {
		if c := g.journal[i].cell(); g.tile(c) == 0 {
			g.openAround(c)
		}
	}
}

func (g *Game) outcome() Status {
	switch {
	case g.exploded > 0:
		return Lost
	case g.opened > 0 && g.opened == g.level.Size.Area()-g.level.Mines:
		return Won
	case g.rules.FlagWin && g.flaggedExactly():
		return Won
	}
	return Playing
}

func (g *Game) flaggedExactly() bool {
	if g.dealer != nil || g.flags == 0 || g.flags != g.level.Mines {
		return false
	}
	for c := range g.level.Size.Cells() {
		if g.tile(c) == Flagged && !g.board.IsMine(c) {
			return false
		}
	}
	return true
}

func (g *Game) openAround(c Cell) {
	for n := range g.level.Size.Neighbours(c) {
		if g.canOpen(n) {
			g.open(n)
		}
	}
}

func (g *Game) open(c Cell) {
	if g.board.IsMine(c) {
		g.change(c, Exploded)
	} else {
		g.change(c, Tile(g.board.Adjacent(c)))
	}
}

func (g *Game) canOpen(c Cell) bool {
	tile := g.tile(c)
	return tile == Covered || tile == Questioned
}

func (g *Game) tile(c Cell) Tile { return g.tiles[g.level.Size.Index(c)] }
