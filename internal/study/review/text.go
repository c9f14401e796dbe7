package review

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/record"
	"github.com/mines/mines/internal/study/replay"
	"github.com/mines/mines/internal/text"
)

const textWidth = 80

// Text returns the report for a terminal: the verdict, the summary and the
// notable moves, or with all set every reveal and chord. The replay is the one
// reviewed, from which the position before a fatal move is drawn.
func (r Report) Text(played record.Replay, all bool) string {
	var b strings.Builder
	b.WriteString(r.heading() + "\n\n" + text.Wrap(r.Verdict, textWidth, "") + "\n")
	for _, fact := range r.Facts() {
		b.WriteString(hanging(fmt.Sprintf("  %-15s", fact.Label), fact.Value))
	}
	for _, m := range r.Moves {
		if m.IsNotable() || all && m.Grade != Mark {
			m.writeParagraph(&b)
		}
		if !m.Fatal || m.Grade == First {
			continue
		}
		if g, err := played.Game(m.Number - 1); err == nil { // Of has played these moves
			m.writeDiagram(&b, g.Position())
		}
	}
	return b.String()
}

func (r Report) heading() string {
	s := r.Level().String()
	if name := replay.LevelName(r.Level()); name != "custom" {
		s = fmt.Sprintf("%s (%s)", text.Capital(name), s)
	}
	if r.Player != "" {
		s += ", played by " + text.Printable(r.Player)
	}
	if r.Program != "" && r.Program != record.OwnProgram {
		s += ", in " + text.Printable(r.Program)
	}
	return s
}

// hanging wraps a paragraph to the right of a label.
func hanging(label, paragraph string) string {
	return text.Wrap(label+paragraph, textWidth, strings.Repeat(" ", len(label)))
}

func (m Move) writeParagraph(b *strings.Builder) {
	fmt.Fprintf(b, "\nMove %d at %.2f s: %v %v", m.Number, m.Seconds, m.Action, m.Cell)
	if m.Fatal {
		b.WriteString(" hit a mine")
	}
	b.WriteString("\n" + hanging("  ", m.Text))
	for _, proof := range []*Proof{m.Proof, m.Missed} {
		if proof != nil {
			b.WriteString(hanging("  ", proof.Text))
		}
	}
}

// writeDiagram draws the surroundings of the move, as the player saw them.
func (m Move) writeDiagram(b *strings.Builder, p mines.Position) {
	top, bottom := window(m.Cell.Row, 5, p.Size().Rows)
	left, right := window(m.Cell.Col, 8, p.Size().Cols)
	width := max(3, len(strconv.Itoa(right-1))+1)
	writeRow := func(label string, cell func(col int) string) {
		line := fmt.Appendf(nil, "%5s ", label)
		for col := left; col < right; col++ {
			line = fmt.Appendf(line, "%*s", width, cell(col))
		}
		fmt.Fprintf(b, "\n%s", bytes.TrimRight(line, " "))
	}
	writeRow("", func(col int) string { return strconv.Itoa(col) + " " })
	lines, legend := p.Lines(), "[ ] the move"
	for row := top; row < bottom; row++ {
		tiles := strings.ReplaceAll(lines[row], "0", ".")
		writeRow(strconv.Itoa(row), func(col int) string {
			frame := " %c "
			if c := (mines.Cell{Row: row, Col: col}); c == m.Cell {
				frame = "[%c]"
			} else if m.Missed != nil && c == m.Missed.Cell {
				frame, legend = "<%c>", legend+", < > a safe cell"
			}
			return fmt.Sprintf(frame, tiles[col])
		})
	}
	fmt.Fprintf(b, "\n\n      %s\n", legend)
}

// window returns the range within reach of centre, moved to lie within 0 and end.
func window(centre, reach, end int) (from, to int) {
	from = max(0, min(centre-reach, end-2*reach-1))
	return from, min(end, from+2*reach+1)
}
