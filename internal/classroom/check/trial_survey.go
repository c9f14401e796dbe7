package check

import (
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/numbering"
)

const (
	// maxPlayedCells is the largest board on which mistakes are played out.
	maxPlayedCells = 2048 * 2048
	// maxLeftoverCells is the same for leftovers, of which there are many kinds.
	maxLeftoverCells = 512 * 512
	// keptCells is how much of an input's start stays in memory. Nearly every
	// mistake that does not fit is ruled out there.
	keptCells = 1 << 16
)

// A survey is what one reading of the whole input tells.
type survey struct {
	style    style
	boards   int
	largest  mines.Size // the most rows and the most columns
	sameSize bool
	first    []board // the first boards, as many as are kept

	wrong     board // the first one that the output gets wrong; its mines only if playable
	wrongAt   int   // its number, from 1; 0 if there is none
	wrongLine int   // the line of its first row in the right output, from 0
}

func (s *survey) playable() bool { return s.largest.Area() <= maxPlayedCells }

func (t *trial) takeSurvey() error {
	s := survey{sameSize: true}
	r := t.newBoardReader()
	difference := t.comparison.difference()
	line, kept, sawBlank := 0, 0, false
	for {
		b, err := r.next()
		if errors.Is(err, io.EOF) {
			t.survey = s
			return nil
		} else if err != nil {
			return err
		}
		size := mines.Size{Rows: b.Rows(), Cols: b.Cols()}
		if !sawBlank { // a grid of nothing but mines does not show its blank
			s.style, sawBlank = styleOf(r.Format(), b), b.Count() < size.Area()
		}
		s.boards++
		s.sameSize = s.sameSize && (s.boards == 1 || size == s.largest)
		s.largest = mines.Size{Rows: max(s.largest.Rows, size.Rows), Cols: max(s.largest.Cols, size.Cols)}
		if s.playable() && (kept < keptCells || s.boards <= 2) {
			s.first, kept = append(s.first, r.board(b)), kept+size.Area()
		}
		if s.style.format.Heading() != "" {
			line++
		}
		if s.wrongAt == 0 && difference.line < line+size.Rows && t.verdict == WrongAnswer {
			s.wrong, s.wrongAt, s.wrongLine = r.board(b), s.boards, line
		}
		line += size.Rows + 1
	}
}

// boards yields the boards of the input, which the survey has found sound. If
// reading it fails after all, they end early, and then explain nothing.
func (t *trial) boards() iter.Seq[board] {
	return func(yield func(board) bool) {
		for _, b := range t.survey.first {
			if !yield(b) {
				return
			}
		}
		if len(t.survey.first) == t.survey.boards {
			return
		}
		r := t.newBoardReader()
		for i := range t.survey.boards {
			b, err := r.next()
			if err != nil || i >= len(t.survey.first) && !yield(r.board(b)) {
				return
			}
		}
	}
}

// A boardReader also keeps the order of the mines, on which some mistakes depend.
type boardReader struct {
	*numbering.Reader
	listed   []mines.Cell
	tooLarge bool // a mine has shown that the input cannot be played
}

func (t *trial) newBoardReader() *boardReader {
	r := &boardReader{Reader: numbering.NewReader(fromStart(t.input.Text), t.input.Name, t.input.Format)}
	r.OnMine = func(row, col int) {
		if r.tooLarge = r.tooLarge || (row+1)*(col+1) > maxPlayedCells; !r.tooLarge {
			r.listed = append(r.listed, cell(row, col))
		}
	}
	return r
}

func (r *boardReader) next() (*numbering.Board, error) {
	r.listed = r.listed[:0]
	return r.Next()
}

// board returns the latest board, without its mines if it is too large to play.
func (r *boardReader) board(latest *numbering.Board) board {
	b := board{size: mines.Size{Rows: latest.Rows(), Cols: latest.Cols()}}
	switch {
	case b.size.Area() > maxPlayedCells:
	case len(r.listed) > 0:
		b.mines = slices.Clone(r.listed)
	default:
		for row, col := range latest.Mines() {
			b.mines = append(b.mines, cell(row, col))
		}
	}
	return b
}
