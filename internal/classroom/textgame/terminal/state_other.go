//go:build !linux

package terminal

import "time"

// canWatch is false: only Linux shows that a program waits for its terminal.
const canWatch = false

func (t *Terminal) showsWaiting(time.Duration) bool { return false }

func (t *Terminal) readByState(_, _ time.Duration) (string, State) { return t.readByTimer() }
