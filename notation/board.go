// Package notation reads and writes boards, positions and game codes, as the
// mines command does. docs/formats.md describes the formats of boards, and
// docs/positions.md those of positions.
package notation

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
)

// inputName stands for the data in errors.
const inputName = "input"

// A Puzzle is a board and, unless Start is nil, the cell to open first.
type Puzzle struct {
	Board mines.Board
	Start *mines.Cell
}

// A Format is a way of writing boards down.
type Format string

// The formats. JSON, GameCode and Tatham hold a puzzle's start; the others leave it out.
const (
	Boards   Format = "boards" // the input of the mine.txt assignment; only 8x8
	Sweep    Format = "sweep"  // the input of "Mine Sweeping Game"
	Field    Format = "field"  // the input of UVa 10189
	Grid     Format = "grid"   // rows of '*' and '.'
	JSON     Format = "json"   // an object a line, with the rows and the measures
	GameCode Format = "code"   // a game code a line
	Tatham   Format = "tatham" // a game ID of Simon Tatham's Mines a line
	PTTACG   Format = "pttacg" // a PTTACG or LlamaSweeper link a line
	MBF      Format = "mbf"    // binary, with one board
)

// ReadBoards yields the boards of a file in any [Format], or in JSMinesweeper's
// .mine. It yields at least one board, or ends with an error that says where
// the data is wrong. A start that it yields is always safe.
func ReadBoards(data []byte) iter.Seq2[Puzzle, error] { return ReadBoardsAs(data, "") }

// ReadBoardsAs is [ReadBoards] for data whose format is known. A few short
// lists of numbers need it, as they make boards in both Boards and Sweep.
func ReadBoardsAs(data []byte, format Format) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		if err := format.validate(); err != nil && format != "" {
			yield(Puzzle{}, err)
			return
		}
		for p, err := range formats.ReadBoards(data, inputName, formats.Format(format)) {
			if !yield(Puzzle(p), err) {
				return
			}
		}
	}
}

// WriteBoards writes a whole file of puzzles. If the format cannot hold them
// all, it writes nothing and returns the reason.
func WriteBoards(w io.Writer, format Format, puzzles ...Puzzle) error {
	if err := format.validate(); err != nil {
		return err
	}
	if format == MBF && len(puzzles) != 1 {
		return fmt.Errorf("found %d boards, but the mbf format holds one", len(puzzles))
	}
	for _, p := range puzzles {
		if err := cmp.Or(p.validate(), formats.Format(format).Holds(p.Board.Size())); err != nil {
			return err
		}
	}
	writer := formats.NewWriter(w, formats.Format(format), len(puzzles))
	for _, p := range puzzles {
		if err := writer.Write(formats.Puzzle(p)); err != nil {
			return err
		}
	}
	return writer.Close()
}

// Code returns the puzzle as a game code: a word of letters and digits that
// holds the mines and the start, and means the same in every release. A start
// on a mine is left out.
func Code(p Puzzle) (string, error) {
	if err := p.validate(); err != nil {
		return "", err
	}
	return formats.Code(formats.Puzzle(p)), nil
}

// ParseCode reads a game code, in either case. It may be broken by spaces, line
// ends or hyphens, or stand inside a link or a sentence.
func ParseCode(s string) (Puzzle, error) {
	p, err := formats.ParseCode(s)
	return Puzzle(p), err
}

func (p Puzzle) validate() error {
	size := p.Board.Size()
	if p.Start != nil && !size.Contains(*p.Start) {
		return fmt.Errorf("the start %v is outside the %v board", *p.Start, size)
	}
	return size.Validate()
}

func (f Format) validate() error {
	if names := formats.WrittenFormats(); !slices.Contains(names, string(f)) {
		return fmt.Errorf("found format %.40q, expected one of %s", f, strings.Join(names, ", "))
	}
	return nil
}
