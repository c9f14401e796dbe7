package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// maxSpoolGB is the most that is kept of a pipe.
const maxSpoolGB = 2

// A spool lets a pipe be read more than once, by keeping what has been read so
// far in a temporary file.
type spool struct {
	pipe io.Reader
	name string
	file *os.File
	size int64
	err  error // from the pipe
}

// newSpool returns a spool, which must be closed. The name is for messages.
func newSpool(pipe io.Reader, name string) (*spool, error) {
	file, err := os.CreateTemp("", "mines-check-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // where that is allowed, not even a crash leaves it behind
	return &spool{pipe: pipe, name: name, file: file}, nil
}

// ReadAt is not safe for concurrent use.
func (s *spool) ReadAt(p []byte, offset int64) (int, error) {
	if missing := offset + int64(len(p)) - s.size; missing > 0 && s.err == nil {
		var n int64
		n, s.err = io.CopyN(s.file, s.pipe, missing)
		if s.size += n; s.size > maxSpoolGB<<30 {
			s.err = fmt.Errorf("%s: more than the limit of %d GB through a pipe: give a file instead", s.name, maxSpoolGB)
		}
	}
	if s.err != nil && !errors.Is(s.err, io.EOF) {
		return 0, s.err
	}
	return s.file.ReadAt(p, offset)
}

// Close removes the temporary file.
func (s *spool) Close() {
	s.file.Close()
	_ = os.Remove(s.file.Name())
}

// openToReread opens a file or a pipe so that it can be read more than once.
func openToReread(name string) (text io.ReaderAt, label string, done func(), err error) {
	file, label, err := openInput(name)
	if err != nil {
		return nil, label, nil, err
	}
	if info, err := file.Stat(); err == nil && (info.Mode().IsRegular() || info.IsDir()) {
		return file, label, func() { file.Close() }, nil
	}
	spool, err := newSpool(file, label)
	if err != nil {
		file.Close()
		return nil, label, nil, err
	}
	return spool, label, func() { spool.Close(); file.Close() }, nil
}
