package numbering

import (
	"fmt"
	"io"

	"github.com/mines/mines/internal/text"
)

// readField reads a size and the rows that follow it.
func (r *Reader) readField() error {
	if char := r.in.skipGaps(); char == endOfInput {
		return io.EOF
	} else if isCell(char) && r.number > 1 {
		r.number--
		return r.unexpected(fmt.Sprintf("the next size: the board has more than the %s that it declares", text.Count(r.board.rows, "row")))
	}
	r.firstLine = r.in.line
	rows, cols, err := r.readSize()
	if err != nil {
		return err
	}
	if rows == 0 && cols == 0 {
		if r.number == 1 && r.detected && !r.typed && r.in.skipGaps() != endOfInput {
			r.isOutput = true
			return &Fault{Name: r.name, Line: r.firstLine, Problem: `found "0 0", which ends a field file, before any board and with more after it`}
		}
		r.noteRest()
		return io.EOF
	}
	if err := r.startBoard(rows, cols); err != nil {
		return err
	}
	for row, clean := 0, true; row < rows; {
		if char := r.in.skipGaps(); char == endOfInput || isDigit(char) {
			return r.unexpected(fmt.Sprintf("row %d of %d, drawn with \"*\" and \".\"", row+1, rows))
		}
		taken := 0
		if clean {
			taken, clean = r.takeRows(row, rows-row)
		}
		if taken == 0 {
			if err := r.readFieldRow(row); err != nil {
				return err
			}
			taken = 1
		}
		row += taken
	}
	return nil
}

// noteRest warns of whatever has already been read beyond the closing "0 0".
func (r *Reader) noteRest() {
	rest := scanner{buf: r.in.unread(), line: r.in.line, err: io.EOF}
	if r.note != nil && rest.skipGaps() != endOfInput {
		r.note(fmt.Sprintf(`%s:%d: ignored from here on, as "0 0" has ended the input`, r.name, rest.line))
	}
}

// readFieldRow reads a row, whose cells may have separators between them. One
// that has none may share its line with whatever comes next, as scanf allows.
func (r *Reader) readFieldRow(row int) error {
	b := &r.board
	before := 0 // cells on this line
	if row > 0 && r.lastLine == r.in.line {
		before = b.cols
	}
	r.lastLine = r.in.line
	col, spaced := r.takeCells(b.index(row, 0), b.cols), false
	for {
		char, size := r.in.peek()
		switch {
		case col == b.cols && (endsLine(char) || !spaced && isSeparator(char)):
			return nil
		case endsLine(char):
			return r.raggedRow(before + col)
		case isSeparator(char):
			spaced = true
		case !isCell(char):
			return r.strayCharacter(col, `"*" or "."`)
		default:
			r.addCell(row, col, char)
			col++
		}
		r.in.skip(char, size)
	}
}

// readGrid reads rows up to an empty line. The first one sets the width.
func (r *Reader) readGrid() error {
	char, size := r.in.peek()
	for ; char == '\n'; char, size = r.in.peek() {
		r.in.skip(char, size)
	}
	if r.startsWrapped() {
		return r.readWrapped()
	}
	b := &r.board
	b.reset(0, maxCells)
	b.blank = 0 // until a cell shows it
	for r.skipPadding(); char != endOfInput; r.skipPadding() {
		if char, size = r.in.peek(); char != '\n' {
			break
		}
		r.in.skip(char, size)
	}
	if char == endOfInput {
		return io.EOF
	}
	r.firstLine = r.in.line
	for clean := true; !endsLine(char); char, _ = r.in.peek() {
		if r.skipPadding() {
			break
		}
		taken := 0
		if clean && b.rows > 0 {
			taken, clean = r.takeRows(b.rows, maxCells/b.cols-b.rows)
		}
		if taken == 0 {
			if err := r.readGridRow(); err != nil {
				return err
			}
			taken = 1
		}
		b.rows += taken
	}
	if b.blank == 0 {
		b.blank = '.'
	}
	return nil
}

// readGridRow reads a line with its end.
func (r *Reader) readGridRow() error {
	b := &r.board
	col := 0
	if b.rows > 0 {
		col = r.takeCells(b.index(b.rows, 0), b.cols)
	}
	char, size := r.in.peek()
	for ; !endsLine(char) && col <= maxCells; char, size = r.in.peek() {
		if (char == ' ' || char == '\t') && r.skipPadding() {
			char, size = r.in.peek()
			break
		}
		if !b.takesAsCell(char) {
			return r.strayCharacter(col, gridCells(b.blank))
		}
		r.addCell(b.rows, col, char)
		col++
		r.in.skip(char, size)
	}
	if b.rows == 0 {
		b.cols = col
	}
	if (b.rows+1)*b.cols > maxCells {
		return r.faultf("the grid is too large: expected at most %d cells", maxCells)
	}
	if col != b.cols {
		return r.raggedRow(col)
	}
	r.in.skip(char, size)
	return nil
}

// skipPadding moves past spaces that end a line of a grid whose blank is a dot,
// and reports whether there were any.
func (r *Reader) skipPadding() bool {
	b, offset := &r.board, 0
	if b.blank == ' ' {
		return false
	}
	char, size := r.in.peek()
	for ; (char == ' ' || char == '\t') && offset < titleLook; char, size = r.in.peekAt(offset) {
		offset += size
	}
	if offset == 0 || !endsLine(char) {
		return false
	}
	if b.blank == 0 {
		b.blank = r.blankAhead()
	}
	if b.blank != ' ' {
		r.in.pos += offset
	}
	return b.blank != ' '
}

// blankAhead returns the first dot in the rest of the grid, or else a space.
func (r *Reader) blankAhead() byte {
	for offset, lineEnds := 0, 0; offset < titleLook && lineEnds < 2; {
		switch char, size := r.in.peekAt(offset); char {
		case '.', middleDot:
			return byte(char)
		case '*', ' ', '\t':
			offset, lineEnds = offset+size, 0
		case '\n':
			if offset == 0 || r.in.unread()[offset-1] != '\r' || r.in.unread()[offset] != '\n' {
				lineEnds++
			}
			offset += size
		default:
			return ' '
		}
	}
	return ' '
}

// gridCells names the characters of a grid. It keeps to one blank: a space
// among dots may be padding as well as a cell.
func gridCells(blank byte) string {
	switch blank {
	case '.', middleDot:
		return fmt.Sprintf(`"*" or "%c" (this grid's blank)`, blank)
	case ' ':
		return `"*" or a space (this grid's blank)`
	}
	return `"*", "." or a space`
}

// addCell records a drawn cell. Those beyond the width are only counted.
func (r *Reader) addCell(row, col int, char rune) {
	if b := &r.board; char == '*' && col < b.cols {
		b.grow(b.index(row, col))
		b.Set(row, col)
	}
}

func (r *Reader) raggedRow(cells int) error {
	return r.faultf("ragged row: found %s, expected %d", text.Count(cells, "cell"), r.board.cols)
}
