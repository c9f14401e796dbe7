package check

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/random"
)

// The tasks' own bounds on rows and columns.
const (
	boardsSide = numbering.BoardsSide
	sweepSide  = 10
	fieldSide  = 100
)

// Bounds returns the largest board that a program for a task has to handle.
func Bounds(format numbering.Format) mines.Size {
	side := fieldSide
	switch format {
	case numbering.Boards:
		side = boardsSide
	case numbering.Sweep:
		side = sweepSide
	}
	return mines.Size{Rows: side, Cols: side}
}

// A Suite is the inputs on which a program is tested.
type Suite struct {
	format numbering.Format
	bounds mines.Size
	cases  []testCase
}

type testCase struct {
	name   string
	boards []board
}

// NewSuite returns the task's sample, its edge cases and some random cases. No
// board is larger than bounds, which for Boards must be the task's own.
func NewSuite(format numbering.Format, bounds mines.Size, randomCases int, seed uint64) *Suite {
	s := &Suite{format: format, bounds: bounds}
	s.add("sample", sample(format)...)
	s.addEdgeCases(random.New(0))
	for i := range randomCases {
		source := random.New(random.Nth(seed, i))
		boards := make([]board, 1+source.Below(5))
		for j := range boards {
			boards[j] = randomBoard(source, s.randomSize(source))
		}
		s.add(fmt.Sprint("random ", i+1), boards...)
	}
	return s
}

// Len returns the number of cases.
func (s *Suite) Len() int { return len(s.cases) }

// add adds a case, without the boards that the task rules out.
func (s *Suite) add(name string, boards ...board) {
	if boards = slices.DeleteFunc(boards, s.forbids); len(boards) > 0 {
		s.cases = append(s.cases, testCase{name, boards})
	}
}

// forbids reports whether the task rules a board out.
func (s *Suite) forbids(b board) bool {
	switch {
	case b.size.Area() == 0 || b.size.Rows > s.bounds.Rows || b.size.Cols > s.bounds.Cols:
		return true
	case s.format == numbering.Boards:
		return b.size != s.bounds || len(b.mines) == 0
	}
	return s.format == numbering.Sweep && len(b.mines) == 0
}

// Save writes each case into a folder, as NN-name.in and NN-name.out.
func (s *Suite) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	digits := max(2, len(fmt.Sprint(len(s.cases))))
	for i, c := range s.cases {
		input, output, err := s.texts(c.boards)
		if err != nil {
			return err
		}
		name := filepath.Join(dir, fmt.Sprintf("%0*d-%s", digits, i+1, strings.ReplaceAll(c.name, " ", "-")))
		if err := os.WriteFile(name+".in", input, 0o666); err != nil {
			return err
		}
		if err := os.WriteFile(name+".out", output, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// texts returns boards as the task's input, with the right output.
func (s *Suite) texts(boards []board) (input, output []byte, err error) {
	var in, out bytes.Buffer
	if err := writeInput(&in, s.format, boards); err != nil {
		return nil, nil, err
	}
	input = in.Bytes()
	err = numbering.Number(&out, bytes.NewReader(input), numbering.Options{From: s.format})
	return input, out.Bytes(), err
}

func writeInput(w io.Writer, format numbering.Format, boards []board) error {
	out := numbering.NewInputWriter(w, format, len(boards))
	for _, b := range boards {
		drawn := numbering.NewBoard(b.size.Rows, b.size.Cols)
		for _, m := range b.mines {
			drawn.Set(m.Row, m.Col)
		}
		err := out.WriteInOrder(drawn, func(yield func(row, col int) bool) {
			for _, m := range b.mines {
				if !yield(m.Row, m.Col) {
					return
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return out.Close()
}
