package cli

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mines/mines/internal/text"
)

// openInput opens a file, or standard input for "-". The label names it in messages.
func openInput(name string) (file *os.File, label string, err error) {
	if name == "-" {
		return os.Stdin, "standard input", nil
	}
	file, err = os.Open(name)
	return file, name, err
}

// readInput returns all of a file, or of standard input for "-", and refuses
// more than limitMB megabytes.
func readInput(name string, limitMB int64) (data []byte, label string, err error) {
	file, label, err := openInput(name)
	if err != nil {
		return nil, label, err
	}
	defer file.Close()
	var size int64
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	data, err = readAll(file, label, size, limitMB)
	return data, label, err
}

// readAll refuses more than limitMB megabytes. The size is 0 where it is not known.
func readAll(r io.Reader, label string, size, limitMB int64) (data []byte, err error) {
	limit := limitMB << 20
	if r = io.LimitReader(r, limit+1); size == 0 {
		data, err = io.ReadAll(r) // which grows more thriftily than a Buffer
	} else if size <= limit {
		all := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, err = all.ReadFrom(r)
		data = all.Bytes()
	}
	if max(size, int64(len(data))) > limit {
		return nil, fmt.Errorf("%s: larger than the limit of %d MB", label, limitMB)
	}
	return data, err
}

// writeOutput gives write the destination of an -o flag: standard output for ""
// and "-", and otherwise a file that replaces the named one only on success.
func writeOutput(ctx context.Context, name string, write func(*os.File) error) error {
	if name == "" || name == "-" {
		return write(os.Stdout)
	}
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return writeAndClose(file, write)
	}
	target := name
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		target = resolved
	}
	temp := filepath.Join(filepath.Dir(target), ".mines-"+rand.Text())
	discard := func() { _ = os.Remove(temp) } // already gone after a success
	onInterrupt(ctx, discard)
	defer discard()

	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if old != nil {
			_ = file.Chmod(old.Mode().Perm()) // not every file system has modes
		}
		err = writeAndClose(file, write)
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok && path.Path == temp {
		return fmt.Errorf("cannot write %s: %w", name, path.Err)
	} else if err != nil {
		return err
	}
	return os.Rename(temp, target)
}

func writeAndClose(file *os.File, write func(*os.File) error) error {
	if err := write(file); err != nil {
		file.Close()
		return err
	}
	return file.Close()
}

// writeJSON writes v as one line that cannot steer a terminal.
func writeJSON(w io.Writer, v any) error { return text.WriteJSON(w, v) }
