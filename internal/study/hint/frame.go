package hint

import "github.com/mines/mines"

// frameWarning says that covered cells may be a frame or comment marks that were
// pasted along with the position, or returns "".
func frameWarning(p mines.Position) string {
	size := p.Size()
	switch {
	case min(size.Rows, size.Cols) < 3:
	case looksAdded(p, func(c mines.Cell) bool { return c.Row%(size.Rows-1) == 0 || c.Col%(size.Cols-1) == 0 }):
		return "the outer ring was read as covered cells, though it touches a 0: if it is a frame, delete it and ask again"
	case looksAdded(p, func(c mines.Cell) bool { return c.Col == 0 }):
		return "the first column was read as covered cells, though it touches a 0: if it is a mark before each line, delete it and ask again"
	}
	return ""
}

// looksAdded reports whether a part of p is all covered, and the only part that
// a 0 has not opened, as a game would have.
func looksAdded(p mines.Position, inPart func(mines.Cell) bool) (touchesZero bool) {
	for c := range p.Size().Cells() {
		if inPart(c) && p.Tile(c) != mines.Covered {
			return false
		} else if p.Tile(c) != 0 {
			continue
		}
		for near := range p.Size().Neighbours(c) {
			if inPart(near) {
				touchesZero = true
			} else if !p.Tile(near).IsOpen() {
				return false
			}
		}
	}
	return touchesZero
}
