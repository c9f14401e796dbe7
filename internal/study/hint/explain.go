package hint

import (
	"fmt"
	"io"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/text"
)

// writeProofs writes steps as a numbered list. The writer
// must keep its own errors.
func writeProofs(w io.Writer, steps []explain.Step) {
	width := len(fmt.Sprint(len(steps)))
	for i, step := range steps {
		heading := step.Depth.String()
		if len(step.After) > 0 {
			numbers := make([]int, len(step.After))
			for i, place := range step.After {
				numbers[i] = place + 1
			}
			heading += text.Plural(len(numbers), ", after step ", ", after steps ") + text.List(numbers, "and", mostNamed)
		}
		label := fmt.Sprintf("%*d. ", width, i+1)
		fmt.Fprint(w, text.Hang(label, fmt.Sprintf("[%s] %s", heading, step.Lines[0].Text), lineWidth))
		fmt.Fprint(w, explain.List(step.Lines[1:], strings.Repeat(" ", len(label)), lineWidth))
	}
}

// layoutsText shows why c is a guess: the boards of [solve.TwoLayouts] side by
// side. Of a large board it shows the part around c.
func layoutsText(p mines.Position, c mines.Cell, safe, mined mines.Board) string {
	const mostRows, mostCols = 20, 32
	size := p.Size()
	rows, cols := min(size.Rows, mostRows), min(size.Cols, mostCols)
	top, left := min(max(c.Row-rows/2, 0), size.Rows-rows), min(max(c.Col-cols/2, 0), size.Cols-cols)

	intro := fmt.Sprintf("%s So %v is safe on the left and a mine on the right (* mine, @ mine that moves, - safe)", doubtText(safe, mined).Text, c)
	if left > 0 {
		intro += fmt.Sprintf(", from column %d on", left)
	}
	var b strings.Builder
	b.WriteString(text.Wrap(intro+":", lineWidth, "") + "\n")
	for row := top; row < top+rows; row++ {
		fmt.Fprintf(&b, "%*d", len(fmt.Sprint(size.Rows-1)), row)
		for i, board := range []mines.Board{safe, mined} {
			b.WriteString([]string{"  ", "     "}[i])
			for col := left; col < left+cols; col++ {
				switch at := (mines.Cell{Row: row, Col: col}); {
				case p.Tile(at).IsOpen():
					b.WriteString(countText(p.Tile(at)))
				case !board.IsMine(at):
					b.WriteByte('-')
				case safe.IsMine(at) == mined.IsMine(at):
					b.WriteByte('*')
				default:
					b.WriteByte('@')
				}
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}
