package child

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"strconv"
	"testing"
	"time"
)

// exceed acts as a program that passes a limit.
func exceed(limit string) {
	switch limit {
	case "cpu":
		for start := time.Now(); time.Since(start) < time.Minute; {
			runtime.Gosched()
		}
	case "memory":
		data := bytes.Repeat([]byte{1}, 128<<20)
		time.Sleep(time.Minute)
		runtime.KeepAlive(data)
	case "one file":
		_ = os.WriteFile("large", make([]byte, 2<<20), 0o666)
	case "many files":
		for i := range 100 {
			_ = os.WriteFile(strconv.Itoa(i), nil, 0o666)
		}
	case "processes":
		for range 3 {
			startSleeper("")
		}
		time.Sleep(time.Minute)
	}
}

func TestLimits(t *testing.T) {
	for _, test := range []struct {
		role   string
		limits Limits
		want   error
	}{
		{"exceed cpu", Limits{CPU: 50 * time.Millisecond}, ErrCPU},
		{"exceed cpu", Limits{Wall: 50 * time.Millisecond}, ErrWall},
		{"sleep", Limits{CPU: 10 * time.Second, Idle: 100 * time.Millisecond}, ErrIdle},
		{"exceed memory", Limits{Memory: 100 << 20}, ErrMemory},
		{"exceed one file", Limits{Files: 1 << 20}, ErrFiles},
		{"exceed many files", Limits{Files: 1 << 20}, ErrFiles},
		{"exceed processes", Limits{Processes: 3}, ErrProcesses},
		{"exceed one file", Limits{CPU: time.Minute, Memory: 1 << 30, Files: 4 << 20, Processes: 64}, nil},
	} {
		p := start(t.Context(), t, test.role, Command{Dir: t.TempDir(), Limits: test.limits})
		if err := p.Wait(); !errors.Is(err, test.want) {
			t.Errorf("%s within %+v: got %v, want %v", test.role, test.limits, err, test.want)
		}
	}
}

func TestWaitingForAProcessorIsNotIdle(t *testing.T) {
	m := meter{Limits: Limits{CPU: time.Second, Idle: time.Second}}
	for range 1000 {
		if err := m.tick(usage{runnable: true}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWindowsCrash(t *testing.T) {
	for status, want := range map[uint32]string{0xC0000005: "access violation", 0xC0000017: "an exception", 1: "", 0xFFFFFFFF: ""} {
		if got := windowsCrash(status); got != want {
			t.Errorf("%#x: got %q, want %q", status, got, want)
		}
	}
}
