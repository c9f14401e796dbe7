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
		{"EVFS", resemblesEVFS, parseEVFS},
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

// unreadProgram returns the program that writes files with this name's
// extension, if they are recordings in a format that is not read.
func unreadProgram(file string) string {
	return map[string]string{".fsvf": "FreeSweeper", ".mvr": "Minesweeper X", ".umf": "an early Viennasweeper"}[strings.ToLower(filepath.Ext(file))]
}

// HasExtension reports whether a file is named like a recording, be it one that [Read] refuses.
func HasExtension(file string) bool {
	return unreadProgram(file) != "" || slices.ContainsFunc(formats(), func(f format) bool { return f.isExtensionOf(file) })
}
