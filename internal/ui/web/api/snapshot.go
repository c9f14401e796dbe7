package api

import (
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/play/stats"
)

// A snapshot is all that a page knows of its game.
type snapshot struct {
	Next      int              `json:"next"`
	Tiles     []string         `json:"tiles"`
	Pressed   []mines.Cell     `json:"pressed,omitempty"`
	MinesLeft int              `json:"mines_left"`
	Opened    int              `json:"opened"`
	Elapsed   int64            `json:"elapsed_ms"`
	Running   bool             `json:"running"`
	Paused    bool             `json:"paused"`
	Game      stats.Game       `json:"game"`
	Title     string           `json:"title"`
	Ending    *stats.Ending    `json:"ending,omitempty"`
	Record    string           `json:"record,omitempty"`
	Code      string           `json:"code,omitempty"`
	Settings  session.Settings `json:"settings"`
	Message   string           `json:"message,omitempty"`
	Unsaved   string           `json:"save_warning,omitempty"`
	CanGoBack bool             `json:"can_go_back,omitempty"`
	SetAside  int64            `json:"set_aside,omitempty"`
	Now       int64            `json:"now_ms"`
}

func (a *API) snapshot(cl *client, message string) snapshot {
	g := cl.game
	v := snapshot{
		Next: cl.next, Tiles: draw(g.Size(), g.Tile), Pressed: g.Pressed(), MinesLeft: g.MinesLeft(), Opened: g.Opened(),
		Elapsed: g.Elapsed(time.Now()).Milliseconds(), Running: g.Running(), Paused: g.Paused(),
		Game: stats.GameOf(g.Summary()), Title: stats.Title(g.Summary()), Record: g.Records().String(), Code: g.Code(),
		Settings: a.manager.Settings(), Message: message, Unsaved: a.manager.SaveWarning(), CanGoBack: g.CanGoBack(),
		SetAside: g.SetAside(), Now: time.Now().UnixMilli(),
	}
	if message == "" {
		v.Message = a.manager.TakeWarning()
	}
	if g.Over() {
		v.Ending = new(stats.EndingOf(g.Summary()))
	}
	return v
}
