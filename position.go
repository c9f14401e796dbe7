package mines

import (
	"fmt"
	"slices"
	"strings"
)

// A Tile is how a cell looks. The values 0 to 8 are open cells with that count.
type Tile uint8

// The tiles that are not open cells.
const (
	Covered Tile = 9 + iota
	Flagged

	// The rest come only from [Game.Tile], never from a [Position].

	Questioned // covered, with a question mark
	Mine       // a mine shown after a loss
	Exploded   // a mine that lost the game
	WrongFlag  // a flag on a safe cell, shown after a loss
)

// IsOpen reports whether the tile shows a count.
func (t Tile) IsOpen() bool { return t < Covered }

// UnknownMines stands for the mine total of a position that does not state it.
const UnknownMines = -1

// A Position is what a player sees: open, covered and flagged cells, and the
// mine total. It holds no mine locations and never changes once made. Whether
// any board fits it is a question for package solve.
type Position struct {
	size  Size
	mines int
	tiles []Tile // at Size.Index
}

// NewPosition returns a position with a copy of the given tiles, which are in
// row order. The total may be [UnknownMines].
func NewPosition(size Size, mines int, tiles []Tile) (Position, error) {
	if err := size.Validate(); err != nil {
		return Position{}, err
	}
	if len(tiles) != size.Area() {
		return Position{}, fmt.Errorf("found %d tiles, expected %d for %v", len(tiles), size.Area(), size)
	}
	if mines < UnknownMines || mines > size.Area() {
		return Position{}, fmt.Errorf("found %d mines, expected 0 to %d for %v", mines, size.Area(), size)
	}
	if i := slices.IndexFunc(tiles, func(t Tile) bool { return t > Flagged }); i >= 0 {
		return Position{}, fmt.Errorf("cell %v is not open, covered or flagged", size.Cell(i))
	}
	return Position{size, mines, slices.Clone(tiles)}, nil
}

// ParsePosition reads a position from its rows. The digits '0' to '8' are open
// cells, and '.' is an open 0; '#', '-', '?' and 'H' are covered; 'F' is
// flagged. The total may be [UnknownMines].
func ParsePosition(mines int, rows ...string) (Position, error) {
	size, err := drawnSize(rows)
	if err != nil {
		return Position{}, err
	}
	tiles := make([]Tile, 0, size.Area())
	for row, line := range rows {
		for col, char := range line {
			tile, ok := ParseTile(char)
			if !ok {
				return Position{}, fmt.Errorf("row %d, column %d: found %q, expected 0-8, '#' or 'F'", row, col, char)
			}
			tiles = append(tiles, tile)
		}
	}
	return NewPosition(size, mines, tiles)
}

// ParseTile returns the tile that char stands for in [ParsePosition].
func ParseTile(char rune) (tile Tile, ok bool) {
	switch char {
	case '.':
		return 0, true
	case '#', '-', '?', 'H', 'h':
		return Covered, true
	case 'F', 'f':
		return Flagged, true
	}
	if '0' <= char && char <= '8' {
		return Tile(char - '0'), true
	}
	return 0, false
}

// Size returns the position's shape.
func (p Position) Size() Size { return p.size }

// Mines returns the number of mines on the whole board, or [UnknownMines].
func (p Position) Mines() int { return p.mines }

// Tile returns how c, which must be on the board, looks.
func (p Position) Tile(c Cell) Tile { return p.tiles[p.size.Index(c)] }

// AppendTiles appends all tiles to dst, in row order.
func (p Position) AppendTiles(dst []Tile) []Tile { return append(dst, p.tiles...) }

// Lines returns the position's rows as [ParsePosition] reads them.
func (p Position) Lines() []string {
	return p.size.draw(func(c Cell) byte { return "012345678#F"[p.Tile(c)] })
}

// String returns the position's rows, one a line.
func (p Position) String() string { return strings.Join(p.Lines(), "\n") }
