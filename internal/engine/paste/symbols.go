package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
)

// A kind is what a symbol can stand for.
type kind uint8

const (
	unknown kind = iota
	number
	covered
	flagged
	coveredOrMine // either way it is not open, which is all that analysis needs
	coveredOrZero // the rest of the position has to tell
)

func (k kind) mayBeCovered() bool { return k == covered || k >= coveredOrMine }

// squares are drawn for covered cells, and for open ones where no lighter symbol is.
const squares = "■□▪▫◼◻◾◽▢☐█▉▓▒░⬛⬜🔲🔳🟦🟩🟫🟪🟧🟨"

// kindOf is the table of symbols.
func (r *reader) kindOf(symbol string) kind {
	switch tile, ok := r.Legend[symbol]; {
	case !ok:
	case tile.IsOpen():
		return number
	case tile == mines.Flagged:
		return flagged
	default:
		return covered
	}
	switch withoutFraction(symbol) {
	case "0", "1", "2", "3", "4", "5", "6", "7", "8":
		return number
	case "#", "H", "h", "-1":
		return covered
	case "F", "f", "!", "⚑", "⚐", "🚩", "🏴", "🏳", "⛳":
		return flagged
	case "?", "❓", "❔", "x", "X", "×", "M", "*", "💣", "💥":
		return coveredOrMine
	case blank, ".", "-", "_", "·", "•", "∙", "O", "None", "null", "nil", "NaN", "nan":
		return coveredOrZero
	}
	if len([]rune(symbol)) == 1 && strings.Contains(squares, symbol) {
		return coveredOrZero
	}
	return unknown
}

// withoutFraction returns "1" for "1." and "1.0", as an array of floats has them.
func withoutFraction(symbol string) string {
	if whole, fraction, ok := strings.Cut(symbol, "."); ok && (fraction == "" || fraction == "0") && isNumber(strings.TrimPrefix(whole, "-")) {
		return whole
	}
	return symbol
}

// unknownAmong returns the first few symbols that have no meaning, each once.
func (r *reader) unknownAmong(symbols []string) (found []string) {
	const enough = 4
	for _, s := range symbols {
		if len(found) < enough && r.kindOf(s) == unknown && !slices.Contains(found, s) {
			found = append(found, s)
		}
	}
	return found
}

// A symbol is one of the different fields of a grid.
type symbol struct {
	text  string
	kind  kind
	tile  mines.Tile // Covered until it is known to be something else
	first mines.Cell
}

// A drawing is a grid as the symbol in each cell.
type drawing struct {
	*reader
	grid
	size    mines.Size
	symbols []*symbol
	cells   []*symbol // at Size.Index
}

// tiles returns what each cell of g stands for.
func (r *reader) tiles(g grid) ([]mines.Tile, error) {
	d := drawing{reader: r, grid: g, size: g.size()}
	known := map[string]*symbol{}
	for c := range d.size.Cells() {
		text := g.rows[c.Row].fields[c.Col].text
		s := known[text]
		if s == nil {
			s = &symbol{text, r.kindOf(text), r.plainTile(text), c}
			known[text], d.symbols = s, append(d.symbols, s)
		}
		if s.kind == unknown {
			return nil, d.unknownSymbol(s)
		}
		d.cells = append(d.cells, s)
	}
	if err := cmp.Or(d.checkIsNoBoard(), d.checkBorder(), d.findZero()); err != nil {
		return nil, err
	}
	for _, s := range d.symbols {
		isMine := s.kind == coveredOrMine && strings.ContainsAny(s.text, "*💣💥") && len(d.coveredSymbols(s)) > 0
		if isMine || s.text == "O" && s.kind == coveredOrZero && s.tile == mines.Covered { // a .mine file's flag
			s.tile = mines.Flagged
		}
	}
	tiles := make([]mines.Tile, len(d.cells))
	for i, s := range d.cells {
		tiles[i] = s.tile
	}
	return tiles, nil
}

// plainTile returns a symbol's tile, or Covered if that depends on the others.
func (r *reader) plainTile(text string) mines.Tile {
	if tile, ok := r.Legend[text]; ok {
		return tile
	}
	switch r.kindOf(text) {
	case number:
		return mines.Tile(text[0] - '0')
	case flagged:
		return mines.Flagged
	}
	return mines.Covered
}

func (d drawing) faultAt(s *symbol, format string, args ...any) error {
	return d.errorf(d.rows[s.first.Row].line, "row %d, column %d: %s", s.first.Row, s.first.Col, fmt.Sprintf(format, args...))
}

func (d drawing) unknownSymbol(s *symbol) error {
	if d.holdsSeveral(s.text) && !strings.ContainsFunc(s.text, func(char rune) bool { return d.kindOf(string(char)) == unknown }) && !isNumber(strings.TrimPrefix(s.text, "-")) {
		return d.notOneCell(d.rows[s.first.Row], s.first.Row, s.first.Col)
	}
	return d.faultAt(s, "found %.20q, expected 0-8, '#' or 'F'; if it is a cell, say what it is, as in %s (or =0, or =flag)", s.text, d.legendFor(fmt.Sprintf("%.20s", s.text), "covered"))
}

// having returns the symbols for which is holds.
func (d drawing) having(is func(*symbol) bool) []*symbol {
	return slices.DeleteFunc(slices.Clone(d.symbols), func(s *symbol) bool { return !is(s) })
}

// checkIsNoBoard refuses a drawing of where the mines are.
func (d drawing) checkIsNoBoard() error {
	stars := d.having(func(s *symbol) bool { return s.text == "*" && s.kind == coveredOrMine })
	if len(stars) > 0 && len(d.having(func(s *symbol) bool { return s.text == "*" || s.text == "." || s.text == blank })) == len(d.symbols) {
		return d.faultAt(stars[0], "found '*' and no number, expected 0-8, '#' or 'F' (a position shows no mines: is this a board?)")
	}
	return nil
}

// checkBorder refuses a symbol that may be a frame, bullets or comment marks: it
// fills the whole ring or the first column, and other cells are covered in another way.
func (d drawing) checkBorder() error {
	corner := d.cells[0]
	if corner.tile.IsOpen() || corner.text == blank || d.Legend.has(corner.text) || min(d.size.Rows, d.size.Cols) < 3 {
		return nil
	}
	isRing, isBullets := true, d.rows[0].style == spaced && slices.Contains([]string{"-", "*", "•", "#"}, corner.text)
	for c := range d.size.Cells() {
		onRing := c.Row%(d.size.Rows-1) == 0 || c.Col%(d.size.Cols-1) == 0
		isRing, isBullets = isRing && onRing == (d.at(c) == corner), isBullets && (c.Col == 0) == (d.at(c) == corner)
	}
	if !isRing && !isBullets {
		return nil
	}
	others := d.having(func(s *symbol) bool {
		return s != corner && s.kind.mayBeCovered() && s.text != "." && (s.kind != coveredOrZero || !d.couldBeZero(s))
	})
	if len(others) == 0 || corner.kind == coveredOrZero && d.couldBeZero(corner) {
		return nil
	}
	return d.faultAt(corner, "the %q along the edge may be a frame or covered cells: if it is a frame, delete it; if it is cells, give %s",
		corner.text, d.legendFor(corner.text, "covered"))
}

func (d drawing) at(c mines.Cell) *symbol { return d.cells[d.size.Index(c)] }

// around counts the neighbours of c for which is holds.
func (d drawing) around(c mines.Cell, is func(*symbol) bool) (n int) {
	for neighbour := range d.size.Neighbours(c) {
		if is(d.at(neighbour)) {
			n++
		}
	}
	return n
}

// findZero decides which symbol, if any, stands for an open 0, where several
// programs would disagree. It takes the only reading that the position allows.
func (d drawing) findZero() error {
	doubtful := d.having(func(s *symbol) bool { return s.kind == coveredOrZero })
	// These mean in mines what they do in most programs, and are never read otherwise.
	dot := slices.IndexFunc(doubtful, func(s *symbol) bool { return s.text == "." })
	isOwnCovered := func(s *symbol) bool {
		return s.kind == covered && d.Legend.has(s.text) || len(s.text) == 1 && strings.ContainsAny(s.text, "#-?Hh")
	}
	if dot >= 0 && len(d.having(isOwnCovered)) > 0 {
		doubtful[dot].kind, doubtful[dot].tile = number, 0
		doubtful, dot = slices.Delete(doubtful, dot, dot+1), -1
	}
	if len(doubtful) == 0 || d.stated != nil && d.stated.isMineFile && dot < 0 {
		return nil
	}
	isSquare := func(s *symbol) bool { return s.text != blank && strings.Contains(squares, s.text) }
	hasLighter := slices.ContainsFunc(doubtful, func(s *symbol) bool { return !isSquare(s) })
	zeros := slices.DeleteFunc(slices.Clone(doubtful), func(s *symbol) bool { return hasLighter && isSquare(s) || !d.couldBeZero(s) })
	isOwn := func(s *symbol) bool { return s.text == "-" || s.text == "O" }
	allOwn := !slices.ContainsFunc(doubtful, func(s *symbol) bool { return !isOwn(s) })
	oneCovered := len(d.coveredSymbols(nil)) == 1
	switch {
	case allOwn && (len(zeros) == 0 || oneCovered || d.size.Rows == 1):
		return nil
	case len(zeros) == 1 && !isOwn(zeros[0]) && (!oneCovered || zeros[0].text == "."):
		zeros[0].tile = 0
		return nil
	case dot >= 0 && len(zeros) == 0:
		return d.faultAt(doubtful[dot], `"." is an open 0, but here it looks like a covered cell, or else this is an impossible position: give %s or %s`,
			d.legendFor(".", "covered"), d.legendFor(".", "0"))
	case len(zeros) == 0 && (oneCovered || d.hasZero() && !slices.ContainsFunc(doubtful, func(s *symbol) bool { return s.text == blank })):
		return nil
	}
	s := append(zeros, doubtful...)[0]
	return d.faultAt(s, "%s may be covered or an open 0: give %s or %s", describe(s.text), d.legendFor(s.text, "covered"), d.legendFor(s.text, "0"))
}

func describe(symbol string) string {
	if symbol == blank {
		return "an empty cell"
	}
	return fmt.Sprintf("%q", symbol)
}

func (d drawing) hasZero() bool {
	return len(d.having(func(s *symbol) bool { return s.tile == 0 })) > 0
}

// couldBeZero reports whether a game could show this position with zero as its
// open 0: that has no other symbol, has opened all its neighbours, and leaves
// each number enough cells for its mines.
func (d drawing) couldBeZero(zero *symbol) bool {
	if d.hasZero() || len(d.symbols) > 1 && len(d.having(func(s *symbol) bool { return s.tile.IsOpen() })) == 0 || len(d.symbols) == 1 && zero.text != "." {
		return false
	}
	isClosed := func(s *symbol) bool { return s != zero && !s.tile.IsOpen() }
	for c := range d.size.Cells() {
		s := d.at(c)
		if s == zero && d.around(c, isClosed) > 0 || s.tile.IsOpen() && !d.Open.Touch(d.size, c) && d.around(c, isClosed) < int(s.tile) {
			return false
		}
	}
	return true
}

// coveredSymbols returns the symbols, but for one, that stand for covered cells
// and not for marked mines. There are too many of them beside some number to be mines.
func (d drawing) coveredSymbols(except *symbol) []*symbol {
	return d.having(func(s *symbol) bool {
		if s == except || s.tile != mines.Covered || s.kind != coveredOrMine {
			return s != except && s.tile == mines.Covered
		}
		for c := range d.size.Cells() {
			if tile := d.at(c).tile; tile.IsOpen() && d.around(c, func(other *symbol) bool { return other == s }) > int(tile) {
				return true
			}
		}
		return false
	})
}
