package formats

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// The limits on a text with a position. A whole game of 100x100 is within them.
const (
	mostPastedLines   = 200_000
	longestPastedLine = 100_000
)

// ReadPosition reads what a player sees: rows typed with or without spaces, on
// lines of their own or parted by '/', a board pasted from the text game with
// its labels, or a JSMinesweeper .mine file. Of a whole pasted game it reads the
// last board. The total is [mines.UnknownMines] unless the text gives it. The
// name is for messages.
func ReadPosition(data []byte, name string) (mines.Position, error) {
	p, err := newPaste(string(text.Decode(data)), name)
	if err != nil {
		return mines.Position{}, err
	}
	grid, err := p.findGrid()
	if err != nil {
		return mines.Position{}, err
	}
	size, tiles, err := p.tiles(grid)
	if err != nil {
		return mines.Position{}, err
	}
	total, err := p.total(grid, size, tiles)
	if err != nil {
		return mines.Position{}, err
	}
	return mines.NewPosition(size, total, tiles)
}

// IsPositionLine reports whether s is a whole position on one line, as "##/11" is.
func IsPositionLine(s string) bool {
	return strings.Contains(s, "#") && !strings.ContainsFunc(s, func(char rune) bool {
		_, isTile := mines.ParseTile(char)
		return !isTile && char != '/' && char != ' '
	})
}

// A paste is a text with a position somewhere in it.
type paste struct {
	name  string
	lines []pasteLine // without blank lines and rules
}

type pasteLine struct {
	number int    // from 1
	text   string // its fields, with one space between them
	prose  bool
}

func newPaste(all, name string) (*paste, error) {
	if strings.Contains(all, "\x00") {
		return nil, fmt.Errorf("%s: found binary data, expected a position as text", name)
	}
	p := &paste{name: name}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(all)) {
		if number++; number > mostPastedLines {
			return nil, fmt.Errorf("%s: more lines than the limit of %d", name, mostPastedLines)
		} else if len(line) > longestPastedLine {
			return nil, fmt.Errorf("%s:%d: the line is longer than the limit of %d bytes", name, number, longestPastedLine)
		}
		p.add(number, line)
	}
	if len(p.lines) == 1 && !p.lines[0].prose {
		only := p.lines[0]
		p.lines = nil
		for row := range strings.SplitSeq(only.text, "/") {
			p.add(only.number, row)
		}
	}
	return p, nil
}

// add keeps a line, unless it is blank or a rule of a frame.
func (p *paste) add(number int, line string) {
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|│\"'[]`\x1a", r) }
	line = strings.Join(strings.FieldsFunc(line, separates), " ")
	isRule := strings.ContainsAny(line, "+=─") && strings.Trim(line, "+=- ─┌┐└┘├┤┬┴┼") == ""
	if line != "" && !isRule {
		p.lines = append(p.lines, pasteLine{number, line, readsAsProse(line)})
	}
}

// readsAsProse tells a prompt or a line of words from a row, even one with a
// typing error: a row may have one stray letter, but a word has two.
func readsAsProse(line string) bool {
	if _, _, ok := statedLevel(line); ok || line[0] == '>' {
		return true
	}
	strays := 0
	for _, char := range line {
		if _, isTile := pastedTile(char); !unicode.IsLetter(char) {
			strays = 0
		} else if !isTile {
			if strays++; strays == 2 {
				return true
			}
		}
	}
	return false
}

// pastedTile also knows the letters of a .mine file, and the mines shown after
// a loss, which were covered while the player could still choose.
func pastedTile(char rune) (mines.Tile, bool) {
	switch char {
	case 'X', 'M':
		return mines.Covered, true
	case 'O':
		return mines.Flagged, true
	}
	return mines.ParseTile(char)
}

func (p *paste) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", p.name, p.lines[line].number, fmt.Sprintf(format, args...))
}

func (p *paste) tiles(grid pasteGrid) (mines.Size, []mines.Tile, error) {
	size := mines.Size{Rows: grid.to - grid.from, Cols: grid.cols}
	var tiles []mines.Tile
	for row := range size.Rows {
		line := grid.from + row
		cells := p.lines[line].text
		if grid.labelled {
			var label string
			if label, cells, _ = strings.Cut(cells, " "); label != strconv.Itoa(grid.base+row) {
				return size, nil, p.errorf(line, "found the row label %.20q, expected %d", label, grid.base+row)
			}
		}
		found, err := rowTiles(cells)
		if err != nil {
			return size, nil, p.errorf(line, "row %d, %v", row, err)
		}
		if size.Cols == 0 {
			size.Cols = len(found)
		}
		if err := size.Validate(); err != nil {
			return size, nil, p.errorf(line, "%v", err)
		}
		if len(found) != size.Cols {
			return size, nil, p.errorf(line, "row %d has %s, expected %d as in the first row", row, text.Count(len(found), "cell"), size.Cols)
		}
		tiles = append(tiles, found...)
	}
	return size, tiles, nil
}

// rowTiles reads cells that have a space after each of them, or after none.
func rowTiles(cells string) ([]mines.Tile, error) {
	var tiles []mines.Tile
	spaced := strings.Contains(cells, " ")
	for field := range strings.SplitSeq(cells, " ") {
		for i, char := range field {
			tile, ok := pastedTile(char)
			switch {
			case char == '*':
				return nil, fmt.Errorf("column %d: found '*', expected 0-8, '#' or 'F' (a position shows no mines: is this a board?)", len(tiles))
			case !ok:
				return nil, fmt.Errorf("column %d: found %q, expected 0-8, '#' or 'F'", len(tiles), char)
			case spaced && i > 0:
				return nil, fmt.Errorf("column %d: found %.20q, expected one cell between spaces (write an open 0 as '0' or '.')", len(tiles)-1, field)
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles, nil
}
