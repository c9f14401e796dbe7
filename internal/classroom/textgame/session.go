package textgame

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/build"
	"github.com/mines/mines/internal/classroom/textgame/drawing"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// startFactor times a reply's CPU time is allowed for starting, which may
// include compiling, as with "java Main.java".
const startFactor = 2

// A console is the keyboard and the screen of a running program, as in package terminal.
type console interface {
	Type(line string)
	Read(cpu time.Duration) (string, terminal.State)
	Err() error
	Close()
}

// A starter starts one of the program's builds.
type starter func(sanitized bool, seed int) (console, error)

// A session is one run of the program.
type session struct {
	c      *checker
	term   console // nil if it could not start
	first  *turn   // up to the first move
	prompt string  // the line that the cursor is on, or the last before it
	state  terminal.State
	cpu    time.Duration // allowed for a reply
}

// A turn is a move and the reply to it, or the program's first screen.
type turn struct {
	exchanges []exchange
	lines     []string // those of all exchanges
	state     terminal.State
	err       error       // how the program exited
	fault     build.Fault // has a What if it crashed or never came to rest

	boards   []drawing.Board
	messages []string // the phrases of the lines outside the boards

	cell      mines.Cell
	before    []mines.Tile // what was open before the move
	count     int          // the cell's count, or noCount
	restarted bool         // the last board is that of a new game
}

// An exchange is a typed line and the lines that answer it.
type exchange struct {
	hasInput      bool
	prompt, typed string
	lines         []string
}

// begin starts the program and types the opening lines. The session must be closed.
func (c *checker) begin(seed int, opening []string) *session {
	r := &session{c: c, first: &turn{count: noCount}, cpu: startFactor * c.program.CPU}
	term, err := c.start(c.sanitized, seed)
	if err != nil {
		c.err, r.state, r.first.state = err, terminal.Asleep, terminal.Asleep
		return r
	}
	r.term = term
	r.listen(r.first, exchange{})
	r.cpu = c.program.CPU
	for _, line := range opening {
		if r.first.state == terminal.Waiting {
			r.send(r.first, line)
		}
	}
	c.interpret(r.first)
	return r
}

func (r *session) close() {
	if r.term != nil {
		r.term.Close()
	}
}

// firstScreen returns what the program prints before anything is typed.
func (c *checker) firstScreen() *turn {
	r := c.begin(0, nil)
	defer r.close()
	return r.first
}

// enter types the lines of a move. It stops short if the program refuses one,
// which shows when it does not ask its usual next question.
func (r *session) enter(lines []string) *turn {
	t := &turn{count: noCount, state: r.state}
	for i, line := range lines {
		if t.state != terminal.Waiting || i > 0 && i <= len(r.c.questions) && phrase(r.prompt) != r.c.questions[i-1] {
			break
		}
		r.send(t, line)
	}
	r.c.interpret(t)
	return t
}

func (r *session) send(t *turn, line string) {
	r.term.Type(line)
	r.listen(t, exchange{hasInput: true, prompt: r.prompt, typed: line})
}

var pause = sync.OnceValue(func() *regexp.Regexp {
	const (
		press = `(please |just )?(press|hit|puls[ae]|presion[ae]|pressione|aperte|appuyez sur|drücke|drücken sie|premi|premere|нажмите)`
		key   = `(the )?\W?(enter|return|intro|entrée|invio|(any|a) key|(una|uma|cualquier|qualquer) tecla|une touche|eine taste|un tasto)\W?( key)?`
		to    = `,? (to|para|pour|um|per|для|чтобы) [\pL ]+`
	)
	return regexp.MustCompile(`(?i)(^[^\pL\d]*|[.!] +)` + press + ` ` + key + `(` + to + `)?\W*$`)
})

// listen adds a reply to a turn, and presses Enter where that is all it asks for.
func (r *session) listen(t *turn, e exchange) {
	const maxExchanges = 12
	output, state := r.term.Read(r.cpu)
	e.lines = drawing.Detach(screenLines(output))
	t.exchanges, t.lines, t.state = append(t.exchanges, e), append(t.lines, e.lines...), state
	r.prompt, r.state = "", state
	for _, line := range e.lines {
		if strings.TrimSpace(line) != "" {
			r.prompt = line
		}
	}
	if r.prompt != "" && !strings.HasSuffix(r.prompt, " ") {
		r.prompt += " "
	}
	switch state {
	case terminal.Waiting:
		if len(t.exchanges) < maxExchanges && pause().MatchString(r.prompt) {
			r.send(t, "")
		}
	case terminal.Exited:
		if t.err = r.term.Err(); t.err != nil {
			t.fault = r.c.program.Crash(t.err, strings.Join(e.lines, "\n"))
		}
	case terminal.Spinning:
		t.fault.What = fmt.Sprintf("runs on for %v of processor time without asking for input", r.cpu)
	case terminal.Flooding:
		t.fault.What = "prints without end"
	}
}

// screenLines returns output as plain lines, without colours or other controls.
func screenLines(output string) []string {
	output = strings.Map(func(r rune) rune {
		switch {
		case r >= '０' && r <= '９':
			return r - '０' + '0'
		case r >= ' ' && r <= '~', r == '\n', r == '\t':
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Me):
			return -1
		}
		return r
	}, ansi.Strip(strings.ToValidUTF8(output, "\uFFFD")))
	return strings.Split(output, "\n")
}

// isSilent reports whether the program printed nothing at all.
func (t *turn) isSilent() bool {
	return !slices.ContainsFunc(t.exchanges, func(e exchange) bool { return strings.Join(e.lines, "") != "" })
}

func (t *turn) failed() bool { return t.fault.What != "" }

// failure words the turn's fault.
func (t *turn) failure() string {
	at := "at its start"
	if t.typed() != `""` {
		at = "after " + t.typed()
	}
	if t.state == terminal.Exited {
		return fmt.Sprintf("the program crashes %s (%v)", at, t.fault)
	}
	return fmt.Sprintf("%s the program %s", at, t.fault.What)
}

func (t *turn) isInBoard(line int) bool {
	return slices.ContainsFunc(t.boards, func(b drawing.Board) bool { return line >= b.From && line < b.To })
}

// typed returns the move as it was typed, in quotes.
func (t *turn) typed() string {
	var parts []string
	for _, e := range t.exchanges {
		if e.typed != "" {
			parts = append(parts, e.typed)
		}
	}
	return `"` + strings.Join(parts, " ") + `"`
}

// prompt returns the turn's last message.
func (t *turn) prompt() string {
	if len(t.messages) == 0 {
		return ""
	}
	return t.messages[len(t.messages)-1]
}
