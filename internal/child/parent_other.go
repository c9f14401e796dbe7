//go:build unix && !linux

package child

import "syscall"

// dieWithParent needs a signal that only Linux offers.
func dieWithParent(*syscall.SysProcAttr) {}
