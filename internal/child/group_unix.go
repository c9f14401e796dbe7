//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

func shellCommand(line string) *exec.Cmd { return exec.Command("sh", "-c", line) }

// startGroup starts cmd in a session of its own. That makes it the leader of a
// new process group, which its children join, and takes the terminal from it.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	group := cmd.Process.Pid
	return func() { _ = syscall.Kill(-group, syscall.SIGKILL) }, nil // fails if all are gone
}
