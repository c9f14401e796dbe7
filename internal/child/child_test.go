package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const roleVariable = "CHILD_TEST_ROLE"

// TestMain lets the test binary act as the program.
func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		os.Exit(m.Run())
	case "echo":
		_, _ = io.CopyN(os.Stdout, os.Stdin, int64(len("one\ntwo\nlast")))
		fmt.Fprint(os.Stderr, "bye")
		os.Exit(3)
	case "sleep":
		time.Sleep(time.Minute)
	default:
		if limit, ok := strings.CutPrefix(role, "exceed "); ok {
			exceed(limit)
		} else {
			startSleeper(role)
		}
	}
}

// startSleeper starts a grandchild that holds all three streams open.
func startSleeper(role string) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), roleVariable+"=sleep")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Start(); err != nil {
		panic(err)
	}
	fmt.Println(cmd.Process.Pid)
	if role == "parent that stays" {
		time.Sleep(time.Minute)
	}
}

func start(ctx context.Context, t *testing.T, role string, c Command) *Process {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	c.Args, c.Env = []string{self}, []string{roleVariable + "=" + role}
	p, err := Start(ctx, c)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func TestDialogue(t *testing.T) {
	var stderr strings.Builder
	p := start(t.Context(), t, "echo", Command{Stderr: &stderr})
	answers := bufio.NewReader(p)
	for _, line := range []string{"one\n", "two\n"} {
		fmt.Fprint(p, line)
		if got, err := answers.ReadString('\n'); got != line {
			t.Fatalf("got %q, %v; want %q", got, err, line)
		}
	}
	fmt.Fprint(p, "last")
	if exit, ok := errors.AsType[*exec.ExitError](p.Wait()); !ok || exit.ExitCode() != 3 {
		t.Errorf("Wait: %v, want status 3", p.Wait())
	}
	if rest, err := io.ReadAll(answers); string(rest) != "last" || err != nil || stderr.String() != "bye" {
		t.Errorf("after the exit: output %q, %v; messages %q", rest, err, &stderr)
	}
	if _, err := fmt.Fprint(p, "more"); !errors.Is(err, errNotReading) {
		t.Errorf("Write after the exit: %v", err)
	}
}

func TestNoProcessIsLeft(t *testing.T) {
	stopped := errors.New("stopped")
	for _, test := range []struct {
		name, role string
		end        func(*Process, context.CancelCauseFunc)
		want       error
	}{
		{"exit", "parent that exits", func(*Process, context.CancelCauseFunc) {}, nil},
		{"cancel", "parent that stays", func(_ *Process, cancel context.CancelCauseFunc) { cancel(stopped) }, stopped},
		{"close", "parent that stays", func(p *Process, _ context.CancelCauseFunc) { p.Close() }, context.Canceled},
	} {
		t.Run(test.name, func(t *testing.T) {
			// The grandchild shares this pipe, so writing fails only once it is dead.
			stdin, feed, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer feed.Close()
			ctx, cancel := context.WithCancelCause(t.Context())
			defer cancel(nil)
			p := start(ctx, t, test.role, Command{Stdin: stdin})
			stdin.Close()
			var pid int
			if _, err := fmt.Fscan(p, &pid); err != nil {
				t.Fatal(err)
			}
			test.end(p, cancel)
			if _, err := io.ReadAll(p); err != nil || !errors.Is(p.Wait(), test.want) {
				t.Errorf("Read: %v; Wait: %v, want %v", err, p.Wait(), test.want)
			}
			for limit := time.Now().Add(30 * time.Second); time.Now().Before(limit); time.Sleep(10 * time.Millisecond) {
				if _, err := feed.WriteString("?"); err != nil {
					return
				}
			}
			t.Errorf("process %d still runs", pid)
		})
	}
}

func TestCannotRun(t *testing.T) {
	for program, want := range map[string]string{
		"./absent":    "cannot run ./absent: ",
		"./absent -v": "leave out the quotes",
		"child.go":    "did you mean ." + string(os.PathSeparator) + "child.go?",
	} {
		if _, err := Start(t.Context(), Command{Args: []string{program}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", program, err, want)
		}
	}
}
