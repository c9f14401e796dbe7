package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes asks the console to act on escape codes, which it otherwise
// prints as they are. A console in legacy mode refuses.
func enableEscapes(file *os.File) bool {
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	console := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|wanted) == nil
}
