//go:build unix

package tui

import (
	"context"
	"io"
	"os"
	"os/signal"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/unix"
)

// endOnSignals takes over SIGQUIT, which would leave the terminal in the game's
// modes, and SIGHUP even if it was ignored: a game without its terminal would
// keep the saved one locked for good.
func endOnSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, unix.SIGQUIT, unix.SIGHUP)
}

// forwardStops lets the game restore the terminal before SIGTSTP stops it.
func forwardStops(program *tea.Program) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, unix.SIGTSTP)
	go func() {
		for range signals {
			program.Send(stopSignal{})
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// stopProcess restores the terminal and stops the job, unless no shell could
// continue it. tea.Suspend will not do: it sends SIGTSTP, which is now caught.
func (a *app) stopProcess() tea.Cmd {
	leader, _ := unix.Getsid(0) // this cannot fail for our own process
	if processGroup() == leader {
		return nil
	}
	return tea.Exec(suspension{a.ctx, a.ended}, nil)
}

// A suspension lasts until the job is in the foreground again. "bg" and "kill %1"
// continue it in the background, where taking the terminal would stop it afresh.
type suspension struct {
	ctx   context.Context
	ended chan<- error
}

func (s suspension) Run() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if err := unix.Kill(0, unix.SIGSTOP); err != nil {
		return err
	}
	<-continued
	for !inForeground() {
		select {
		case <-time.After(100 * time.Millisecond): // "fg" sends a running job no signal
		case <-s.ctx.Done():
			s.ended <- s.ctx.Err()
			select {} // Bubble Tea would take the terminal if this returned
		}
	}
	return nil
}

func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}

func inForeground() bool {
	group, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
	return err == nil && group == processGroup()
}

func processGroup() int {
	group, _ := unix.Getpgid(0) // this cannot fail for our own process
	return group
}
