// Package compare compares a program's output with the right one for an input.
//
// [Output] streams both, so their size does not matter. Only if they differ is
// the input read again, to find the board that is wrong. A [Comparison] then
// gives the parts of both outputs that show the difference, as data.
package compare

import (
	"errors"
	"io"
	"math"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/numbering"
)

// An Input is a task's input. It is read once if the output is right, and
// several times to explain one that is not.
type Input struct {
	Text   io.ReaderAt
	Name   string           // stands for it in faults
	Format numbering.Format // may be Detect
}

// A Comparison says how an output differs from the right one.
type Comparison struct {
	Wrong    bool         // more than white space differs
	Spacings []Spacing    // how white space differs, up to the first wrong character
	Input    InputSummary // of a right output, only its format until ReadInput is called

	source  Input
	output  io.ReaderAt
	stopped *comparer // at the first wrong character, or at the end
}

// Output compares an output with the right one. An error means that the input
// is bad or that something could not be read.
func Output(input Input, output io.ReaderAt) (*Comparison, error) {
	c := &Comparison{source: input, output: output}
	c.Input.Style.Format = input.Format
	if err := c.compare(); err != nil || c.Exact() {
		return c, err
	}
	err := c.ReadInput()
	if err == nil && c.Input.hasList {
		c.output, err = respellLists(output)
	}
	if err != nil || !c.Input.Style.SpacesAreCells() && !c.Input.hasList {
		return c, err
	}
	// Only now is it known what white space means: cells, or nothing at all.
	if err := c.compare(); err != nil {
		return nil, err
	}
	return c, c.ReadInput()
}

func (c *Comparison) compare() error {
	c.stopped = c.newComparer()
	err := c.stopped.compare(c.writeExpected)
	if c.Wrong, c.Spacings = errors.Is(err, errDiffers), c.stopped.spacings; c.Wrong {
		return nil
	}
	return err
}

// Exact reports whether nothing differs but line ends and the encoding.
func (c *Comparison) Exact() bool { return !c.Wrong && len(c.Spacings) == 0 }

// EndsEarly reports whether the output is wrong only in that it stops too soon.
func (c *Comparison) EndsEarly() bool { return c.stopped.endsEarly() }

// Length returns the number of lines of an exact output, and whether the last has its line end.
func (c *Comparison) Length() (lines int, ended bool) {
	return c.stopped.want.line, !c.stopped.lacksLastLineEnd
}

// WrongCell returns the cell of the wrong board at which the first wrong
// character stands, if it stands at one, and that character.
func (c *Comparison) WrongCell() (at mines.Cell, found rune, ok bool) {
	in, place := &c.Input, c.stopped.difference()
	if in.Style.Spaced() {
		place.col /= 2
	}
	at = cell(place.line-in.wrongLine, place.col)
	return at, c.stopped.gotChar, in.WrongAt > 0 && in.WrongBoard.Size.Contains(at)
}

// Matches compares the output with another text than the right one. It reports
// whether at most white space differs, and how.
func (c *Comparison) Matches(write func(io.Writer) error) ([]Spacing, bool) {
	other := c.newComparer()
	err := other.compare(write)
	return other.spacings, err == nil
}

func (c *Comparison) newComparer() *comparer {
	return newComparer(fromStart(c.output), c.Input.Style.SpacesAreCells())
}

func (c *Comparison) writeExpected(w io.Writer) error {
	return numbering.Number(w, fromStart(c.source.Text), numbering.Options{Name: c.source.Name, From: c.source.Format})
}

func fromStart(text io.ReaderAt) io.Reader { return io.NewSectionReader(text, 0, math.MaxInt64) }

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }
