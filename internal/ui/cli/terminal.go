package cli

import (
	"os"

	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// obeysEscapes reports whether file is a terminal that will act on escape codes.
func obeysEscapes(file *os.File) bool {
	return isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// wantsColour reports whether colour may be written to file.
func wantsColour(file *os.File) bool { return os.Getenv("NO_COLOR") == "" && obeysEscapes(file) }
