package child

import "syscall"

// dieWithParent ends the program even when we are killed with no time to do so.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
