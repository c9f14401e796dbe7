package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
)

func (a *API) changeSettings(changes json.RawMessage) error {
	_, err := a.settingsWith(changes)
	if err == nil {
		a.manager.ChangeSettings(func(settings *session.Settings) { _ = json.Unmarshal(changes, settings) })
	}
	return err
}

// settingsWith returns the settings with the given keys changed.
func (a *API) settingsWith(changes json.RawMessage) (session.Settings, error) {
	settings := a.manager.Settings()
	if changes != nil && json.Unmarshal(changes, &settings) != nil {
		return settings, fmt.Errorf("cannot read the settings %.100s", changes)
	}
	return settings, mines.Level{Size: mines.Size{Rows: settings.Rows, Cols: settings.Cols}, Mines: settings.Mines}.Validate()
}

// switchRules changes the settings, and applies their rules as soon as it may.
func (a *API) switchRules(cl *client, changes json.RawMessage, at time.Time) error {
	if err := a.changeSettings(changes); err != nil {
		return err
	}
	a.followSettings(cl.game)
	switch now, next := cl.game.Summary().Kind, cl.game.Next().Kind; {
	case cl.game.ShouldRedeal():
		return a.replace(cl, input{Kind: "next"}, at)
	case !cl.game.Over() && (now.NoGuess != next.NoGuess || now.Logic != next.Logic || now.Fair != next.Fair):
		return errors.New("this game stays as it is: the change holds from the next one")
	}
	return nil
}

// followSettings gives the next games the rules that the page shows as switches.
func (a *API) followSettings(game *session.Session) {
	kind := a.manager.Settings().Setup().Kind
	game.SetLogic(kind.Logic)
	game.SetNoGuess(kind.NoGuess)
	game.SetFair(kind.Fair)
}
