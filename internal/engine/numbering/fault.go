package numbering

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

const outputAdvice = " (is this an output? give the input, which has only the mines)"

// A Fault is something wrong in the input.
type Fault struct {
	Name    string // of the input
	Line    int    // from 1
	Board   int    // from 1, or 0 before the first board
	Problem string // what was found and what was expected

	cutShort bool // more input might have mended it
}

func (f *Fault) Error() string {
	if f.Board == 0 {
		return fmt.Sprintf("%s:%d: %s", f.Name, f.Line, f.Problem)
	}
	return fmt.Sprintf("%s:%d: board %d: %s", f.Name, f.Line, f.Board, f.Problem)
}

// faultf returns a fault on the current line.
func (r *Reader) faultf(format string, args ...any) *Fault {
	return &Fault{Name: r.name, Line: r.in.line, Board: r.number, Problem: fmt.Sprintf(format, args...)}
}

// unexpected returns the fault that the next word is not what was expected.
func (r *Reader) unexpected(expected string) *Fault {
	if char, _ := r.in.peek(); char == endOfInput {
		fault := r.faultf("the input ends early: expected %s", expected)
		fault.Line, fault.cutShort = r.lastLine, true
		return fault
	}
	word := r.in.word()
	return r.stray(word, describeWord(word), expected)
}

// strayCharacter returns the fault that the next character is no cell.
func (r *Reader) strayCharacter(col int, expected string) *Fault {
	_, size := r.in.peek()
	char := string(r.in.unread()[:size])
	r.isOutput = r.isOutput || strings.ContainsAny(char, "12345678M")
	return r.stray(char, fmt.Sprintf("%q as cell %d of its row", char, col+1), expected)
}

func (r *Reader) stray(found, description, expected string) *Fault {
	// A binary file may start with letters, but soon has a zero byte.
	ahead := r.in.unread()
	if strings.ContainsFunc(found, isBinary) || r.number <= 1 && bytes.Contains(ahead[:min(len(ahead), 512)], []byte{0}) {
		return r.faultf("found binary data (%q), expected text: save the file as plain text in UTF-8", found)
	}
	return r.faultf("found %s, expected %s", description, expected)
}

// describeWord quotes a word, and says what is wrong with it if it is a number.
func describeWord(word string) string {
	if !strings.ContainsFunc(word, isDigit) || strings.Trim(word, "+-.0123456789") != "" {
		return strconv.Quote(word)
	}
	switch _, err := strconv.ParseFloat(word, 64); {
	case err != nil:
		return strconv.Quote(word)
	case word[0] == '-':
		return "the negative number " + word
	case strings.Contains(word, "."):
		return "the fractional number " + word
	}
	return word
}
