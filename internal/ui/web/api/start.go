package api

import (
	"time"

	"github.com/mines/mines/internal/play/session"
)

// replace starts another game for a client. Asking for a fresh start gives up the
// game in play; following a link or a review only sets it aside.
func (a *API) replace(cl *client, in input, at time.Time) error {
	game, err := a.start(cl.game, in)
	if err != nil {
		return err
	}
	if err := checkSize(game.Size()); err != nil {
		game.Close(at)
		return err
	}
	if in.Kind == "code" || in.Kind == "play_on" {
		cl.game.Close(at)
	} else {
		cl.game.GiveUp(at)
	}
	cl.game = game
	if in.Kind == "new" {
		return a.changeSettings(in.Settings)
	}
	return nil
}

func (a *API) start(old *session.Session, in input) (_ *session.Session, err error) {
	setup := old.Again()
	switch in.Kind {
	case "new":
		var settings session.Settings
		settings, err = a.settingsWith(in.Settings)
		setup = settings.Setup()
	case "next":
		setup.Kind = setup.Kind.WithNoGuess(a.keeper.Settings().NoGuess)
	case "retry":
		setup = old.Retry()
	case "daily":
		setup = session.DailySetup(setup.Kind.Level, time.Now())
	case "code":
		setup, err = session.CodeSetup(in.Code)
	case "play_on":
		return in.From.playOn(a.keeper)
	}
	if err != nil {
		return nil, err
	}
	return a.keeper.New(a.clients.ctx, setup)
}
