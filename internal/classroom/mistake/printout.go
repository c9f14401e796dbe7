package mistake

import (
	"slices"
	"strconv"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/compare"
)

// An entry is what a program prints for a cell: a count, a mine or a symbol.
type entry int32

const mine entry = -1

// symbol returns the entry that prints as char, whatever the format.
func symbol(char int) entry { return entry(-1 - min(char, 0x7F)) }

// A printout is a board as a program prints it.
type printout struct {
	size    mines.Size
	entries []entry // in row order
}

func newPrintout(size mines.Size) printout { return printout{size, make([]entry, size.Area())} }

func (s printout) at(c mines.Cell) *entry { return &s.entries[s.size.Index(c)] }

// replace changes every entry that equals old.
func (s printout) replace(old, with entry) printout {
	for i, e := range s.entries {
		if e == old {
			s.entries[i] = with
		}
	}
	return s
}

// moved returns the printout with each entry where move puts it, and 0 elsewhere.
func (s printout) moved(move func(mines.Cell) mines.Cell) printout {
	out := newPrintout(s.size)
	for i, e := range s.entries {
		if c := move(s.size.Cell(i)); s.size.Contains(c) {
			*out.at(c) = e
		}
	}
	return out
}

// appendTo appends the printout's rows. Package numbering cannot: it prints only right counts.
func (s printout) appendTo(text []byte, style compare.Style) []byte {
	for row := range slices.Chunk(s.entries, max(s.size.Cols, 1)) {
		for col, e := range row {
			if col > 0 && style.Spaced() {
				text = append(text, ' ')
			}
			text = e.appendTo(text, style)
		}
		text = append(text, '\n')
	}
	return text
}

// appendTo appends the entry as it is printed.
func (e entry) appendTo(line []byte, style compare.Style) []byte {
	switch {
	case e == mine:
		return append(line, style.Mine)
	case e == 0:
		return append(line, style.Zero)
	case e < 0:
		return append(line, byte(-1-e))
	case e < 10:
		return append(line, '0'+byte(e))
	}
	return strconv.AppendInt(line, int64(e), 10)
}
