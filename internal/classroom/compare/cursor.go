package compare

import "bytes"

// A place is a line and a column of a text, both from 0.
type place struct{ line, col int }

// A gap is the white space between two visible characters.
type gap struct {
	breaks    int  // line ends
	trailing  int  // spaces before the first line end
	padding   int  // spaces on the blank lines that follow
	blankRows int  // those of the lines that are wide enough to be a grid's row
	spaces    int  // spaces after the last line end
	odd       bool // some of them are tabs or the like
}

// A cursor follows a text.
type cursor struct {
	place       // of the next character
	from  place // where the gap began
	gap   gap
}

func (c *cursor) space() {
	c.col++
	c.gap.spaces++
}

func (c *cursor) lineEnd() {
	if c.gap.breaks == 0 && c.from.col > 0 {
		c.gap.trailing = c.gap.spaces
	} else {
		c.gap.padding += c.gap.spaces
		if c.gap.spaces > 1 {
			c.gap.blankRows++
		}
	}
	c.gap.breaks++
	c.gap.spaces, c.gap.odd = 0, false
	c.place = place{line: c.line + 1}
}

func (c *cursor) visible() {
	c.col++
	c.from, c.gap = c.place, gap{}
}

// pass moves over a text that ends with a visible character.
func (c *cursor) pass(text []byte, lines int) {
	if lines > 0 {
		c.place = place{line: c.line + lines}
		text = text[bytes.LastIndexByte(text, '\n')+1:]
	}
	c.col += len(text) - 1
	c.visible()
}
