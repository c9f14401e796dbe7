package line

import (
	"bufio"
	"fmt"
	"io"

	"github.com/mines/mines/internal/text"
)

// maxLine is the longest line, in bytes, that is taken for a command.
const maxLine = 1000

var errLongLine = fmt.Errorf("that line is too long to be a move (over %d bytes)", maxLine)

// A lineReader reads lines that end in LF, CRLF or CR, in constant memory.
type lineReader struct {
	source  io.Reader
	decoded *bufio.Reader
	afterCR bool
	ended   bool // a terminal reports its end only once
}

// next returns the next line, errLongLine in place of a long one, or io.EOF.
func (r *lineReader) next() (string, error) {
	if r.decoded == nil {
		r.decoded = bufio.NewReader(text.NewReader(r.source)) // only now, as it waits for input
	}
	var line []byte
	for !r.ended {
		char, err := r.decoded.ReadByte()
		if r.ended = err == io.EOF; err != nil && !r.ended {
			return "", err
		}
		secondOfPair := r.afterCR && char == '\n'
		r.afterCR = char == '\r'
		switch {
		case secondOfPair, r.ended && line == nil:
		case char != '\n' && char != '\r' && !r.ended:
			if len(line) <= maxLine {
				line = append(line, char)
			}
		case len(line) > maxLine:
			return "", errLongLine
		default:
			return string(line), nil
		}
	}
	return "", io.EOF
}
