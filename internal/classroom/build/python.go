package build

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mines/mines/internal/classroom/run"
)

func (s toolSearch) findPython(ctx context.Context) (tool, error) {
	for _, name := range []string{"python3", "python", "py"} {
		said, err := s.ask(ctx, name, "-c", "import sys; assert sys.version_info[0] > 2; print(sys.executable)")
		if path, _, _ := strings.Cut(said, "\n"); err == nil {
			return tool{command: []string{strings.TrimSpace(path)}}, nil
		}
	}
	return tool{}, missing("python3", "python3", "brew install python", "from python.org")
}

// compilePython only checks the syntax.
func (c *compilation) compilePython(ctx context.Context) error {
	c.addAll()
	c.program.Args = append(slices.Clone(c.tool.command), filepath.Join(c.program.dir, c.Main.Name))
	c.program.Env = []string{"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"}
	const script = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	return c.runCompiler(ctx, run.Program{Args: append(slices.Clone(c.tool.command), "-I", "-c", script, "./"+c.Main.Name), Env: c.program.Env})
}
