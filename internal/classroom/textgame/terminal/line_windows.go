package terminal

import "os"

// openLine opens two pipes, so a program is heard only if it flushes its output.
func openLine() (l line, err error) {
	if l.stdin, l.keyboard, err = os.Pipe(); err != nil {
		return l, err
	}
	if l.screen, l.stdout, err = os.Pipe(); err != nil {
		l.close()
	}
	return l, err
}
