package formats

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/engine/paste"
)

// readTask reads the input of a programming task.
func (r *boardReader) readTask(format Format) {
	tasks := numbering.NewReader(bytes.NewReader(r.data), r.name, format.task())
	for {
		b, err := tasks.Next()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil { // which says where it is
			if !r.emitted && r.isPosition() {
				err = fmt.Errorf("%w (is this a position? 'mines solve' reads those)", err)
			}
			r.emitted = true
			r.yield(Puzzle{}, err)
			return
		}
		if p, err := fromTask(b); !r.emit(tasks.Line(), p, err) {
			return
		}
	}
}

// isPosition reports whether the data reads as a position with covered cells.
func (r *boardReader) isPosition() bool {
	const worthALook = 4 << 20 // bytes; the largest position has about half as many
	p, err := paste.Read(r.data[:min(len(r.data), worthALook)], r.name, paste.Options{})
	return err == nil && bytes.ContainsAny(r.data, "#-?H") && slices.Contains(p.AppendTiles(nil), mines.Covered)
}

func fromTask(b *numbering.Board) (Puzzle, error) {
	size := mines.Size{Rows: b.Rows(), Cols: b.Cols()}
	if err := size.Validate(); err != nil {
		return Puzzle{}, err
	}
	var cells []mines.Cell
	for row, col := range b.Mines() {
		cells = append(cells, mines.Cell{Row: row, Col: col})
	}
	return newPuzzle(size, cells, nil)
}

func toTask(b mines.Board) *numbering.Board {
	task := numbering.NewBoard(b.Size().Rows, b.Size().Cols)
	for _, c := range b.Mines() {
		task.Set(c.Row, c.Col)
	}
	return task
}
