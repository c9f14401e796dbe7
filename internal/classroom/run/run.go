// Package run runs a student's program, in a folder of its own and within limits.
package run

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

// keptStderr is how much of a program's messages is kept, from their start.
const keptStderr = 16 << 10

// The ways in which a run is stopped.
var (
	ErrTimeLimit   = errors.New("time limit")
	ErrOutputLimit = errors.New("output limit")
)

// A Runner runs a command in a new temporary folder each time.
type Runner struct {
	args    []string
	env     []string
	home    string   // where the user gave the command
	links   []string // the names there that the command may refer to
	timeout time.Duration
}

// New makes the command's relative paths work from another folder.
func New(command []string, timeout time.Duration) (*Runner, error) {
	home, err := os.Getwd()
	if err == nil {
		home, err = filepath.EvalSymlinks(home) // or ".." would lead elsewhere
	}
	if err != nil {
		return nil, err
	}
	r := &Runner{args: slices.Clone(command), home: home, timeout: timeout}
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

// An Outcome is how one run of a program went.
type Outcome struct {
	Stdout []byte
	stderr head
	End    error // nil, ErrTimeLimit, ErrOutputLimit or an *exec.ExitError
}

// Run gives the program an input, both as a file and on standard input. An error
// means that it could not be run, or that ctx is done.
func (r *Runner) Run(ctx context.Context, input []byte, outputLimit int) (*Outcome, error) {
	dir, err := os.MkdirTemp("", "mines-check-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	stdin, err := r.fill(dir, input)
	if err != nil {
		return nil, err
	}
	defer stdin.Close()

	limited, cancel := context.WithTimeoutCause(ctx, r.timeout, ErrTimeLimit)
	defer cancel()
	var o Outcome
	process, err := child.Start(limited, child.Command{Args: r.args, Dir: dir, Env: r.env, Stdin: stdin, Stderr: &o.stderr})
	if errors.Is(err, context.DeadlineExceeded) {
		return &Outcome{End: ErrTimeLimit}, nil
	} else if err != nil {
		return nil, err
	}
	defer process.Close()
	if o.Stdout, err = io.ReadAll(io.LimitReader(process, int64(outputLimit)+1)); err != nil {
		return nil, err
	}
	if len(o.Stdout) > outputLimit {
		process.Close() // before its messages are read
		o.End = ErrOutputLimit
	} else {
		o.End = process.Wait()
	}
	return &o, ctx.Err()
}

// fill fills the folder, and returns the input opened for reading.
func (r *Runner) fill(dir string, input []byte) (*os.File, error) {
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

// Stderr returns the start of the messages, fit to show.
func (o *Outcome) Stderr() string { return o.stderr.String() }
