package web

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mines/mines/internal/play/session"
)

// A table is where one page plays, game after game. A game is at one table at a
// time: a page that asks for it takes it from the page that had it.
type table struct {
	key    string
	idle   *time.Timer
	used   atomic.Int64 // the room's count of requests, at the table's latest
	number atomic.Int64 // of its saved game while that is unfinished, else 0

	mu   sync.Mutex
	game *session.Session // nil once the table is closed
	news string           // for its first view
	next int              // the number of the first input that it has not had
}

// A room holds the open tables.
type room struct {
	ctx       context.Context // lasts as long as the sessions
	keeper    *session.Keeper
	idleLimit time.Duration
	requests  atomic.Int64

	seating sync.Mutex // held while a game moves to or from a table, so that none is missed
	mu      sync.Mutex // never held while waiting for a table
	tables  map[string]*table
}

// A wish says which game a new table is for.
type wish struct {
	From    string `json:"from"`  // the key of the page's last table
	Game    int64  `json:"game"`  // the number of its game; 0 takes the latest unfinished one
	Fresh   bool   `json:"fresh"` // a new game, whatever is unfinished
	Paused  bool   `json:"paused"`
	Running bool   `json:"running"` // the clock is to go on at once, as the board is drawn
}

func newRoom(ctx context.Context, keeper *session.Keeper) *room {
	return &room{ctx: ctx, keeper: keeper, idleLimit: idleLimit, tables: map[string]*table{}}
}

// use runs work with a table to itself.
func (r *room) use(key string, work func(*table) error) error {
	if t := r.lookUp(key); t != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.game != nil {
			defer r.touch(t)
			return work(t)
		}
	}
	return failf(http.StatusNotFound, "this table is not open")
}

// open makes a table, unless an earlier try has made it.
func (r *room) open(key string, w wish) error {
	r.seating.Lock()
	defer r.seating.Unlock()
	if r.lookUp(key) != nil {
		return nil
	}
	r.keeper.ReloadSettings()
	game, news, err := r.fetch(w)
	if err != nil {
		return err
	}
	if w.Running || w.Paused {
		game.RunClock(time.Now())
	}
	if w.Paused {
		game.Pause(time.Now())
	}
	if tables := r.byUse(); len(tables) >= maxTables {
		r.remove(tables[len(tables)-1]).Close(time.Now())
	}
	t := &table{key: key, game: game, news: news, idle: time.AfterFunc(r.idleLimit, func() { r.leave(key) })}
	r.touch(t)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tables[key] = t
	return nil
}

// fetch returns the game of a wish. That may be a new one, with news of why.
func (r *room) fetch(w wish) (game *session.Session, news string, err error) {
	if !w.Fresh {
		switch game, err = r.find(w); {
		case game != nil, err != nil && w.Game != 0:
			return game, "", err
		case w.Game != 0:
			return nil, "", r.whyNotFree(w.Game)
		case err != nil:
			news = fmt.Sprint("your game waits in the terminal: ", err)
		case r.keeper.Elsewhere(0):
			news = session.ElsewhereNote
		}
	}
	settings := r.keeper.Settings()
	if checkSize(settings.Level().Size) != nil {
		settings.SetLevel(session.DefaultLevel)
	}
	game, err = r.keeper.New(r.ctx, settings.Setup())
	return game, news, err
}

// find takes the game of a wish from another table, or else from the disk.
func (r *room) find(w wish) (*session.Session, error) {
	t := r.lookUp(w.From)
	for _, other := range r.byUse() {
		if n := other.number.Load(); t == nil && n != 0 && (w.Game == 0 || w.Game == n) {
			t = other
		}
	}
	if t != nil {
		game := r.remove(t)
		game.ReleaseMouse()
		return game, nil
	}
	game := r.keeper.Resume(r.ctx, w.Game)
	if game == nil {
		return nil, nil
	} else if err := checkSize(game.Size()); err != nil {
		game.Close(time.Now())
		return nil, err
	}
	return game, nil
}

func (r *room) whyNotFree(number int64) error {
	if r.keeper.Elsewhere(number) {
		return failf(http.StatusConflict, "game %d is being played elsewhere", number)
	}
	return failf(http.StatusGone, "game %d is over", number)
}

// leave lets go of a table's game, so that another program can go on with it.
// A table stays open if its game could not be had again from the disk.
func (r *room) leave(key string) (closed bool) {
	r.seating.Lock()
	defer r.seating.Unlock()
	t := r.lookUp(key)
	if t != nil && t.number.Load() != 0 {
		r.remove(t).Close(time.Now())
		return true
	}
	return t == nil
}

// clear closes every table.
func (r *room) clear() {
	r.seating.Lock()
	defer r.seating.Unlock()
	for _, t := range r.byUse() {
		r.remove(t).Close(time.Now())
	}
}

// remove closes a table and returns its game. The caller holds seating.
func (r *room) remove(t *table) *session.Session {
	r.mu.Lock()
	delete(r.tables, t.key)
	r.mu.Unlock()

	t.mu.Lock()
	defer t.mu.Unlock()
	t.idle.Stop()
	game := t.game
	t.game = nil
	return game
}

func (r *room) touch(t *table) {
	t.idle.Reset(r.idleLimit)
	t.used.Store(r.requests.Add(1))
	if t.game.Over() {
		t.number.Store(0)
	} else {
		t.number.Store(t.game.Summary().ID)
	}
}

func (r *room) lookUp(key string) *table {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.tables[key]
}

// byUse returns the tables, the one used last first.
func (r *room) byUse() []*table {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.SortedFunc(maps.Values(r.tables), func(a, b *table) int { return int(b.used.Load() - a.used.Load()) })
}
