package compare

import (
	"bytes"
	"errors"
	"io"

	"github.com/mines/mines/internal/text"
)

// excerptWidth is how many bytes of a line are kept: more than any report shows.
const excerptWidth = 200

// spareLine is how far a line may outgrow the right ones before those below it
// are given up: it may never end.
const spareLine = 1 << 20

var errEnough = errors.New("enough has been read")

// An excerpt keeps a rectangle of the text that is written to it.
type excerpt struct {
	corner place
	height int
	lines  []string
	ended  int  // how many of the lines have their line end
	cut    bool // the last of them was too long to read past

	at     place
	before io.Writer // if not nil, it gets the lines above the rectangle
}

// Write returns errEnough once it is past the rectangle.
func (e *excerpt) Write(p []byte) (int, error) {
	if lines := bytes.Count(p, []byte{'\n'}); e.at.line+lines < e.corner.line {
		e.at.line += lines
		return e.passOn(p)
	}
	for line := range bytes.Lines(p) {
		body, ended := bytes.CutSuffix(line, []byte{'\n'})
		if i := e.at.line - e.corner.line; i >= e.height {
			return 0, errEnough
		} else if i >= 0 {
			e.keep(i, body, ended)
		} else if _, err := e.passOn(line); err != nil {
			return 0, err
		}
		if e.at.col += len(body); ended {
			e.at = place{line: e.at.line + 1}
		}
	}
	return len(p), nil
}

func (e *excerpt) passOn(p []byte) (int, error) {
	if e.before == nil {
		return len(p), nil
	}
	return e.before.Write(p)
}

func (e *excerpt) keep(i int, body []byte, ended bool) {
	if i == len(e.lines) {
		e.lines = append(e.lines, "")
	}
	clip := func(col int) int { return min(max(col-e.at.col, 0), len(body)) }
	e.lines[i] += string(body[clip(e.corner.col):clip(e.corner.col+excerptWidth)])
	if ended {
		e.ended++
	}
}

// readExpected fills an excerpt from the right output.
func (c *Comparison) readExpected(e *excerpt) error {
	if err := c.writeExpected(e); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

// readFound fills an excerpt from the program's output.
func (c *Comparison) readFound(e *excerpt) error {
	r := newBlockReader(text.NewReader(fromStart(c.output)), blockSize)
	for block := r.peek(); len(block) > 0; block = r.peek() {
		if _, enough := e.Write(withLineFeeds(block)); enough != nil {
			break
		}
		if e.cut = len(e.lines) > 0 && e.at.col > e.corner.col+2*c.Input.Largest.Cols+spareLine; e.cut {
			return nil
		}
		r.skip(len(block))
	}
	return r.failure()
}

func withLineFeeds(block []byte) []byte {
	clean := make([]byte, 0, len(block))
	for end := bytes.IndexByte(block, '\r'); end >= 0; end = bytes.IndexByte(block, '\r') {
		clean = append(append(clean, block[:end]...), '\n')
		block = block[end+lineEndLength(block[end:]):]
	}
	return append(clean, block...)
}
