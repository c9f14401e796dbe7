package web

import (
	"time"

	"github.com/mines/mines/internal/play/session"
)

// replace starts another game at a table. Asking for a fresh start gives up the
// game in play; following a link or a review only sets it aside.
func (s *server) replace(t *table, in input, at time.Time) error {
	game, err := s.start(t.game, in)
	if err != nil {
		return err
	}
	if err := checkSize(game.Size()); err != nil {
		game.Close(at)
		return err
	}
	if in.Kind == "code" || in.Kind == "play_on" {
		t.game.Close(at)
	} else {
		t.game.GiveUp(at)
	}
	t.game = game
	if in.Kind == "new" {
		return s.changeSettings(in.Settings)
	}
	return nil
}

func (s *server) start(old *session.Session, in input) (_ *session.Session, err error) {
	setup := old.Again()
	switch in.Kind {
	case "new":
		var settings session.Settings
		settings, err = s.settingsWith(in.Settings)
		setup = settings.Setup()
	case "next":
		setup.Kind = setup.Kind.WithNoGuess(s.keeper.Settings().NoGuess)
	case "retry":
		setup = old.Retry()
	case "daily":
		setup = session.DailySetup(setup.Kind.Level, time.Now())
	case "code":
		setup, err = session.CodeSetup(in.Code)
	case "play_on":
		return in.From.playOn(s.keeper)
	}
	if err != nil {
		return nil, err
	}
	return s.keeper.New(s.room.ctx, setup)
}
