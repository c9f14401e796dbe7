// Package web serves the browser game: the embedded page, and the routes of
// package api over HTTP and a WebSocket.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/ui/web/api"
	"github.com/mines/mines/internal/ui/web/page"
)

const (
	requestLimit  = 2 * time.Minute
	shutdownLimit = time.Second
)

// Serve answers on the listener until ctx ends, and then saves and lets go of
// every game.
func Serve(ctx context.Context, l *Listener, manager *session.Manager) error {
	routes := api.New(ctx, manager, api.RunJob)
	defer routes.Close()
	httpServer := &http.Server{
		Handler:           l.guard(handler(routes)),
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

func handler(routes *api.API) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/api/v1/", func(w http.ResponseWriter, r *http.Request) {
		method := r.Method
		if method == http.MethodHead {
			method = http.MethodGet
		}
		write(w, routes.Answer(r.Context(), method, strings.TrimPrefix(r.URL.RequestURI(), "/api/v1/"), r.Body))
	})
	mux.HandleFunc("GET /api/v1/inputs", func(w http.ResponseWriter, r *http.Request) { serveSocket(w, r, routes) })

	for _, pattern := range []string{"GET /{$}", "GET /icon.svg", "GET /css/{file}", "GET /js/{file}"} {
		mux.Handle(pattern, http.FileServerFS(page.Files))
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		write(w, api.Refusef(http.StatusNotFound, "there is no route %s %.100s", r.Method, r.URL.Path))
	})
	return mux
}

func write(w http.ResponseWriter, reply api.Reply) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.JSON) // a page that did not hear asks again
}
