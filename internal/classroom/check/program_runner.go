package check

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mines/mines/internal/child"
	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/text"
)

// A program may print outputFactor times the right output, and spareOutput bytes
// more. The start of its messages is kept.
const (
	outputFactor = 4
	spareOutput  = 1 << 20
	keptStderr   = 16 << 10
)

var (
	errTimeLimit   = errors.New("time limit")
	errOutputLimit = errors.New("output limit")
)

// A runner runs a command in a new temporary folder each time.
type runner struct {
	args    []string
	env     []string
	home    string   // where the user gave the command
	links   []string // the names there that the command may refer to
	timeout time.Duration
}

// newRunner makes the command's relative paths work from another folder.
func newRunner(command []string, timeout time.Duration) (*runner, error) {
	home, err := os.Getwd()
	if err == nil {
		home, err = filepath.EvalSymlinks(home) // or ".." would lead elsewhere
	}
	if err != nil {
		return nil, err
	}
	r := &runner{args: slices.Clone(command), home: home, timeout: timeout}
	if os.Getenv("CLASSPATH") == "" { // "java Main" names no file
		r.env = []string{"CLASSPATH=" + home}
	}
	for i, arg := range command {
		option, value, _ := strings.Cut(arg, "=")
		switch {
		case i == 0 && filepath.Base(arg) == arg: // found on the PATH
		case isLocalPath(arg) && strings.ContainsAny(arg, `./\`): // a bare word may be no path at all
			r.args[i] = filepath.Join(home, arg)
		case i == 0:
		case strings.HasPrefix(option, "-") && isLocalPath(value):
			r.args[i] = option + "=" + filepath.Join(home, value)
		default:
			r.links = append(r.links, namesIn(arg)...)
		}
	}
	return r, nil
}

// isLocalPath reports whether arg leads from the current folder to something
// other than the user's own mine.txt.
func isLocalPath(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil && !filepath.IsAbs(arg) && !strings.EqualFold(filepath.Clean(arg), numbering.AssignmentFile)
}

// namesIn returns what a script such as "./a.out < mine.txt" uses of the current folder.
func namesIn(script string) (names []string) {
	words := strings.FieldsFunc(script, func(char rune) bool { return strings.ContainsRune(" \t\n;:&|<>()'\"", char) })
	for _, word := range words {
		// A file that it writes must stay in the temporary folder.
		written := strings.Contains(script, ">"+word) || strings.Contains(script, "> "+word)
		if isLocalPath(word) && filepath.IsLocal(word) && !written {
			name, _, _ := strings.Cut(filepath.ToSlash(filepath.Clean(word)), "/")
			names = append(names, name)
		}
	}
	return names
}

// An outcome is how one run of a program went.
type outcome struct {
	stdout []byte
	stderr head
	end    error // nil, errTimeLimit, errOutputLimit or an *exec.ExitError
}

// run gives the program an input, both as a file and on standard input. An error
// means that it could not be run, or that ctx is done.
func (r *runner) run(ctx context.Context, input []byte, outputLimit int) (*outcome, error) {
	dir, err := os.MkdirTemp("", "mines-check-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	stdin, err := r.furnish(dir, input)
	if err != nil {
		return nil, err
	}
	defer stdin.Close()

	limited, cancel := context.WithTimeoutCause(ctx, r.timeout, errTimeLimit)
	defer cancel()
	var o outcome
	process, err := child.Start(limited, child.Command{Args: r.args, Dir: dir, Env: r.env, Stdin: stdin, Stderr: &o.stderr})
	if errors.Is(err, context.DeadlineExceeded) {
		return &outcome{end: errTimeLimit}, nil
	} else if err != nil {
		return nil, err
	}
	defer process.Close()
	if o.stdout, err = io.ReadAll(io.LimitReader(process, int64(outputLimit)+1)); err != nil {
		return nil, err
	}
	if len(o.stdout) > outputLimit {
		process.Close() // before its messages are read
		o.end = errOutputLimit
	} else {
		o.end = process.Wait()
	}
	return &o, ctx.Err()
}

// furnish fills the folder, and returns the input opened for reading.
func (r *runner) furnish(dir string, input []byte) (*os.File, error) {
	for _, name := range r.links {
		_ = os.Symlink(filepath.Join(r.home, name), filepath.Join(dir, name)) // Windows may not allow it
	}
	name := filepath.Join(dir, numbering.AssignmentFile)
	if err := os.WriteFile(name, input, 0o666); err != nil {
		return nil, err
	}
	return os.Open(name)
}

// A head keeps the start of what is written to it.
type head struct{ kept bytes.Buffer }

func (h *head) Write(p []byte) (int, error) {
	h.kept.Write(p[:min(len(p), keptStderr-h.kept.Len())])
	return len(p), nil
}

// String returns what was kept, with no control code but LF.
func (h *head) String() string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(h.kept.String()), "\n")
	for i, line := range lines {
		lines[i] = text.Printable(line)
	}
	return strings.Join(lines, "\n")
}
