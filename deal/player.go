package deal

import "slices"

// A player clears a board with one-clue and two-clue logic, looking again only
// at the clues that have changed. It holds the mines too, but decides from a
// clue's hidden and need alone.
type player struct {
	field
	hidesCounts bool // a cell proved safe shows no count, as on paper

	safeLeft int
	depth    Logic // the deepest logic used so far

	// A clue that changes waits in fresh, moves to paired if it decides nothing
	// alone, and to stuck if it decides nothing with another.
	fresh, paired, stuck []int32
}

// The lists of a player, as marks on a square.
const (
	inFresh = 1 << iota
	inPaired
	inStuck
)

// lay starts a game on the given mines, with every cell undecided.
func (p *player) lay(mines []int32) {
	p.field.lay(mines)
	p.safeLeft, p.depth = p.size.Area()-len(mines), Easy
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
		if !p.hidesCounts {
			p.show(at)
		}
	}
	// Most of the time goes here, so the neighbours are listed without a branch.
	grid, end := p.grid, len(p.fresh)
	fresh := slices.Grow(p.fresh, len(p.around))[:end+len(p.around)]
	for k, step := range &p.around {
		n := &grid[at+step]
		n.hidden &^= bitOf(7 - k)
		n.need -= mine
		isNew := uint8(n.state/opened) &^ n.listed & inFresh
		n.listed |= isNew
		fresh[end] = int32(at + step)
		end += int(isNew)
	}
	p.fresh = fresh[:end]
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
