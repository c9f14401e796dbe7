package check

import (
	"io"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/judge"
)

// A boardReader also keeps the order of the mines, on which some mistakes depend.
type boardReader struct {
	*judge.Reader
	listed   []mines.Cell
	tooLarge bool // a mine has shown that the input cannot be played
}

func (t *trial) newBoardReader() *boardReader {
	r := &boardReader{Reader: judge.NewReader(fromStart(t.input.Text), t.input.Name, t.input.Format)}
	r.OnMine = func(row, col int) {
		if r.tooLarge = r.tooLarge || (row+1)*(col+1) > maxPlayedCells; !r.tooLarge {
			r.listed = append(r.listed, cell(row, col))
		}
	}
	return r
}

func (r *boardReader) next() (*judge.Board, error) {
	r.listed = r.listed[:0]
	return r.Next()
}

// board returns the latest board, without its mines if it is too large to play.
func (r *boardReader) board(latest *judge.Board) board {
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

func writeInput(w io.Writer, format judge.Format, boards []board) error {
	out := judge.NewInputWriter(w, format, len(boards))
	for _, b := range boards {
		drawn := judge.NewBoard(b.size.Rows, b.size.Cols)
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
