package check

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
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
		l.ready = l.clean[:toLineFeeds(l.clean, block)]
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

// toLineFeeds copies src to dst with its line ends changed, and returns the new
// length. It moves eight bytes at a time: lines may be too short for a call each.
func toLineFeeds(dst, src []byte) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	to := 0
	for from := 0; from < len(src); {
		if from+8 <= len(src) {
			word := binary.LittleEndian.Uint64(src[from:])
			binary.LittleEndian.PutUint64(dst[to:], word)
			word ^= ones * '\r'
			returns := (word - ones) &^ word & highs
			if returns == 0 {
				from, to = from+8, to+8
				continue
			}
			plain := bits.TrailingZeros64(returns) / 8
			from, to = from+plain, to+plain
		}
		char := src[from]
		from++
		if char == '\r' {
			char = '\n'
			if rest := src[from:]; len(rest) > 0 && rest[0] == '\n' {
				from++
			} else if len(rest) > 1 && rest[0] == '\r' && rest[1] == '\n' {
				from += 2
			}
		}
		dst[to] = char
		to++
	}
	return to
}
