package deal

import (
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// Paper turns any board into a puzzle for pencil and paper, where marking a cell
// as safe shows no new count. It returns counts from which one-clue and two-clue
// logic and the mine total find every mine, so the puzzle has one solution.
func Paper(b mines.Board) (mines.Position, error) {
	size := b.Size()
	tiles := slices.Repeat([]mines.Tile{mines.Covered}, size.Area())
	order := slices.Collect(size.Cells())
	p, source := player{field: newField(size), hidesCounts: true}, random.New(0)
	p.lay(p.indices(b.Mines()))
	for i := range order {
		c := random.Draw(source, order, i)
		if at := p.index(c); !b.IsMine(c) && p.grid[at].state == undecided {
			tiles[size.Index(c)] = mines.Tile(b.Adjacent(c))
			p.decide(at)
			p.show(at)
			p.play(Medium)
		}
	}
	return mines.NewPosition(size, b.Level().Mines, tiles)
}
