package numbering

// Exercism shows its grids in a border, or as a list of strings. Such a grid is
// small, so it is read and written without the fast paths.

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines/internal/text"
)

// A wrapping is what stands around the rows of a grid.
type wrapping struct {
	border bool // as in "+--+", "| *|", "+--+"
	list   bool // as in [" *", "* "]
}

// middleDot is the blank "·", as the one byte that it is in Latin-1.
const middleDot = '·'

// IsPlain reports whether the board's output is just its rows, in a byte a cell.
// That of a grid in a border or a list, or with "·" for a blank, is not.
func (b *Board) IsPlain() bool { return b.wrap == wrapping{} && b.blank != middleDot }

// IsList reports whether the board came as a list of strings.
func (b *Board) IsList() bool { return b.wrap.list }

// startsWrapped reports whether a bordered or listed grid comes next.
func (r *Reader) startsWrapped() bool {
	offset := 0
	// skip moves past any of chars, and returns how many there were and what follows.
	skip := func(chars string) (count int, next rune) {
		for size := 0; offset < titleLook; count, offset = count+1, offset+size {
			if next, size = r.in.peekAt(offset); !strings.ContainsRune(chars, next) {
				break
			}
		}
		return count, next
	}
	if _, first := skip(" \n"); first != '[' && first != '+' {
		return false
	} else if first == '[' {
		skip("[ \t\n")
		quotes, _ := skip(`"'`)
		cells, end := skip("* .·+-")
		return quotes == 1 && cells > 0 && (end == '"' || end == '\'')
	}
	if rule, _ := skip("+-"); rule < 3 {
		return false
	}
	if _, next := skip(" \n"); next != '|' {
		return false
	}
	skip("|")
	cells, end := skip("* .·")
	return cells > 0 && end == '|'
}

// A textRow is a row of a wrapped grid, and the line that it is on.
type textRow struct {
	text string
	line int
}

// readWrapped reads a grid for which startsWrapped holds.
func (r *Reader) readWrapped() error {
	r.skipAll(" \n")
	r.firstLine = r.in.line
	var wrap wrapping
	read := r.readBorderedRows
	if char, _ := r.in.peek(); char == '[' {
		wrap.list, read = true, r.readListedRows
	}
	rows, err := read()
	if err != nil {
		return err
	}
	r.skipAll(" \t\n,;")
	fault := func(row textRow, format string, args ...any) error {
		return &Fault{Name: r.name, Line: row.line, Board: r.number, Problem: fmt.Sprintf(format, args...)}
	}
	width := len([]rune(rows[0].text))
	if rule := rows[0].text; strings.HasPrefix(rule, "+") {
		if last := rows[len(rows)-1]; len(rows) < 3 || last.text != rule {
			return fault(last, "found %.40q, expected the border to end as it starts, with %.40q", last.text, rule)
		}
		wrap.border, rows, width = true, rows[1:len(rows)-1], width-2
	}
	if err := r.startBoard(len(rows), max(width, 0)); err != nil {
		return err
	}
	b := &r.board
	b.blank, b.wrap = 0, wrap
	for i, row := range rows {
		cells := []rune(row.text)
		if n := len(cells); wrap.border && (n < 2 || cells[0] != '|' || cells[n-1] != '|') {
			return fault(row, `found %.40q, expected a row between two "|"`, row.text)
		} else if wrap.border {
			cells = cells[1 : n-1]
		}
		if len(cells) != width {
			return fault(row, "ragged row: found %s, expected %d", text.Count(len(cells), "cell"), width)
		}
		for col, char := range cells {
			if !b.takesAsCell(char) {
				return fault(row, "found %q as cell %d of its row, expected %s", string(char), col+1, gridCells(b.blank))
			}
			r.addCell(i, col, char)
		}
	}
	if b.blank == 0 {
		b.blank = ' '
	}
	return nil
}

func (r *Reader) skipAll(chars string) {
	for char, size := r.in.peek(); strings.ContainsRune(chars, char); char, size = r.in.peek() {
		r.in.skip(char, size)
	}
}

// readUntil reads up to the end of the line, or to the given character.
func (r *Reader) readUntil(end rune) textRow {
	var row strings.Builder
	for char, size := r.in.peek(); char != end && !endsLine(char); char, size = r.in.peek() {
		row.WriteRune(char)
		r.in.skip(char, size)
	}
	r.lastLine = r.in.line
	return textRow{row.String(), r.in.line}
}

// readBorderedRows reads from one rule to the next, or as far as the rows go.
func (r *Reader) readBorderedRows() (rows []textRow, _ error) {
	for {
		row := r.readUntil('\n')
		if row.text = strings.TrimSpace(row.text); row.text == "" {
			return rows, nil
		}
		if rows = append(rows, row); len(rows) > 1 && row.text[0] != '|' {
			return rows, nil
		}
		r.in.skip(r.in.peek())
	}
}

// readListedRows reads a list of strings, in JSON or as Python prints it.
func (r *Reader) readListedRows() (rows []textRow, _ error) {
	r.in.skip(r.in.peek())
	for {
		r.skipAll(" \t\n,")
		quote, size := r.in.peek()
		if quote == ']' && len(rows) > 0 {
			r.in.skip(quote, size)
			return rows, nil
		} else if quote != '"' && quote != '\'' {
			return nil, r.unexpected(`a row in quotes, or "]"`)
		}
		r.in.skip(quote, size)
		rows = append(rows, r.readUntil(quote))
		if char, _ := r.in.peek(); char != quote {
			return nil, r.faultf("the row has no closing quote")
		}
		r.in.skip(r.in.peek())
	}
}

// writeAsRead numbers a grid with the wrapping and the blank that it came with.
func (w *writer) writeAsRead(b *Board) error {
	var numbered bytes.Buffer
	plain, dotted := writer{dst: &numbered, format: Grid}, *b
	dotted.wrap, dotted.blank = wrapping{}, '.'
	if err := cmp.Or(plain.writeBoard(&dotted), plain.flush()); err != nil {
		return err
	}
	rows := strings.Fields(numbered.String())
	for i, row := range rows {
		if rows[i] = strings.ReplaceAll(row, ".", string(rune(b.blank))); b.wrap.border {
			rows[i] = "|" + rows[i] + "|"
		}
	}
	if rule := []string{"+" + strings.Repeat("-", b.cols) + "+"}; b.wrap.border {
		rows = slices.Concat(rule, rows, rule)
	}
	w.text = w.format.AppendBefore(w.text, w.boards, 1)
	w.boards++
	if b.wrap.list {
		w.text = fmt.Appendf(w.text, "[\"%s\"]\n", strings.Join(rows, `","`))
	} else {
		w.text = fmt.Appendln(w.text, strings.Join(rows, "\n"))
	}
	w.flushIfFull()
	return w.err
}
