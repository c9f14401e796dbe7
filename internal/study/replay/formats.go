package replay

import (
	"path/filepath"
	"slices"
	"strings"
)

// A format is one program's kind of recording.
type format struct {
	name      string            // also the file extension
	resembles func([]byte) bool // a quick look, which may give a false yes
	parse     func([]byte) (*recording, *fault)
}

// formats lists the formats, those with the surest signs first. A new one is a
// row here and a file of its own, whose parser returns the board and the mouse
// events. Playing those, and every command and page, follow from this table.
func formats() []format {
	return []format{
		{"RMV", resemblesRMV, parseRMV},
		{"RAWVF", resemblesRAWVF, parseRAWVF},
		{"AVF", resemblesAVF, parseAVF},
		{"MVF", resemblesMVF, parseMVF},
		{"EVF", resemblesEVF, parseEVF},
	}
}

// FormatNames returns the formats' names in lower case.
func FormatNames() (names []string) {
	for _, f := range formats() {
		names = append(names, strings.ToLower(f.name))
	}
	return names
}

func (f format) isExtensionOf(file string) bool {
	return strings.EqualFold(filepath.Ext(file), "."+f.name)
}

// HasExtension reports whether a file is named like a recording.
func HasExtension(file string) bool {
	return slices.ContainsFunc(formats(), func(f format) bool { return f.isExtensionOf(file) })
}
