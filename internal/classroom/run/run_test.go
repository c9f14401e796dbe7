package run

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/mines/mines/internal/engine/numbering"
)

func TestRelativePaths(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"solve.py", "python3", "a.out", "log", numbering.AssignmentFile} {
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const script = "./a.out < mine.txt 2> log"
	r, err := New([]string{"python3", "solve.py", "--code=solve.py", "./mine.txt", script}, time.Second)
	if err != nil {
		t.Fatal(err)
	}
	solve := filepath.Join(r.home, "solve.py")
	if want := []string{"python3", solve, "--code=" + solve, "./mine.txt", script}; !slices.Equal(r.args, want) {
		t.Errorf("got %q, want %q", r.args, want)
	}
	if !slices.Equal(r.links, []string{"a.out"}) {
		t.Errorf("links to %q, want only a.out", r.links)
	}
}
