package child

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Limits bound a program together with all that it starts. A zero is no limit.
//
// They are kept by measuring the program several times a second and once at its
// end. A limit on address space would stop the address sanitizer and the JVM,
// which reserve far more than they use, and the system's limit on processes is
// for the whole user.
type Limits struct {
	CPU       time.Duration
	Idle      time.Duration // spent sleeping or waiting for input; not waiting for a processor
	Wall      time.Duration // without the time for which we are suspended
	Memory    int64         // bytes in use
	Files     int64         // bytes that it adds to Command.Dir; on Linux, also to any one file elsewhere
	Processes int
}

// The limits that a program may pass, as [Process.Wait] returns them.
var (
	ErrCPU       = errors.New("too much processor time")
	ErrIdle      = errors.New("waited too long")
	ErrWall      = errors.New("ran too long")
	ErrMemory    = errors.New("too much memory")
	ErrFiles     = errors.New("too much written to files")
	ErrProcesses = errors.New("too many processes")
)

const (
	// threadsPerProcess leaves room for a JVM or a Go program on a large machine.
	threadsPerProcess = 16
	// leastFileSize is what even an empty file counts for, which bounds their number.
	leastFileSize = 16 << 10
)

// A usage is what a program and its children take.
type usage struct {
	cpu                time.Duration
	memory             int64
	processes, threads int
	runnable           bool // one of them is running, or waits only for a processor or a disk
}

// A meter holds a program to its limits.
type meter struct {
	Limits
	dir             string
	filesAtStart    int64
	cpu, idle, wall time.Duration
}

func newMeter(c Command) *meter {
	m := &meter{Limits: c.Limits, dir: c.Dir}
	if m.Files > 0 {
		m.filesAtStart = folderSize(m.dir)
	}
	return m
}

// tick takes the measurement that ends an interval. Counting intervals, rather
// than reading the clock, leaves out the time between Ctrl-Z and fg.
func (m *meter) tick(u usage) error {
	if m.wall += measureEvery; !u.runnable && u.cpu <= m.cpu {
		m.idle += measureEvery
	}
	m.cpu = max(m.cpu, u.cpu)
	return m.check(u)
}

func (m *meter) check(u usage) error {
	switch {
	case exceeds(u.processes, m.Processes), exceeds(u.threads, m.Processes*threadsPerProcess):
		return ErrProcesses
	case exceeds(u.memory, m.Memory):
		return ErrMemory
	case m.Files > 0 && folderSize(m.dir)-m.filesAtStart >= m.Files:
		return ErrFiles
	case exceeds(u.cpu, m.CPU):
		return ErrCPU
	case exceeds(m.idle, m.Idle):
		return ErrIdle
	case exceeds(m.wall, m.Wall):
		return ErrWall
	}
	return nil
}

// finish judges a program that has ended by itself, so that the result does not
// depend on when it was last measured.
func (m *meter) finish(g *group, state *os.ProcessState) error {
	if m.Limits == (Limits{}) || state == nil {
		return nil
	}
	return m.check(usage{cpu: state.UserTime() + state.SystemTime(), memory: g.peakMemory(state)})
}

func exceeds[T int | int64 | time.Duration](used, limit T) bool { return limit > 0 && used > limit }

func folderSize(dir string) (size int64) {
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, _ error) error { // files may come and go
		if entry != nil {
			if info, err := entry.Info(); err == nil {
				size += max(info.Size(), leastFileSize)
			}
		}
		return nil
	})
	return size
}
