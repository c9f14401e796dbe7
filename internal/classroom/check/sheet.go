package check

import (
	"slices"
	"strconv"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/numbering"
)

// A style is how a task's output looks.
type style struct {
	format     numbering.Format
	mine, zero byte
}

func styleOf(format numbering.Format, b *numbering.Board) style {
	glyphs := format.Glyphs(b)
	return style{format, glyphs.Mine, glyphs.Zero}
}

func (s style) spaced() bool         { return s.format == numbering.Boards }
func (s style) spacesAreCells() bool { return s.zero == ' ' }

// An entry is what a program prints for a cell: a count, a mine or a symbol.
type entry int32

const mine entry = -1

// symbol returns the entry that prints as char, whatever the format.
func symbol(char int) entry { return entry(-1 - min(char, 0x7F)) }

// A sheet is a board as a program prints it.
type sheet struct {
	size    mines.Size
	entries []entry // in row order
}

func newSheet(size mines.Size) sheet { return sheet{size, make([]entry, size.Area())} }

func (s sheet) at(c mines.Cell) *entry { return &s.entries[s.size.Index(c)] }

// replace changes every entry that equals old.
func (s sheet) replace(old, with entry) sheet {
	for i, e := range s.entries {
		if e == old {
			s.entries[i] = with
		}
	}
	return s
}

// moved returns the sheet with each entry where move puts it, and 0 elsewhere.
func (s sheet) moved(move func(mines.Cell) mines.Cell) sheet {
	out := newSheet(s.size)
	for i, e := range s.entries {
		if c := move(s.size.Cell(i)); s.size.Contains(c) {
			*out.at(c) = e
		}
	}
	return out
}

// appendTo appends the sheet's rows. Package judge cannot: it prints only right counts.
func (s sheet) appendTo(text []byte, style style) []byte {
	for row := range slices.Chunk(s.entries, s.size.Cols) {
		for col, e := range row {
			if col > 0 && style.spaced() {
				text = append(text, ' ')
			}
			text = e.appendTo(text, style)
		}
		text = append(text, '\n')
	}
	return text
}

// appendTo appends the entry as it is printed.
func (e entry) appendTo(line []byte, style style) []byte {
	switch {
	case e == mine:
		return append(line, style.mine)
	case e == 0:
		return append(line, style.zero)
	case e < 0:
		return append(line, byte(-1-e))
	case e < 10:
		return append(line, '0'+byte(e))
	}
	return strconv.AppendInt(line, int64(e), 10)
}
