package compare

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"unicode/utf8"

	"github.com/mines/mines/internal/engine/numbering"
)

const ctrlZ = 0x1A

// A blockReader gives a text in blocks that cut no character and no line end in
// two. It drops a last Ctrl-Z.
type blockReader struct {
	r      io.Reader
	size   int // of the largest block
	buffer []byte
	ready  []byte
	held   []byte // the end of buffer, whose meaning depends on what follows
	err    error
}

func newBlockReader(r io.Reader, size int) *blockReader {
	return &blockReader{r: r, size: size}
}

// peek returns the text that is ready, which is empty only at the end.
func (b *blockReader) peek() []byte {
	if len(b.ready) == 0 && b.err == nil {
		b.fill()
	}
	return b.ready
}

func (b *blockReader) skip(n int) { b.ready = b.ready[n:] }

// failure returns the error that ended the text too soon, if one did.
func (b *blockReader) failure() error {
	if errors.Is(b.err, io.EOF) {
		return nil
	}
	return b.err
}

func (b *blockReader) fill() {
	if len(b.buffer) < b.size { // most outputs are short, or are read only in part
		b.buffer = make([]byte, min(b.size, max(4<<10, 4*len(b.buffer))))
	}
	kept := copy(b.buffer, b.held)
	var n int
	n, b.err = io.ReadFull(b.r, b.buffer[kept:])
	b.ready = b.buffer[:kept+n]
	if errors.Is(b.err, io.ErrUnexpectedEOF) || errors.Is(b.err, io.EOF) {
		b.ready, b.err = bytes.TrimSuffix(b.ready, []byte{ctrlZ}), io.EOF
	} else if b.err == nil {
		b.ready, b.held = splitUndecided(b.ready)
	}
}

// splitUndecided holds back a block's last character, and the CRs before it.
func splitUndecided(block []byte) (decided, undecided []byte) {
	cut := len(block) - 1
	for cut > len(block)-utf8.UTFMax && !utf8.RuneStart(block[cut]) {
		cut--
	}
	for range 2 {
		if block[cut-1] == '\r' {
			cut--
		}
	}
	return block[:cut], block[cut:]
}

// lineEndLength measures the line end that s starts with: LF, CRLF, a lone CR,
// or the CR CR LF that Windows makes of "\r\n" in text mode.
func lineEndLength(s []byte) int {
	for _, end := range []string{"\r\n", "\r\r\n"} {
		if bytes.HasPrefix(s, []byte(end)) {
			return len(end)
		}
	}
	return 1
}

// commonStart returns the length in each text of a start that they share, where
// found may have CRLF for LF. It need not be the longest.
func commonStart(expected, found []byte) (inExpected, inFound int) {
	if n := min(len(expected), len(found)); bytes.Equal(expected[:n], found[:n]) {
		return n, n
	}
	// Lines may be too short for a call each, so this goes eight bytes at a time.
	i, j := 0, 0
	for i+8 <= len(expected) && j+9 <= len(found) {
		want, got := expected[i:i+8:i+8], found[j:j+9:j+9]
		difference := word(want) ^ word(got)
		if difference == 0 {
			i, j = i+8, j+8
			continue
		}
		same := bits.TrailingZeros64(difference) / 8 & 7
		if want[same] != '\n' || got[same] != '\r' || got[same+1] != '\n' {
			break
		}
		i, j = i+same+1, j+same+2
		rows := commonRows(expected[i:], found[j:])
		i, j = i+rows*rowLength, j+rows*(rowLength+1)
	}
	return i, j
}

// rowLength is that of a row in the boards format, with its LF.
const rowLength = 2 * numbering.BoardsSide

// commonRows counts the lines of that length with which both texts start, with
// CRLF in found. Knowing where the next one lies lets the loads run ahead.
func commonRows(expected, found []byte) (rows int) {
	for len(expected) > rowLength && len(found) > rowLength+1 &&
		word(expected) == word(found) && word(expected[7:]) == word(found[7:]) &&
		expected[rowLength-1] == '\n' && string(found[rowLength-1:rowLength+1]) == "\r\n" {
		expected, found, rows = expected[rowLength:], found[rowLength+1:], rows+1
	}
	return rows
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }
