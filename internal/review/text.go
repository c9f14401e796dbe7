package review

import (
	"fmt"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/replay"
	"github.com/mines/mines/internal/text"
)

const textWidth = 80

// Text returns the report for a terminal: the verdict, the summary and the
// notable moves, or with all set every reveal and chord. The record is the one
// reviewed, from which the position before a fatal move is drawn.
func (r Report) Text(record replay.Record, all bool) string {
	var b strings.Builder
	b.WriteString(r.heading() + "\n\n" + text.Wrap(r.Verdict, textWidth, "") + "\n")
	for _, fact := range r.Facts() {
		fmt.Fprintf(&b, "  %-15s%s", fact.Label, text.Wrap(fact.Value, textWidth-17, strings.Repeat(" ", 17)))
	}
	for _, m := range r.Moves {
		if m.IsNotable() || all && m.Grade != Mark {
			b.WriteString("\n" + m.paragraph())
		}
		if !m.Fatal || m.Grade == First {
			continue
		}
		if g, err := record.Game(m.Number - 1); err == nil { // Of has played these moves
			b.WriteString("\n" + m.diagram(g.Position()))
		}
	}
	return b.String()
}

func (r Report) heading() string {
	s := r.Level().String()
	if name := levelName(r.Level()); name != s {
		s = fmt.Sprintf("%s%s (%s)", strings.ToUpper(name[:1]), name[1:], s)
	}
	if r.Player != "" {
		s += ", played by " + text.Printable(r.Player)
	}
	if r.Program != "" {
		s += ", in " + text.Printable(r.Program)
	}
	return s
}

func (m Move) paragraph() string {
	const indent = "  "
	s := fmt.Sprintf("Move %d at %.2f s: %v %v", m.Number, m.Seconds, m.Action, m.Cell)
	if m.Fatal {
		s += " hit a mine"
	}
	s += "\n" + indent + text.Wrap(m.Text, textWidth-len(indent), indent)
	for _, proof := range []*Proof{m.Proof, m.Missed} {
		if proof != nil {
			s += indent + text.Wrap(proof.Text, textWidth-len(indent), indent)
		}
	}
	return s
}

// diagram draws the surroundings of the move, as the player saw them.
func (m Move) diagram(p mines.Position) string {
	const reachRows, reachCols = 5, 9
	size, lines := p.Size(), p.Lines()
	top, left := max(0, min(m.Cell.Row-reachRows, size.Rows-2*reachRows-1)), max(0, min(m.Cell.Col-reachCols, size.Cols-2*reachCols-1))
	bottom, right := min(size.Rows, top+2*reachRows+1), min(size.Cols, left+2*reachCols+1)
	width, legend := max(3, len(fmt.Sprint(right-1))+1), "[ ] the move"

	rows := []string{"      "}
	for col := left; col < right; col++ {
		rows[0] += fmt.Sprintf("%*d ", width-1, col)
	}
	for row := top; row < bottom; row++ {
		line := fmt.Sprintf("%5d ", row)
		for col := left; col < right; col++ {
			frame, char := " %c ", lines[row][col]
			switch c := (mines.Cell{Row: row, Col: col}); {
			case c == m.Cell:
				frame = "[%c]"
			case m.Missed != nil && c == m.Missed.Cell:
				frame, legend = "<%c>", legend+", < > a safe cell"
			}
			if char == '0' {
				char = '.'
			}
			line += fmt.Sprintf("%*s", width, fmt.Sprintf(frame, char))
		}
		rows = append(rows, line)
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n") + "\n\n      " + legend + "\n"
}
