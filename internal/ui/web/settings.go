package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
)

func (s *server) changeSettings(changes json.RawMessage) error {
	_, err := s.settingsWith(changes)
	if err == nil {
		s.keeper.ChangeSettings(func(settings *session.Settings) { _ = json.Unmarshal(changes, settings) })
	}
	return err
}

// settingsWith returns the settings with the given keys changed.
func (s *server) settingsWith(changes json.RawMessage) (session.Settings, error) {
	settings := s.keeper.Settings()
	if changes != nil && json.Unmarshal(changes, &settings) != nil {
		return settings, fmt.Errorf("cannot read the settings %.100s", changes)
	}
	return settings, mines.Level{Size: mines.Size{Rows: settings.Rows, Cols: settings.Cols}, Mines: settings.Mines}.Validate()
}

// switchNoGuess changes the settings, and applies no-guess as soon as it may.
func (s *server) switchNoGuess(t *table, changes json.RawMessage, at time.Time) error {
	if err := s.changeSettings(changes); err != nil {
		return err
	}
	switch on := s.keeper.Settings().NoGuess; {
	case t.game.GivesWay(on):
		return s.replace(t, input{Kind: "next"}, at)
	case !t.game.Over() && t.game.Summary().Kind.NoGuess != on:
		return errors.New("this game stays as it is: the change holds from the next one")
	}
	return nil
}
