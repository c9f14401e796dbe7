// Package task solves the programming tasks that ask for a Minesweeper board's
// numbers. This is a whole solution of each of them:
//
//	task.Number(os.Stdout, os.Stdin)
//
// The input's format is detected, and the output is that task's own, byte for
// byte. docs/number.md describes the formats.
package task

import (
	"errors"
	"io"

	"github.com/mines/mines/internal/engine/numbering"
)

// A Format is one task's way to write its input and its output.
type Format string

// The formats.
const (
	Boards Format = "boards" // the mine.txt assignment: 8x8 boards as lists of mines, counted from 0
	Sweep  Format = "sweep"  // "Mine Sweeping Game": boards of any size as lists of mines, counted from 1
	Field  Format = "field"  // UVa 10189: drawings of '*' and '.', each after its size
	Grid   Format = "grid"   // Exercism: bare drawings
)

// An Option changes how [Number] reads or writes.
type Option struct{ from, to Format }

// From gives the input's format, which is otherwise detected.
func From(format Format) Option { return Option{from: format} }

// To gives the output's format, which is otherwise the input's.
func To(format Format) Option { return Option{to: format} }

// An InputError says where the input is wrong, and how.
type InputError struct {
	Line    int    // from 1
	Board   int    // from 1, or 0 before the first board
	Problem string // what was found and what was expected
}

// Error returns a line such as "input:4: board 1: row 8 is outside 0..7".
func (e *InputError) Error() string {
	return (&numbering.Fault{Name: "input", Line: e.Line, Board: e.Board, Problem: e.Problem}).Error()
}

// Number reads boards from r and writes them to w with the count of mines
// around every cell. Each board is written before more input is awaited, and
// memory follows the largest board, not the input's length. Neither r nor w
// needs a buffer.
//
// Bad input gives an [*InputError], after the boards before it have been
// written. Number may call w from another goroutine, but never once it has returned.
func Number(w io.Writer, r io.Reader, options ...Option) error {
	var chosen numbering.Options
	for _, option := range options {
		if err := errors.Join(option.from.assign(&chosen.From), option.to.assign(&chosen.To)); err != nil {
			return err
		}
	}
	err := numbering.Number(w, r, chosen)
	if fault, ok := errors.AsType[*numbering.Fault](err); ok {
		return &InputError{Line: fault.Line, Board: fault.Board, Problem: fault.Problem}
	}
	return err
}

// assign stores the format in dst, unless it is empty.
func (f Format) assign(dst *numbering.Format) error {
	if f == "" {
		return nil
	}
	return dst.UnmarshalText([]byte(f))
}
