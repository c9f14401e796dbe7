package compare

import (
	"bytes"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/mines/mines/internal/text"
)

const (
	blockSize  = 128 << 10 // in which an output is read
	retryAfter = 64        // bytes are compared singly once skipping has failed
)

// endOfText stands for the character after the last.
const endOfText = -1

var errDiffers = errors.New("the outputs differ")

// A comparer compares the text that is written to it with a program's output.
// It notes differences in white space, and stops at the first in anything else.
type comparer struct {
	output    *blockReader
	want, got cursor
	spacings  spacings

	// Where a grid's blank cell is a space, spaces are data: a character must
	// also be in its column, or all must be spread out by the same factor.
	spacesAreCells bool
	spread         int

	wantChar, gotChar rune // at the difference
	lacksLastLineEnd  bool
}

func newComparer(output io.Reader, spacesAreCells bool) *comparer {
	return &comparer{output: newBlockReader(text.NewReader(output), blockSize), spacesAreCells: spacesAreCells}
}

// Write returns errDiffers at the first difference that is not white space.
func (c *comparer) Write(expected []byte) (int, error) {
	retry := 0 // where skipping is next worth a try, after it has failed
	for i := 0; i < len(expected); i++ {
		switch expected[i] {
		case ' ':
			c.want.space()
		case '\n':
			c.want.lineEnd()
		default:
			want, width := utf8.DecodeRune(expected[i:])
			if err := c.match(want, c.next()); err != nil {
				return i, err
			}
			if i += width - 1; i >= retry {
				skipped := c.skipEqual(expected[i+1:])
				if i += skipped; skipped == 0 {
					retry = i + retryAfter
				}
			}
		}
	}
	return len(expected), nil
}

// skipEqual is the fast path: it moves over what is the same in both texts, up
// to its last visible character, and returns its length in expected.
func (c *comparer) skipEqual(expected []byte) int {
	if c.spacesAreCells && c.spread != 1 { // equal text is not yet known to be in place
		return 0
	}
	found := c.output.peek()
	i, j := commonStart(expected, found)
	for i > 0 && i < len(expected) && !utf8.RuneStart(expected[i]) {
		i, j = i-1, j-1
	}
	same := bytes.TrimRight(expected[:i], " \n")
	if len(same) > 0 {
		lines := bytes.Count(same, []byte{'\n'})
		c.want.pass(same, lines)
		c.got.pass(same, lines)
		c.output.skip(len(bytes.TrimRight(found[:j], " \r\n")))
	}
	return len(same)
}

// compare compares all that write writes, and then the ends of both texts.
func (c *comparer) compare(write func(io.Writer) error) error {
	if err := write(c); err != nil {
		return err
	}
	char := c.next()
	if char == endOfText && c.got.col > 0 {
		c.lacksLastLineEnd = true
		c.got.lineEnd()
	}
	return c.match(endOfText, char)
}

// next returns the output's next visible character.
func (c *comparer) next() rune {
	for {
		found := c.output.peek()
		if len(found) == 0 {
			return endOfText
		}
		char, width := utf8.DecodeRune(found)
		if char == '\r' {
			char, width = '\n', lineEndLength(found)
		}
		c.output.skip(width)
		switch {
		case char == ' ':
			c.got.space()
		case char == '\n':
			c.got.lineEnd()
		case unicode.IsSpace(char):
			c.got.space()
			c.got.gap.odd = true
		default:
			return char
		}
	}
}

func (c *comparer) match(want, got rune) error {
	if got == endOfText && c.output.failure() != nil {
		return c.output.failure()
	}
	if want != got || c.spacesAreCells && c.displaced(want) {
		c.wantChar, c.gotChar = want, got
		if c.endsEarly() && c.got.col > 0 && c.want.gap.breaks > 0 {
			c.got.lineEnd() // its last line is whole, so the fault is in the next
		}
		return errDiffers
	}
	if c.want.gap != c.got.gap {
		c.spacings.addGaps(&c.want, &c.got, want == endOfText || c.want.from == place{})
	}
	c.want.visible()
	c.got.visible()
	return nil
}

// displaced reports whether the character that was just read is in another
// cell than it should be.
func (c *comparer) displaced(char rune) bool {
	if char == endOfText {
		return false
	}
	// Empty lines may come and go, but rows of spaces are rows.
	want, got := c.want.gap, c.got.gap
	if got.blankRows > want.blankRows && got.breaks > want.breaks ||
		want.blankRows > 0 && got.breaks < want.blankRows+min(c.want.from.col, 1) {
		return true
	}
	if c.spread == 0 && c.want.col > 0 {
		if c.spread = 1; c.got.col == 2*c.want.col {
			c.spread = 2
		}
	}
	return c.got.col != c.want.col*c.spread
}

// endsEarly reports whether the output is right as far as it goes.
func (c *comparer) endsEarly() bool { return c.gotChar == endOfText && c.wantChar != endOfText }

// difference returns the place in the expected text where the output goes wrong.
func (c *comparer) difference() place {
	// Among blank cells, the output's character may be the one that comes first.
	got := place{c.got.line + c.want.from.line - c.got.from.line, c.got.col / max(c.spread, 1)}
	if c.spacesAreCells && c.gotChar != endOfText &&
		(got.line < c.want.line || got.line == c.want.line && got.col < c.want.col) {
		return got
	}
	return c.want.place
}
