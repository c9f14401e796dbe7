package run

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	t.Setenv("CLASSPATH", "lib.jar")
	list := func(entries ...string) string { return strings.Join(entries, string(os.PathListSeparator)) }
	p, err := Command([]string{"python3", "solve.py", "--code=solve.py", "./mine.txt", script, "-cp", list(".", "lib.jar")}, numbering.AssignmentFile)
	if err != nil {
		t.Fatal(err)
	}
	solve := p.Args[1]
	home := filepath.Dir(solve)
	jar := filepath.Join(home, "lib.jar")
	if want := "CLASSPATH=" + list(jar, home); !filepath.IsAbs(home) || !slices.Contains(p.Env, want) {
		t.Errorf("got %q, want %q", p.Env, want)
	}
	if want := []string{"python3", solve, "--code=" + solve, "./mine.txt", script, "-cp", list(home, jar)}; !slices.Equal(p.Args, want) {
		t.Errorf("got %q, want %q", p.Args, want)
	}
	if !slices.Equal(p.links, []string{filepath.Join(home, "a.out")}) {
		t.Errorf("links to %q, want only a.out", p.links)
	}
}
