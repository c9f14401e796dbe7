// Package textgame checks a student's text game by playing it.
//
// It first finds the program's dialect: how a move is typed, and where the
// answer stands. Then it plays, and judges each requirement from the games.
// Every failure rests on what one run of the program printed. What is remembered
// from run to run only helps to choose moves, so it can accuse nobody.
package textgame

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/build"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/run"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
	"github.com/mines/mines/solve"
)

// Options are the task, and what the teacher knows of the dialogue.
type Options struct {
	Level  mines.Level
	Start  []string // lines to type before the first move; nil to find them
	Move   string   // a form such as "{row},{col}"; "" to find it
	Origin *int     // the number of the first row and column; nil to find it
}

// The smallest and largest sides of a board. A smaller drawing cannot be told from
// other text, and a larger game is not typed in by hand.
const minSide, maxSide = 3, 30

// Validate says what is wrong with the options.
func (o Options) Validate() error {
	switch l := o.Level; {
	case min(l.Size.Rows, l.Size.Cols) < minSide || max(l.Size.Rows, l.Size.Cols) > maxSide:
		return fmt.Errorf("found a game of %v, expected %d to %d rows and columns", l.Size, minSide, maxSide)
	case l.Mines < 1 || l.Mines > l.Size.Area()/2:
		return fmt.Errorf("found %d bombs, expected 1 to %d for a game of %v", l.Mines, l.Size.Area()/2, l.Size)
	case o.Origin != nil && *o.Origin != 0 && *o.Origin != 1:
		return fmt.Errorf("found the origin %d, expected 0 or 1", *o.Origin)
	case o.Move != "" && !newForm(o.Move).isComplete():
		return fmt.Errorf("found the move %.40q, expected one with {row} and {col}, as in {row},{col}", o.Move)
	}
	return nil
}

// A Program is a game that is ready to run.
type Program struct {
	Folder *run.Folder
	Job    run.Job
	// Sanitized, if not nil, is the same game built to stop at a bad use of
	// memory. It is played last, so that such a stop hides no other result.
	Sanitized *run.Job
	// Seeded says that the game was built with this package's clock.
	Seeded bool
	// CPU is the time allowed for one reply.
	CPU time.Duration
	// Crash describes how a run ended, given its error and its last output. It
	// returns a Fault with no What if that was no crash.
	Crash func(err error, output string) build.Fault
}

// maxCheck bounds the check of a game that pauses at every move. What is not
// known by then stays unknown.
const maxCheck = 3 * time.Minute

// A checker holds what has been learnt of one program.
type checker struct {
	ctx       context.Context
	options   Options
	program   Program
	sanitized bool // that build is being played
	start     starter
	timed     bool // a timer tells where replies end
	solver    solve.Solver
	deadline  time.Time
	err       error // why a run could not start

	dialect
	games    []*game
	offBoard []*turn // the replies to cells off the board
	fault    *Fault
}

// Check plays a program and judges it. The error is that of ctx, or says why
// the program could not be started.
func Check(ctx context.Context, p Program, o Options) (Judgement, error) {
	// Mines itself is one of the games, and must not fill the user's history.
	p.Job.Env = slices.Concat(p.Job.Env, []string{"TERM=dumb", "NO_COLOR=1", "MINES_HOME=" + p.Folder.Path})
	listener, err := terminal.NewListener(ctx, p.Folder, p.Job, startFactor*p.CPU)
	if err != nil {
		return Judgement{}, err
	}
	first, err := checkOnce(ctx, listener, p, o)
	if err != nil || listener.Silence == 0 || !first.failed() {
		return first, err
	}
	// A timer can cut a reply short on a busy machine, so a failure must repeat.
	again, err := checkOnce(ctx, &terminal.Listener{Silence: 3 * listener.Silence}, p, o)
	for i, r := range again.Requirements {
		if r.Result == report.Fail && first.Requirements[i].Result != report.Fail {
			again.Requirements[i] = id(r.ID).unknown("It failed in only one of two checks, and this system does not show when a program waits for input.")
		}
	}
	return again, err
}

func checkOnce(ctx context.Context, listener *terminal.Listener, p Program, o Options) (Judgement, error) {
	start := func(sanitized bool, seed int) (console, error) {
		job := p.Job
		if sanitized {
			job = *p.Sanitized
		}
		job.Env = slices.Concat(job.Env, []string{fmt.Sprint(seedVariable, "=", seed)})
		return listener.Start(ctx, p.Folder, job)
	}
	c := &checker{ctx: ctx, options: o, program: p, start: start, timed: listener.Silence > 0}
	return c.run()
}

func (c *checker) run() (Judgement, error) {
	c.deadline = time.Now().Add(maxCheck)
	judged := c.check()
	return judged, cmp.Or(c.ctx.Err(), c.err)
}

// canPlay reports whether there is time and reason to start another run.
func (c *checker) canPlay() bool {
	return c.err == nil && c.ctx.Err() == nil && time.Now().Before(c.deadline)
}

func (c *checker) check() Judgement {
	first := c.firstScreen()
	if first.state != terminal.Waiting {
		return c.neverAsks(first)
	}
	if tried := c.findDialect(first); c.form == nil {
		return c.notUnderstood(tried)
	}
	c.tryOffBoard()
	c.playBoards()
	c.stepOnBombs()
	c.playWithMistakes()
	results := c.judge()
	if c.program.Sanitized != nil {
		c.playSanitized(results)
	}
	return newJudgement(results, c.fault, c.describe())
}

// notUnderstood says why a program could not be played, and shows a try.
func (c *checker) notUnderstood(tried *turn) Judgement {
	why := "No way to type a move was found, or its answer could not be read. Say how with --move, and with --start what to type first."
	switch {
	case tried == nil:
		return newJudgement(allUnknown(outOfTime, ""), nil, "")
	case tried.isSilent():
		why = "The program printed nothing. It may keep its output in a buffer: flush it, or check its source file."
	}
	return newJudgement(allUnknown(why, c.quote(tried, true)), nil, "")
}

// neverAsks judges a program that stops before it reads anything.
func (c *checker) neverAsks(first *turn) Judgement {
	results := allUnknown("The program never asked for a move.", "")
	switch {
	case first.state == terminal.Asleep:
	case first.failed():
		c.noteFault(first, false)
	case first.err != nil:
		first.fault.What = "it ends with " + first.err.Error()
		c.noteFault(first, false)
	default:
		results[idWin] = idWin.fail("The program ended before any move was typed.", c.quote(first, true))
	}
	return newJudgement(results, c.fault, "")
}
