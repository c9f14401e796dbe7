//go:build unix

package child

import (
	"fmt"
	"io"
	"os"
	"testing"
	"time"

	"github.com/mines/mines/internal/testkit"
)

func TestRunawayDoesNotHoldUsUp(t *testing.T) {
	// With job control, a shell gives each job a process group of its own.
	p, err := Start(t.Context(), Command{Args: []string{testkit.Program(t, "bash"), "-c", "set -m; sleep 60 & echo $!"}})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	var pid int
	if _, err := fmt.Fscan(p, &pid); err != nil {
		t.Fatal(err)
	}
	if runaway, err := os.FindProcess(pid); err == nil {
		defer func() { _ = runaway.Kill() }()
	}
	began := time.Now()
	if _, err := io.ReadAll(p); err != nil || p.Wait() != nil || time.Since(began) > 45*time.Second {
		t.Errorf("Read: %v; Wait: %v; after %v", err, p.Wait(), time.Since(began))
	}
}
