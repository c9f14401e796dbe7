// Package web serves the browser game: an embedded page, and the routes of
// docs/api.md, which translate between HTTP and package session.
package web

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/mines/mines/internal/play/session"
)

// The limits that docs/limits.md states.
const (
	maxSide       = 100     // of a board or a position
	maxBodyMB     = 2       // but for recordings
	maxTables     = 100     // open at once
	maxInputs     = 1000    // in a request
	maxSolvers    = 2       // requests that do solver work at once
	maxNumbered   = 1 << 22 // cells of a task's input
	maxReviewed   = 30_000  // moves of a game
	idleLimit     = time.Minute
	solverLimit   = 30 * time.Second
	requestLimit  = 2 * time.Minute
	shutdownLimit = time.Second
)

//go:embed page
var page embed.FS

// A server holds what the routes share.
type server struct {
	keeper  *session.Keeper
	room    *room
	solvers chan struct{} // holds a value for each that is at work
}

// Serve answers on the listener until ctx ends, and then saves and lets go of
// every game.
func Serve(ctx context.Context, l *Listener, keeper *session.Keeper) error {
	s := newServer(ctx, keeper)
	defer s.room.clear()
	httpServer := &http.Server{
		Handler:           l.guard(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       requestLimit,
		WriteTimeout:      requestLimit,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(l) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownLimit)
	defer cancel()
	if err := httpServer.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return httpServer.Close()
}

func newServer(ctx context.Context, keeper *session.Keeper) *server {
	return &server{keeper: keeper, room: newRoom(ctx, keeper), solvers: make(chan struct{}, maxSolvers)}
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("PUT /api/v1/tables/{key}", route(s.openTable))
	mux.Handle("DELETE /api/v1/tables/{key}", route(s.leaveTable))
	mux.Handle("POST /api/v1/tables/{key}/inputs", route(s.takeInputs))
	mux.HandleFunc("GET /api/v1/inputs", s.serveSocket)
	mux.Handle("POST /api/v1/tables/{key}/hint", s.solving(s.hint))
	mux.Handle("POST /api/v1/tables/{key}/odds", s.solving(s.odds))
	mux.Handle("GET /api/v1/tables/{key}/verdict", s.solving(s.verdict))
	mux.Handle("GET /api/v1/tables/{key}/review", s.solving(s.reviewTable))
	mux.Handle("GET /api/v1/games/{number}/review", s.solving(s.reviewSaved))
	mux.Handle("POST /api/v1/reviews", s.solving(reviewRecording))
	mux.Handle("POST /api/v1/positions", route(readPosition))
	mux.Handle("POST /api/v1/analyses", s.solving(analyse))
	mux.Handle("POST /api/v1/numbers", s.solving(number))
	mux.Handle("GET /api/v1/statistics", route(s.statistics))
	mux.Handle("GET /api/v1/games", route(s.history))

	files, _ := fs.Sub(page, "page") // fails only for a malformed name
	for _, pattern := range []string{"GET /{$}", "GET /icon.svg", "GET /css/{file}", "GET /js/{file}"} {
		mux.Handle(pattern, http.FileServerFS(files))
	}
	mux.Handle("/", route(func(r *http.Request) (any, error) {
		return nil, failf(http.StatusNotFound, "there is no route %s %.100s", r.Method, r.URL.Path)
	}))
	return mux
}

// solving makes a route wait its turn for the processor, and bounds its time.
func (s *server) solving(work route) route {
	return func(r *http.Request) (reply any, err error) {
		ctx, cancel := context.WithTimeout(r.Context(), solverLimit)
		defer cancel()
		select {
		case s.solvers <- struct{}{}:
			defer func() { <-s.solvers }()
			reply, err = work(r.WithContext(ctx))
		case <-ctx.Done():
			err = ctx.Err()
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = failf(http.StatusServiceUnavailable, "gave up after %v: this is too much work", solverLimit)
		}
		return reply, err
	}
}
