package deal

import (
	"math/bits"

	"github.com/mines/mines"
)

// A player clears a board with one-clue and two-clue logic, looking again only
// at the clues that have changed. It holds the mines too, but decides from a
// clue's hidden and need alone.
type player struct {
	level  mines.Level
	stride int
	around [8]int   // the steps from a square to its neighbours
	grid   []square // the board, with a margin so that no step needs a bounds test

	onPaper bool // where a cell proved safe shows no count

	safeLeft int
	depth    Logic // the deepest logic used so far

	// A clue that changes waits in fresh, moves to paired if it decides nothing
	// alone, and to stuck if it decides nothing with another.
	fresh, paired, stuck []int32
}

type square struct {
	hidden window // the undecided neighbours
	need   int8   // the mines among them
	mine   bool
	state  state
	listed uint8 // the lists that hold the square
}

type state uint8

const (
	offBoard state = iota
	undecided
	flagged
	cleared // safe, but with its count unseen
	opened
)

const (
	inFresh = 1 << iota
	inPaired
	inStuck
)

// margin is how far apart two clues can be and still share a neighbour.
const margin = 2

// A window is a set of cells near a clue: bit 8*row + col, with the clue at (1,1).
type window uint32

const allNeighbours window = 0x07_05_07

func (w window) count() int8 { return int8(bits.OnesCount32(uint32(w))) }

// bitOf returns the bit of the neighbour at player.around[k].
func bitOf(k int) window { return 1 << "\x00\x01\x02\x08\x0a\x10\x11\x12"[k] }

func newPlayer(level mines.Level) *player {
	s := level.Size.Cols + 2*margin
	return &player{
		level:  level,
		stride: s,
		around: [8]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1},
		grid:   make([]square, s*(level.Size.Rows+2*margin)),
	}
}

func (p *player) index(c mines.Cell) int { return (c.Row+margin)*p.stride + c.Col + margin }

// first returns the square of the first cell in a window around the square at.
func (p *player) first(at int, w window) int {
	bit := bits.TrailingZeros32(uint32(w))
	return at + (bit/8-1)*p.stride + bit%8 - 1
}

// lay starts a game on b, with every cell undecided.
func (p *player) lay(b mines.Board) {
	size := p.level.Size
	for c := range size.Cells() {
		hidden := allNeighbours
		if c.Row == 0 {
			hidden &^= 0x00_00_07
		}
		if c.Row == size.Rows-1 {
			hidden &^= 0x07_00_00
		}
		if c.Col == 0 {
			hidden &^= 0x01_01_01
		}
		if c.Col == size.Cols-1 {
			hidden &^= 0x04_04_04
		}
		p.grid[p.index(c)] = square{hidden: hidden, need: int8(b.Adjacent(c)), mine: b.IsMine(c), state: undecided}
	}
	p.safeLeft, p.depth = size.Area()-b.Level().Mines, Easy
	p.fresh, p.paired, p.stuck = p.fresh[:0], p.paired[:0], p.stuck[:0]
}

// play makes deductions, the simplest first and none deeper than Medium or the
// limit, and reports whether they clear the board.
func (p *player) play(limit Logic) bool {
	for p.safeLeft > 0 {
		switch {
		case len(p.fresh) > 0:
			if at := p.take(&p.fresh, inFresh); p.grid[at].decidesAlone() {
				p.decideAll(at, p.grid[at].hidden)
			} else {
				p.list(&p.paired, inPaired, at)
			}
		case len(p.paired) > 0:
			at := p.take(&p.paired, inPaired)
			if other, shared, sharedByOther := p.partner(at, limit); other != 0 {
				own, others := p.grid[at].hidden&^shared, p.grid[other].hidden&^sharedByOther
				p.depth = max(p.depth, Medium)
				p.decideAll(at, own)
				p.decideAll(other, others)
				p.list(&p.fresh, inFresh, at) // it may have another partner
			} else {
				p.list(&p.stuck, inStuck, at)
			}
		default:
			return false
		}
	}
	return true
}

// isClue reports whether s is open and touches an undecided cell.
func (s *square) isClue() bool { return s.state == opened && s.hidden != 0 }

func (s *square) decidesAlone() bool { return s.need == 0 || s.need == s.hidden.count() }

// partner returns a clue that decides a cell together with the clue at, or 0,
// and their shared cells as each of them sees them. If one needs as many more
// mines than the other as it has cells of its own, those are mines and the
// other's own cells are safe. Two clues prove nothing else that one does not.
func (p *player) partner(at int, limit Logic) (other int, shared, sharedByOther window) {
	a := &p.grid[at]
	if limit == Easy || !a.isClue() {
		return 0, 0, 0
	}
	const centre = margin*8 + margin
	for rows := -margin; rows <= margin; rows++ {
		for cols := -margin; cols <= margin; cols++ {
			other = at + rows*p.stride + cols
			b := &p.grid[other]
			if !b.isClue() {
				continue
			}
			shift := uint(centre + rows*8 + cols)
			both := uint64(a.hidden) << centre & (uint64(b.hidden) << shift)
			if both == 0 {
				continue
			}
			shared, sharedByOther = window(both>>centre), window(both>>shift)
			ownA, ownB := (a.hidden &^ shared).count(), (b.hidden &^ sharedByOther).count()
			if ownA+ownB > 0 && (a.need-b.need == ownA || b.need-a.need == ownB) {
				return other, shared, sharedByOther
			}
		}
	}
	return 0, 0, 0
}

func (p *player) decideAll(at int, cells window) {
	for ; cells != 0; cells &= cells - 1 {
		p.decide(p.first(at, cells))
	}
}

// decide flags or opens an undecided square that has been proved.
func (p *player) decide(at int) {
	var mine int8
	if s := &p.grid[at]; s.mine {
		s.state, mine = flagged, 1
	} else {
		s.state = cleared
		p.safeLeft--
		if !p.onPaper {
			p.show(at)
		}
	}
	for k, step := range &p.around {
		n := &p.grid[at+step]
		n.hidden &^= bitOf(7 - k)
		n.need -= mine
		p.list(&p.fresh, inFresh, at+step)
	}
}

// show makes a clue of a safe square.
func (p *player) show(at int) {
	p.grid[at].state = opened
	p.list(&p.fresh, inFresh, at)
}

// list adds a square to a list, if it is a clue and not there yet.
func (p *player) list(list *[]int32, mark uint8, at int) {
	if s := &p.grid[at]; s.isClue() && s.listed&mark == 0 {
		s.listed |= mark
		*list = append(*list, int32(at))
	}
}

// take removes the last square of a list.
func (p *player) take(list *[]int32, mark uint8) int {
	at := int((*list)[len(*list)-1])
	*list = (*list)[:len(*list)-1]
	p.grid[at].listed &^= mark
	return at
}

// board returns the mines as they now lie.
func (p *player) board() (mines.Board, error) {
	cells := make([]mines.Cell, 0, p.level.Mines)
	for c := range p.level.Size.Cells() {
		if p.grid[p.index(c)].mine {
			cells = append(cells, c)
		}
	}
	return mines.NewBoard(p.level.Size, cells)
}

// position returns what the player sees.
func (p *player) position() (mines.Position, error) {
	tiles := make([]mines.Tile, 0, p.level.Size.Area())
	total := 0
	for c := range p.level.Size.Cells() {
		at := p.index(c)
		if p.grid[at].mine {
			total++
		}
		if p.grid[at].state == opened {
			tiles = append(tiles, mines.Tile(p.minesAround(at)))
		} else {
			tiles = append(tiles, mines.Covered)
		}
	}
	return mines.NewPosition(p.level.Size, total, tiles)
}

func (p *player) minesAround(at int) (count int) {
	for _, step := range &p.around {
		if p.grid[at+step].mine {
			count++
		}
	}
	return count
}
