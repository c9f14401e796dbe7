package textgame

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mines/mines"
)

// A form is the lines of a move, with places for its two numbers.
type form []string

func newForm(text string) form { return strings.Split(strings.ReplaceAll(text, `\n`, "\n"), "\n") }

// isComplete reports whether a form has places for both numbers.
func (f form) isComplete() bool {
	lines := f.fill(0, 0)
	return !slices.Equal(lines, f.fill(1, 0)) && !slices.Equal(lines, f.fill(0, 1))
}

// fill returns the lines to type. The letter for 0 is A.
func (f form) fill(row, col int) []string {
	letter := func(n int) string { return string(rune('A' + min(n, 25))) }
	return f.fillWords(strconv.Itoa(row), strconv.Itoa(col), letter(row), letter(col))
}

func (f form) fillWords(row, col, rowLetter, colLetter string) []string {
	r := strings.NewReplacer("{row}", row, "{col}", col, "{row-letter}", rowLetter, "{col-letter}", colLetter)
	return strings.Split(r.Replace(strings.Join(f, "\n")), "\n")
}

// axes returns the form's axes if numbers count from origin.
func (f form) axes(origin int, swapped bool) axes {
	a := axes{origin, origin, swapped}
	text := strings.Join(f, "")
	if strings.Contains(text, "{row-letter}") {
		a.rowOrigin = 0
	}
	if strings.Contains(text, "{col-letter}") {
		a.colOrigin = 0
	}
	return a
}

// Axes relate the numbers of a form to the cells of the drawn board.
type axes struct {
	rowOrigin, colOrigin int
	swapped              bool // the form's row is the drawing's column
}

func (a axes) cell(row, col int) mines.Cell {
	row, col = row-a.rowOrigin, col-a.colOrigin
	if a.swapped {
		row, col = col, row
	}
	return mines.Cell{Row: row, Col: col}
}

func (a axes) numbers(c mines.Cell) (row, col int) {
	if a.swapped {
		c.Row, c.Col = c.Col, c.Row
	}
	return c.Row + a.rowOrigin, c.Col + a.colOrigin
}

func (a axes) origin() int { return max(a.rowOrigin, a.colOrigin) }
