package web

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/play/stats"
)

// A view is all that a page knows of its table.
type view struct {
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
}

func (s *server) view(t *table, message string) view {
	g := t.game
	v := view{
		Next: t.next, Tiles: draw(g.Size(), g.Tile), Pressed: g.Pressed(), MinesLeft: g.MinesLeft(), Opened: g.Opened(),
		Elapsed: g.Elapsed(time.Now()).Milliseconds(), Running: g.Running(), Paused: g.Paused(),
		Game: stats.GameOf(g.Summary()), Title: stats.Title(g.Summary()), Record: g.Records().String(), Code: g.Code(),
		Settings: s.keeper.Settings(), Message: cmp.Or(s.keeper.TakeWarning(), message),
	}
	if g.Over() {
		v.Ending = new(stats.EndingOf(g.Summary()))
	}
	return v
}

func (s *server) openTable(r *http.Request) (reply any, err error) {
	const longestKey = 64
	key, w := r.PathValue("key"), wish{}
	if len(key) > longestKey {
		return nil, fmt.Errorf("a table's key has at most %d bytes", longestKey)
	}
	if err := readJSON(r, &w); err != nil {
		return nil, err
	}
	if err := s.room.open(key, w); err != nil {
		return nil, err
	}
	return s.play(key, batch{}, time.Now())
}

func (s *server) leaveTable(r *http.Request) (any, error) {
	return map[string]bool{"closed": s.room.leave(r.PathValue("key"))}, nil
}

// A batch is inputs in the order in which they were made.
type batch struct {
	First  int     `json:"first"` // the number of the first; a table's inputs count from 0
	Inputs []input `json:"inputs"`
	Leave  bool    `json:"leave"` // let go of the game afterwards
}

func (s *server) takeInputs(r *http.Request) (any, error) {
	arrived, b := time.Now(), batch{}
	if err := readJSON(r, &b); err != nil {
		return nil, err
	}
	return s.takeBatch(r.PathValue("key"), b, arrived)
}

func (s *server) takeBatch(key string, b batch, arrived time.Time) (view, error) {
	if b.First < 0 || len(b.Inputs) > maxInputs {
		return view{}, fmt.Errorf("found %d inputs from number %d, expected at most %d from 0 or later", len(b.Inputs), b.First, maxInputs)
	}
	if b.Leave {
		defer s.room.leave(key)
	}
	return s.play(key, b, arrived)
}

// play applies the inputs that a table has not had yet, so that a request can
// be repeated safely. A refused input counts as had.
func (s *server) play(key string, b batch, arrived time.Time) (reply view, err error) {
	err = s.room.use(key, func(t *table) error {
		if b.First > t.next {
			return failf(http.StatusConflict, "found input %d, expected %d", b.First, t.next)
		}
		message := t.news
		t.news = ""
		for _, in := range b.Inputs[min(t.next-b.First, len(b.Inputs)):] {
			if err := s.apply(t, in, arrived.Add(-duration(in.Age))); err != nil {
				message = err.Error()
			}
			t.next++
		}
		reply = s.view(t, message)
		return nil
	})
	return reply, err
}
