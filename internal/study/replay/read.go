package replay

import (
	"errors"
	"fmt"
	"slices"
)

// LimitMB is the size of the largest recording that should be read.
const LimitMB = 64

// ErrUnknownFormat says that a file is none of the recordings that [Read] knows.
var ErrUnknownFormat = errors.New("unknown format at offset 0: expected an AVF, RMV, MVF, EVF or RAWVF recording")

// Read plays a recording and returns its game. The file's name suggests the
// format and starts any error, which also gives the offset of the fault.
func Read(data []byte, file string) (File, error) {
	var likeliest error
	for _, f := range candidates(data, file) {
		played, fault := f.read(data)
		if fault == nil {
			return played, nil
		} else if likeliest == nil {
			likeliest = fault.in(file, f.name)
		}
	}
	if program := unreadProgram(file); program != "" {
		return File{}, fmt.Errorf("%s: found a recording of %s, whose format is not read: convert it to RAWVF", file, program)
	} else if likeliest == nil {
		return File{}, fmt.Errorf("%s: %w", file, ErrUnknownFormat)
	}
	return File{}, likeliest
}

// candidates returns the format of the extension, then those that the content
// resembles, so that a wrongly named file still opens.
func candidates(data []byte, file string) []format {
	var list []format
	for _, f := range formats() {
		if f.isExtensionOf(file) {
			list = slices.Insert(list, 0, f)
		} else if f.resembles(data) {
			list = append(list, f)
		}
	}
	return list
}

func (f format) read(data []byte) (File, *fault) {
	r, fault := f.parse(data)
	if fault != nil {
		return File{}, fault
	}
	return r.play(place{offset: len(data)})
}

// A place is a spot in a file. Only text has lines.
type place struct{ offset, line int }

func (p place) String() string {
	if p.line > 0 {
		return fmt.Sprintf("line %d, offset %d", p.line, p.offset)
	}
	return fmt.Sprintf("offset %d", p.offset)
}

// A fault is why a file cannot be read.
type fault struct {
	place place
	text  string
}

func (f *fault) in(file, format string) error {
	return fmt.Errorf("%s: %s at %v: %s", file, format, f.place, f.text)
}

func (p place) faultf(format string, args ...any) *fault {
	return &fault{p, fmt.Sprintf(format, args...)}
}
