//go:build unix

package tui

import (
	"io"
	"os"
	"os/signal"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/unix"
)

// forwardSignals takes over the signals that would otherwise leave the terminal
// in the game's modes, and SIGHUP even if it was ignored: a game without its
// terminal would hold on to the saved one for good. The rest end Run's context.
func forwardSignals(program *tea.Program) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, unix.SIGTSTP, unix.SIGQUIT, unix.SIGHUP)
	go func() {
		for sig := range signals {
			if sig == unix.SIGTSTP {
				program.Send(stopSignal{})
			} else {
				program.Send(tea.Interrupt())
			}
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// stopProcess restores the terminal and stops the job, unless no shell could
// continue it. tea.Suspend will not do: it sends SIGTSTP, which is now caught.
func stopProcess() tea.Cmd {
	leader, _ := unix.Getsid(0) // neither call can fail for this process
	if group, _ := unix.Getpgid(0); group == leader {
		return nil
	}
	return tea.Exec(stopper{}, nil)
}

type stopper struct{}

func (stopper) Run() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if err := unix.Kill(0, unix.SIGSTOP); err != nil {
		return err
	}
	<-continued
	return nil
}

func (stopper) SetStdin(io.Reader)  {}
func (stopper) SetStdout(io.Writer) {}
func (stopper) SetStderr(io.Writer) {}
