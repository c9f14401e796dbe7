// Package numbering reads and writes the formats of the programming tasks that ask
// for a board's numbers. docs/number.md describes them.
//
// [Number] does the whole job. Beneath it a [Reader] turns a task's input into
// boards, and an [InputWriter] turns them back into input.
package numbering

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mines/mines/internal/engine/kernel"
)

// A Format is one task's way to write its input and its output.
type Format int

// The formats.
const (
	Detect Format = iota // whichever the input is in
	Boards               // 8x8 boards as lists of mines, counted from 0
	Sweep                // boards of any size as lists of mines, counted from 1
	Field                // drawings of '*' and '.', each after its size
	Grid                 // bare drawings
)

// AssignmentFile is the name that the task of the Boards format gives its input.
const AssignmentFile = "mine.txt"

// FormatNames returns the names that ParseFormat accepts.
func FormatNames() []string { return []string{"boards", "sweep", "field", "grid"} }

// ParseFormat returns the format with the given name, in any case.
func ParseFormat(name string) (Format, error) {
	if i := slices.Index(FormatNames(), strings.ToLower(name)); i >= 0 {
		return Boards + Format(i), nil
	}
	return Detect, fmt.Errorf("found format %.40q, expected boards, sweep, field or grid", name)
}

// String returns the format's name, which is empty for Detect.
func (f Format) String() string {
	if f == Detect {
		return ""
	}
	return FormatNames()[f-Boards]
}

// MarshalText returns the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText is ParseFormat for flags and JSON.
func (f *Format) UnmarshalText(name []byte) (err error) {
	*f, err = ParseFormat(string(name))
	return err
}

// ListsMines reports whether the input gives each mine's row and column, after a
// count of boards, rather than a drawing.
func (f Format) ListsMines() bool { return f == Boards || f == Sweep }

// Origin returns the number that the format gives the first row and column.
func (f Format) Origin() int {
	if f == Sweep {
		return 1
	}
	return 0
}

// holds returns an error if the format has no way to write the board.
func (f Format) holds(b *Board) error {
	if f == Boards && (b.rows != BoardsSide || b.cols != BoardsSide) {
		return fmt.Errorf("found a %dx%d board, but the boards format holds only 8x8", b.rows, b.cols)
	}
	return nil
}

// Heading returns the word that heads each board of the output, as in
// "Board #1:", or "" if the format has none.
func (f Format) Heading() string {
	switch f {
	case Boards:
		return "Board"
	case Field:
		return "Field"
	}
	return ""
}

// AppendBefore appends what the output has above the rows of a board that so
// many others come before. The headings count from first, which the tasks make 1.
func (f Format) AppendBefore(text []byte, others, first int) []byte {
	if others > 0 && f != Sweep {
		text = append(text, '\n')
	}
	word := f.Heading()
	if word == "" {
		return text
	}
	text = append(append(text, word...), " #"...)
	return append(strconv.AppendInt(text, int64(first+others), 10), ":\n"...)
}

// AppendAfter appends what the output has below the rows of every board.
func (f Format) AppendAfter(text []byte) []byte {
	if f == Sweep {
		return append(text, '\n')
	}
	return text
}

// Glyphs returns what the output of a board has for a mine and for a count of 0.
func (f Format) Glyphs(b *Board) kernel.Glyphs {
	switch f {
	case Sweep:
		return kernel.Glyphs{Mine: 'M', Zero: '.'}
	case Grid:
		return kernel.Glyphs{Mine: '*', Zero: b.blank}
	}
	return kernel.Glyphs{Mine: '*', Zero: '0'}
}
