//go:build unix

package terminal

import (
	"fmt"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// openLine opens a pseudo-terminal. On a pipe, C would keep its prompts in a buffer.
func openLine() (line, error) {
	ours, theirs, err := pty.Open()
	if err != nil {
		return line{}, fmt.Errorf("cannot open a terminal for the game: %w", err)
	}
	l := line{keyboard: ours, screen: ours, stdin: theirs, stdout: theirs}
	if _, err := term.MakeRaw(int(theirs.Fd())); err != nil { // no echo
		l.close()
		return line{}, fmt.Errorf("cannot set up a terminal for the game: %w", err)
	}
	return l, nil
}
