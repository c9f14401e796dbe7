package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

func playCommand(home string, args ...string) *exec.Cmd {
	cmd := exec.Command("mines", args...)
	cmd.Env = append(os.Environ(), "MINES_HOME="+home)
	return cmd
}

func mustPlay(t *testing.T, home, input string, args ...string) string {
	t.Helper()
	cmd := playCommand(home, args...)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil || stderr.Len() > 0 {
		t.Errorf("mines %v: %v: %s", args, err, &stderr)
	}
	return string(out)
}

// TestKillLosesNoAnsweredMove flags cell after cell, and kills the game at
// random moments. Each resumed game must hold every move that was answered.
func TestKillLosesNoAnsweredMove(t *testing.T) {
	const side, movesARound = 50, 20
	kills := 10
	if testkit.Stress() {
		kills = 100
	}
	home, source := t.TempDir(), random.New(1)
	mustPlay(t, home, "f 0 0\n", "play", "--rows", fmt.Sprint(side), "--cols", fmt.Sprint(side), "--mines", "1")
	answered := 1
	for range kills {
		cmd := playCommand(home, "play", "--resume")
		stdin, _ := cmd.StdinPipe()
		stdout, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		lines, flags := bufio.NewScanner(stdout), 0
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "Your move") {
			if left, ok := strings.CutPrefix(lines.Text(), "Mines left: "); ok {
				_, _ = fmt.Sscan(left, &flags)
				flags = 1 - flags
			}
		}
		if flags != answered && flags != answered+1 { // the kill may fall between a save and its reply
			t.Errorf("%d flags after %d answered moves", flags, answered)
		}
		for i := flags; i < flags+movesARound; i++ {
			_, _ = io.WriteString(stdin, fmt.Sprintln("f", i/side, i%side))
		}
		time.AfterFunc(time.Duration(source.Below(8000))*time.Microsecond, func() { _ = cmd.Process.Kill() })
		for answered = flags; lines.Scan(); {
			if strings.HasPrefix(lines.Text(), "Flagged") {
				answered++
			}
		}
		_ = cmd.Wait()
	}
}

func TestManyCopiesOnANewFolder(t *testing.T) {
	const copies = 40
	home, board := filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "board")
	if err := os.WriteFile(board, []byte("*.*.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	for i := range copies {
		running.Go(func() { mustPlay(t, home, fmt.Sprintf("0 1\n0 %d\n", 2+i%2), "play", "--board", board) })
	}
	running.Wait()
	if got, want := mustPlay(t, home, "", "stats", "--json"), `"played":40,"won":20`; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}
