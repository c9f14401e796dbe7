// Package line is the text game: a dialogue of typed moves and printed boards.
//
// Scripts look for five phrases, so each may appear only on its event:
// "N adjacent", "out of range", "already revealed", "Game over" and "You win".
package line

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/mines/mines/internal/play/session"
)

// Options describe where a dialogue takes place.
type Options struct {
	In  io.Reader
	Out io.Writer
	// Typed is set when a person types the moves at a terminal. Otherwise the
	// prompt ends its own line, and times and verdicts are left out so that runs repeat.
	Typed bool
	// Colour allows escape codes.
	Colour bool
	// AfterInput is called once the reply to each line is out.
	AfterInput func()
}

type dialogue struct {
	game          *session.Session
	out           *bufio.Writer
	typed, colour bool
}

// Play runs a game until it is over, the player quits or the input ends.
func Play(ctx context.Context, game *session.Session, opt Options) error {
	d := &dialogue{game, bufio.NewWriter(opt.Out), opt.Typed, opt.Colour}
	lines := lineReader{source: opt.In}
	d.greet()
	for quit := false; !quit && !game.Over(); {
		d.prompt()
		if err := d.out.Flush(); err != nil {
			return err
		}
		line, err := lines.next()
		switch {
		case errors.Is(err, errLongLine):
			d.mistake(err)
		case errors.Is(err, io.EOF):
			d.sayAfterPrompt("The input has ended. Goodbye.")
			quit = true
		case err != nil:
			return err
		default:
			if quit, err = d.obey(ctx, line); err != nil {
				return errors.Join(err, d.out.Flush())
			}
		}
		opt.AfterInput()
	}
	if game.Over() {
		d.sumUp(ctx)
	}
	return d.out.Flush()
}

func (d *dialogue) obey(ctx context.Context, line string) (quit bool, err error) {
	cmd, mistake := parseCommand(line)
	if mistake != nil {
		d.mistake(mistake)
		return false, nil
	}
	switch cmd.verb {
	case verbMove:
		err = d.move(cmd.move)
	case verbBoard:
		d.showBoard()
	case verbHint:
		d.hint(ctx)
	case verbOdds:
		d.odds(ctx)
	case verbUndo:
		d.undo()
	case verbHelp:
		d.help()
	case verbQuit:
		d.say("Goodbye.")
	}
	return cmd.verb == verbQuit, err
}

func (d *dialogue) prompt() {
	fmt.Fprint(d.out, "Your move (row column):")
	if d.typed {
		fmt.Fprint(d.out, " ")
	} else {
		fmt.Fprintln(d.out)
	}
}

// sayAfterPrompt is say where no Enter key has ended the prompt's line.
func (d *dialogue) sayAfterPrompt(words string) {
	if d.typed {
		fmt.Fprintln(d.out)
	}
	d.say("%s", words)
}

func (d *dialogue) say(format string, args ...any) { fmt.Fprintf(d.out, format+"\n", args...) }
