package formats

import (
	"fmt"
	"io"

	"github.com/mines/mines/internal/engine/numbering"
)

// A Writer writes boards in one format. An MBF file holds only one.
type Writer struct {
	// ZiNi adds that measure to JSON. It takes longer than dealing the board.
	ZiNi bool

	out    io.Writer
	format Format
	task   *numbering.InputWriter // nil unless the format is a task's
}

// NewWriter returns a writer of count boards, which some formats state first.
func NewWriter(w io.Writer, format Format, count int) *Writer {
	writer := &Writer{out: w, format: format}
	if task := format.task(); task != numbering.Detect {
		writer.task = numbering.NewInputWriter(w, task, count)
	}
	return writer
}

// Write writes a puzzle, or returns the reason why the format cannot hold it.
func (w *Writer) Write(p Puzzle) error {
	if err := w.format.Holds(p.Board.Size()); err != nil {
		return err
	}
	if w.task != nil {
		return w.task.Write(toTask(p.Board))
	}
	data, err := w.marshal(p)
	if err == nil {
		_, err = w.out.Write(data)
	}
	return err
}

// Close ends the file. It does not close the underlying writer.
func (w *Writer) Close() error {
	if w.task != nil {
		return w.task.Close()
	}
	return nil
}

func (w *Writer) marshal(p Puzzle) ([]byte, error) {
	switch w.format {
	case JSON:
		return writeJSON(p, w.ZiNi)
	case GameCode:
		return []byte(Code(p) + "\n"), nil
	case MBF:
		return writeMBF(p), nil
	case Tatham:
		return writeTatham(p), nil
	case PTTACG:
		return writePTTACG(p), nil
	}
	return nil, fmt.Errorf("a board cannot be written as %q", w.format)
}
