package check

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

const ctrlZ = 0x1A

// A lineEndReader gives every line end as LF: CRLF, a lone CR, and the CR CR LF
// that Windows makes of "\r\n" in text mode. It also drops a last Ctrl-Z.
type lineEndReader struct {
	r     io.Reader
	raw   []byte // as read from r
	clean []byte // raw with its line ends changed
	held  []byte // the end of raw, whose meaning depends on what follows
	ready []byte
	err   error
}

func newLineEndReader(r io.Reader, size int) *lineEndReader {
	return &lineEndReader{r: r, raw: make([]byte, size)}
}

// peek returns the text that is ready, which is empty only at the end.
func (l *lineEndReader) peek() []byte {
	for len(l.ready) == 0 && l.err == nil {
		l.fill()
	}
	return l.ready
}

func (l *lineEndReader) skip(n int) { l.ready = l.ready[n:] }

// failure returns the error that ended the text too soon, if one did.
func (l *lineEndReader) failure() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

func (l *lineEndReader) fill() {
	kept := copy(l.raw, l.held)
	var n int
	n, l.err = io.ReadFull(l.r, l.raw[kept:])
	block := l.raw[:kept+n]
	if errors.Is(l.err, io.ErrUnexpectedEOF) || errors.Is(l.err, io.EOF) {
		block, l.err = bytes.TrimSuffix(block, []byte{ctrlZ}), io.EOF
	} else if l.err == nil {
		block, l.held = splitUndecided(block)
	}
	if l.ready = block; bytes.IndexByte(block, '\r') >= 0 {
		if l.clean == nil {
			l.clean = make([]byte, len(l.raw))
		}
		l.ready = toLineFeeds(l.clean, block)
	}
}

// splitUndecided holds back a block's last line ends, or else its last
// character, which may be a Ctrl-Z or cut in two.
func splitUndecided(block []byte) (decided, undecided []byte) {
	cut := len(block) - 1
	for cut > len(block)-4 && !utf8.RuneStart(block[cut]) {
		cut--
	}
	for range 2 {
		if block[cut-1] == '\r' {
			cut--
		}
	}
	return block[:cut], block[cut:]
}

// lineCycle is after how many lines their lengths repeat: the header, the rows
// and the blank line of the format whose lines are shortest.
const lineCycle = boardsSide + 2

// toLineFeeds copies src to dst with its line ends changed, and returns the copy.
func toLineFeeds(dst, src []byte) []byte {
	if clean := copyLines(dst, src, true); bytes.IndexByte(clean, '\r') < 0 {
		return clean
	}
	return copyLines(dst, src, false)
}

// copyLines may guess that a line is as long as the one a cycle before, as a
// search costs more than all else for a short line. A wrong guess that finds a
// CRLF all the same leaves a CR in the copy.
func copyLines(dst, src []byte, guess bool) []byte {
	var lengths [lineCycle]int
	from, to := 0, 0
	for line := 0; ; line = (line + 1) % lineCycle {
		if guess {
			from, to, line = copyGuessed(dst, src, from, to, line, &lengths)
		}
		length := bytes.IndexByte(src[from:], '\r')
		if length < 0 {
			return dst[:to+copy(dst[to:], src[from:])]
		}
		copy(dst[to:], src[from:from+length])
		dst[to+length], lengths[line] = '\n', length
		from, to = from+length+lineEndLength(src[from+length:]), to+length+1
	}
}

// copyGuessed copies short lines for as long as each has a CRLF where it is
// expected. It makes no call, so that its variables stay in registers.
func copyGuessed(dst, src []byte, from, to, line int, lengths *[lineCycle]int) (_, _, _ int) {
	const short = 16
	for ; from+short+1 <= len(src); line++ {
		if line == lineCycle {
			line = 0
		}
		text, length := (*[short + 1]byte)(src[from:from+short+1]), uint(lengths[line])
		if length >= short || text[length] != '\r' || text[length+1] != '\n' {
			break
		}
		out := (*[short]byte)(dst[to : to+short])
		*out = [short]byte(text[:])
		out[length] = '\n'
		from, to = from+int(length)+2, to+int(length)+1
	}
	return from, to, line % lineCycle
}

func lineEndLength(s []byte) int {
	switch {
	case len(s) > 1 && s[1] == '\n':
		return 2
	case len(s) > 2 && s[1] == '\r' && s[2] == '\n':
		return 3
	}
	return 1
}
