// Package text turns files as people save them into UTF-8, makes users' words
// fit to show, and helps to word sentences.
package text

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r as UTF-8 if it starts with a byte-order mark, and
// unchanged otherwise. It waits for the first byte only, unless that starts a
// mark, so typed input is never held back.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, 16) // larger reads bypass the buffer
	if first, err := buffered.Peek(1); err != nil {
		return failedReader{err} // a terminal reports its end only once
	} else if !mayStartMark(first[0]) {
		return buffered
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}

// Decode is [NewReader] for a text in memory. It copies none that is unchanged.
func Decode(data []byte) []byte {
	if len(data) > 0 && mayStartMark(data[0]) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bad UTF-16 is replaced, and no error
	}
	return data
}

func mayStartMark(first byte) bool { return first == 0xEF || first == 0xFE || first == 0xFF }

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }
