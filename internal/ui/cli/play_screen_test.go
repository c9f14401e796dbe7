//go:build unix

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/testkit"
)

// A pane is a shell in a real 80x24 terminal: tmux, on a socket of its own.
type pane struct {
	t            *testing.T
	program, dir string
}

func openPane(t *testing.T) *pane {
	t.Parallel()
	p := &pane{t, testkit.Program(t, "tmux"), t.TempDir()}
	p.tmux("-f", os.DevNull, "new-session", "-d", "-x80", "-y24", "env", "MINES_HOME=home", "PS1=ready>", "ENV=", "LC_ALL=C", "NO_COLOR=1", "sh", "-i")
	t.Cleanup(func() {
		if p.tmux("display", "-p", "#{alternate_on}") == "1\n" { // so that nothing writes to the folder as it is removed
			p.keys("C-c")
			p.waitFor("ready>")
		}
		p.tmux("kill-server")
	})
	p.keys("stty -g >modes", "Enter")
	return p
}

func (p *pane) tmux(args ...string) string {
	p.t.Helper()
	cmd := exec.Command(p.program, append([]string{"-S", "socket"}, args...)...) // a whole path can be too long for a socket
	cmd.Dir = p.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		p.t.Fatalf("tmux %v: %v: %s", args, err, out)
	}
	return string(out)
}

func (p *pane) keys(keys ...string) { p.tmux(append([]string{"send-keys"}, keys...)...) }

// waitFor returns the screen once it shows all the phrases.
func (p *pane) waitFor(phrases ...string) (screen string) {
	p.t.Helper()
	for limit := time.Now().Add(time.Minute); time.Now().Before(limit); time.Sleep(20 * time.Millisecond) {
		screen = p.tmux("capture-pane", "-p")
		missing := false
		for _, phrase := range phrases {
			missing = missing || !strings.Contains(screen, phrase)
		}
		if !missing {
			return screen
		}
	}
	p.t.Fatalf("still waiting for %q:\n%s", phrases, screen)
	return ""
}

func (p *pane) start(flags string, phrases ...string) string {
	p.t.Helper()
	p.keys(`printf '\033c'; sh -c 'echo $$ >pid; exec mines `+flags+`'; echo "status $?"`, "Enter")
	return p.waitFor(append(phrases, "? help")...)
}

func (p *pane) signal(sig syscall.Signal) {
	p.t.Helper()
	written, _ := os.ReadFile(filepath.Join(p.dir, "pid"))
	pid, err := strconv.Atoi(strings.TrimSpace(string(written)))
	if err == nil {
		err = syscall.Kill(pid, sig)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *pane) wantRestored() {
	p.t.Helper()
	p.waitFor("status ")
	p.keys(`stty -g | cmp - modes && echo "same" "modes"`, "Enter")
	p.waitFor("same modes")
	if got := p.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"); got != "0 0 1\n" {
		p.t.Fatalf("the other screen, the mouse and the cursor were left as %s", got)
	}
}

// expertBoard is what "--level expert --seed 1" deals after a start at (0,0).
func expertBoard(t *testing.T) mines.Board {
	board, err := deal.Random(mines.Expert, mines.FirstOpen, mines.Cell{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// boardLines drops the header, whose clock runs, and the text under an Expert board.
func boardLines(screen string) string { return strings.Join(strings.Split(screen, "\n")[1:18], "\n") }

func TestScreenWonByKeyboard(t *testing.T) {
	p, board := openPane(t), expertBoard(t)
	p.start("--level expert --seed 1", "99 mines")
	// Sequences that the game does not know do nothing, not even those with a q.
	p.keys("-l", "\x1b[99;99q\x1b[?7;1$y\x1b]777;n\a\x1bP1$r0q\x1b\\\x1b[200~nq\x1b[201~")
	p.keys("g", "Home", "Space")
	for row, line := range board.Lines() {
		var keys []string
		for _, cell := range line {
			keys = append(keys, map[rune]string{'*': "f", '.': "Space"}[cell], "Right")
		}
		p.keys(append(keys, "Home", "j")...)
		if row == 0 {
			p.waitFor(fmt.Sprint(99-strings.Count(line, "*"), " mines"))
		}
	}
	p.waitFor("You win!", "3BV/s", "Code ms1")
	p.keys("v")
	p.waitFor("Review: the end")
	p.keys("q", "q")
	p.waitFor("mines play --code ms1", "status 0")
	p.wantRestored()
}

func TestScreenWonByMouse(t *testing.T) {
	p, board := openPane(t), expertBoard(t)
	left := strings.Index(strings.Split(p.start("--level expert --seed 1"), "\n")[2], "#")
	for row, line := range board.Lines() {
		var events strings.Builder
		for col, cell := range line {
			at := fmt.Sprintf("\x1b[<%d;%d;%d", map[rune]int{'*': 2, '.': 0}[cell], left+2*col+1+row%2, row+3)
			events.WriteString(at + "M" + at + "m")
		}
		p.keys("-l", events.String())
	}
	p.waitFor("You win!", "0 mines")
}

func TestScreenSurvivesResizeAndKill(t *testing.T) {
	p := openPane(t)
	p.start("--level expert --seed 1")
	p.keys("Space", "Tab", "f")
	before := boardLines(p.waitFor("98 mines"))
	p.tmux("resize-window", "-x2", "-y1")
	p.waitFor("F<\n")
	p.tmux("resize-window", "-x80", "-y24")
	p.waitFor(before, "98 mines", "? help")

	p.signal(syscall.SIGKILL)
	p.waitFor("status 137")
	p.keys("stty sane", "C-j")
	p.start("", before, "98 mines", "Welcome back")
}

func TestScreenRestoresTheTerminal(t *testing.T) {
	p := openPane(t)
	for i, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGHUP} {
		if i == 3 {
			p.keys("trap '' HUP", "Enter") // the game must end all the same
		}
		p.start("", fmt.Sprint(15-i, " mines"))
		p.keys("h", "f")
		p.waitFor(fmt.Sprint(14-i, " mines"))
		p.signal(sig)
		p.waitFor("status 130")
		p.wantRestored()
	}
}

func TestScreenSuspends(t *testing.T) {
	p := openPane(t)
	p.start("--level expert --seed 1")
	for _, suspend := range []func(){func() { p.keys("C-z") }, func() { p.signal(syscall.SIGTSTP) }} {
		suspend()
		p.wantRestored()
		p.keys(`printf '\033c'; fg; echo "status $?"`, "Enter")
		p.waitFor("Paused")
		p.keys("p")
		p.waitFor("space open")
	}
}

func TestScreenSuspendedInTheBackground(t *testing.T) {
	p := openPane(t)
	p.start("--level expert --seed 1")
	p.keys("Space", "Tab", "f", "C-z")
	p.wantRestored()
	p.keys(`printf '\033c'; bg; sleep 0.2; fg; echo "status $?"`, "Enter")
	p.waitFor("Paused", "98 mines")
	p.keys("C-z")
	p.wantRestored()
	p.keys(`printf '\033c'; kill %1; bg; wait %1; echo "status $?"`, "Enter") // bash's kill continues the job itself
	p.waitFor("status 130")
	p.wantRestored()
	p.start("", "98 mines", "Welcome back")
}

func TestScreenWithX10Mouse(t *testing.T) {
	p := openPane(t)
	left := strings.Index(strings.Split(p.start("--level expert --seed 1"), "\n")[2], "#")
	const leftDown, rightDown, release = 0, 2, 3
	for _, button := range []int{leftDown, rightDown, release, release, rightDown, release} {
		p.keys("-l", fmt.Sprintf("\x1b[M%c%c%c", ' '+button, ' '+left+1, ' '+3))
	}
	p.waitFor("98 mines")
}

func TestScreenFlagsBeatSettings(t *testing.T) {
	p := openPane(t)
	p.start("", "10x10 with 15 mines")
	p.keys("2", "m", "j", "j", "j", "j", "j", "Enter", "q")
	p.waitFor("Intermediate, no-guess")
	for _, run := range [][2]string{
		{"", "Intermediate, no-guess "},
		{"--level expert", "Expert, no-guess "},
		{"--no-guess=false", "Intermediate  "},
		{"--first-click safe", "Intermediate, first click safe "},
		{"--seed 1", "10x10 with 15 mines (known board)"},
	} {
		p.keys("q")
		p.waitFor("status 0")
		p.start(run[0], run[1])
	}
}
