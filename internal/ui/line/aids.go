package line

import (
	"context"
	"strings"
	"time"

	"github.com/mines/mines"
)

func (d *dialogue) hint(ctx context.Context) {
	switch hint, err := d.game.Hint()(ctx); {
	case err != nil:
		d.say("There is no hint: %v.", err)
	case hint.Last:
		d.say("%s", hint.List())
	case hint.Guesses != nil:
		d.say("%s\nType \"hint\" again for more.", hint.List())
	default:
		d.say(`%s Type "hint" again for more.`, hint.Text)
	}
}

func (d *dialogue) why(ctx context.Context, c mines.Cell) {
	question, err := d.game.AskWhy(c)
	if err != nil {
		d.refuse(mines.Move{Cell: c}, err)
	} else if answer, err := question.Answer(ctx); err != nil {
		d.say("There is no answer: %v.", err)
	} else {
		d.say("%s", answer.List())
	}
}

func (d *dialogue) odds(ctx context.Context) {
	if odds, err := d.game.OddsText(d.colour)(ctx); err != nil {
		d.say("There are no odds: %v.", err)
	} else {
		d.say("\n%s\n", strings.TrimRight(odds, "\n"))
	}
}

func (d *dialogue) undo() {
	last, _ := d.game.LastMove()
	consequence := "This game now counts as assisted."
	if d.game.Over() {
		consequence = "The loss stays in your history, and the rest is practice."
	}
	if !d.game.Undo(time.Now()) {
		d.say("There is no move to undo.")
		return
	}
	d.say("Took back the %v at %s. %s", last.Action, place(last.Cell), consequence)
	d.showBoard()
}
