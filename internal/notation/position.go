package notation

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// ReadPosition reads what a player sees: rows typed with or without spaces,
// a board pasted from the text game with its labels, or a JSMinesweeper .mine
// file. Of a whole pasted game it reads the last board. The total is
// [mines.UnknownMines] unless the text gives it. The name is for messages.
func ReadPosition(data []byte, name string) (mines.Position, error) {
	decoded, err := io.ReadAll(text.NewReader(bytes.NewReader(data)))
	if err != nil {
		return mines.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	p := newPaste(string(decoded), name)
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

func newPaste(all, name string) *paste {
	p := &paste{name: name}
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|│\"'[]`\x1a", r) }
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(all)) {
		number++
		line = strings.Join(strings.FieldsFunc(line, separates), " ")
		rule := line == "" || strings.ContainsAny(line, "+=─") && strings.Trim(line, "+=- ─┌┐└┘├┤┬┴┼") == ""
		if !rule {
			p.lines = append(p.lines, pasteLine{number, line, readsAsProse(line)})
		}
	}
	return p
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

// A pasteGrid is the lines from..to of a paste, which are the position's rows.
type pasteGrid struct {
	from, to int
	cols     int  // as the header line has it, or 0 without one
	labelled bool // each row starts with its number
	base     int  // the first label
}

// findGrid returns the last run of rows under a header of column numbers, or
// else the only run of rows.
func (p *paste) findGrid() (pasteGrid, error) {
	var runs []pasteGrid
	for i, line := range p.lines {
		switch last := len(runs) - 1; {
		case line.prose:
		case last >= 0 && runs[last].to == i:
			runs[last].to++
		default:
			runs = append(runs, pasteGrid{from: i, to: i + 1})
		}
	}
	if len(runs) == 0 {
		return pasteGrid{}, fmt.Errorf("%s: found no position, expected rows of 0-8, '#' and 'F'", p.name)
	}
	for _, run := range slices.Backward(runs) {
		isHeatMap := run.to < len(p.lines) && strings.HasPrefix(p.lines[run.to].text, "Key: ")
		if grid, ok := p.underHeader(run); ok && !isHeatMap {
			return grid, p.checkNoRowAt(grid.to, grid)
		}
	}
	if len(runs) > 1 {
		return pasteGrid{}, p.errorf(runs[0].to, "found %.40q between rows, expected one position", p.lines[runs[0].to].text)
	}
	return p.withoutHeader(runs[0])
}

// underHeader reads a run as column numbers above numbered rows. No grid of
// cells can pass for that, as the rows are one field longer than the header.
func (p *paste) underHeader(run pasteGrid) (pasteGrid, bool) {
	// A prompt that is still on the header's line makes prose of it.
	for _, header := range []int{run.from, run.from - 1} {
		if header < 0 || header+1 == run.to {
			continue
		}
		label, cells, _ := strings.Cut(p.lines[header+1].text, " ")
		base := strings.Index("01", label)
		cols := len([]rune(strings.ReplaceAll(cells, " ", "")))
		if len(label) != 1 || base < 0 || cols == 0 {
			continue
		}
		line := p.lines[header]
		corner, ok := strings.CutSuffix(strings.ReplaceAll(line.text, " ", ""), counting(base, cols))
		if ok && (corner == "" || line.prose) {
			return pasteGrid{from: header + 1, to: run.to, cols: cols, labelled: true, base: base}, true
		}
	}
	return pasteGrid{}, false
}

// withoutHeader checks a run that should be nothing but rows.
func (p *paste) withoutHeader(run pasteGrid) (pasteGrid, error) {
	rows := p.lines[run.from:run.to]
	// An edge that counts up this far cannot be clues: a corner beside an open
	// cell has only two covered neighbours.
	const surelyLabels = 4
	run.labelled = len(rows) >= surelyLabels
	for i, row := range rows {
		run.labelled = run.labelled && strings.HasPrefix(row.text, strconv.Itoa(i)+" ")
	}
	// Blank lines may double-space the rows, but not part two positions.
	for i := 2; i < len(rows); i++ {
		if rows[i].number-rows[i-1].number != rows[1].number-rows[0].number {
			return run, p.errorf(run.from+i, "found rows parted by an empty line, expected one position")
		}
	}
	return run, cmp.Or(p.checkNoRowAt(run.from-1, run), p.checkNoRowAt(run.to, run))
}

// checkNoRowAt keeps a first or last row with a word in it from being dropped as prose.
func (p *paste) checkNoRowAt(line int, grid pasteGrid) error {
	if line < 0 || line >= len(p.lines) {
		return nil
	}
	words := p.lines[line].text
	width, cells := len(strings.ReplaceAll(p.lines[grid.from].text, " ", "")), 0
	for field := range strings.SplitSeq(words, " ") {
		if _, err := rowTiles(field); err == nil {
			cells += len(field)
		}
	}
	isRow := cells >= max(width-1, 2) || len(words) == width && !strings.Contains(words, " ") && strings.ContainsAny(words, "#12345678")
	if grid.labelled {
		isRow = strings.HasPrefix(words, strconv.Itoa(grid.base+line-grid.from)+" ")
	}
	if _, _, isTotal := statedLevel(words); isTotal || !isRow {
		return nil
	}
	return p.errorf(line, "found words in the row %.40q, expected only cells", words)
}

// counting returns n numbers from base on, with nothing between them.
func counting(base, n int) string {
	var digits []byte
	for i := range n {
		digits = strconv.AppendInt(digits, int64(base+i), 10)
	}
	return string(digits)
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
