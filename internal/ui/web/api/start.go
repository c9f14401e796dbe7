package api

import (
	"cmp"
	"strings"
	"time"

	"github.com/mines/mines/internal/play/session"
)

// replace starts another game for a client.
func (a *API) replace(cl *client, in input, at time.Time) error {
	setup, err := a.setupOf(in, cl.game)
	if err != nil {
		return err
	}
	setup.Fits = checkSize
	began := time.Now()
	game, err := a.manager.New(cl.searcher.sessionCtx, setup)
	if err != nil {
		return err
	}
	cl.game.ReplaceWith(game, at.Add(time.Since(began))) // the search for a board is not the player's time
	cl.game = game
	game.Keep(at)
	if in.Kind == "new" {
		return a.changeSettings(in.Settings)
	}
	return nil
}

// switchTo goes on with an unfinished game, and sets the client's own aside.
func (a *API) switchTo(cl *client, number int64) error {
	game, err := a.clients.resume(cl.searcher.sessionCtx, number)
	if err == nil {
		cl.game.ReplaceWith(game, time.Now()) // the page shows it only at the reply
		cl.game = game
	}
	return err
}

// setupOf returns the game that an input asks for in place of the old one.
func (a *API) setupOf(in input, old *session.Session) (session.Setup, error) {
	switch in.Kind {
	case "new":
		settings, err := a.settingsWith(in.Settings)
		setup := settings.Setup()
		err = cmp.Or(err, setup.Kind.BBBV.UnmarshalText([]byte(in.BBBV)))
		return setup, err
	case "next":
		a.followSettings(old)
		return old.Next(), nil
	case "retry":
		return old.Retry(), nil
	case "daily":
		a.followSettings(old)
		return old.Daily(time.Now()), nil
	case "code":
		setup, err := session.CodeSetup(in.Code)
		setup.Kind.Fair = strings.HasSuffix(strings.TrimSpace(in.Code), "&fair") // as the link to a fair game ends
		return setup, err
	case "play_on":
		played, err := in.From.replay()
		return old.PlayOn(played, len(played.Moves)), err
	}
	return old.Again(), nil
}
