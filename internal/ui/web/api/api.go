// Package api answers the routes of docs/api.md, by translating between JSON
// and the packages that do the work.
//
// It also runs in a browser, as WebAssembly, so it imports neither net/http,
// which would add 0.7 MB to the gzipped download, nor the database.
package api

import (
	"cmp"
	"context"
	"io"
	"strings"
	"time"

	"github.com/mines/mines/internal/play/session"
)

// MaxBodyMB is the limit of a request's body, unless its route has another.
const MaxBodyMB = 2

// The other limits that docs/limits.md states.
const (
	maxSide      = 100     // of a board or a position
	maxClients   = 100     // open at once
	maxInputs    = 1000    // in a request
	maxSolvers   = 2       // requests that do solver work at once
	maxNumbered  = 1 << 22 // cells of a task's input
	maxReviewed  = 30_000  // moves of a game
	maxHistoryMB = 128
	idleLimit    = time.Minute
	solverLimit  = 30 * time.Second
)

// An API holds what the routes share. It is safe for concurrent use.
type API struct {
	manager *session.Manager
	clients *clientSet
	runJob  Runner
	solvers chan struct{} // holds a value for each job that is at work
	routes  []route
}

// New returns the routes for a manager's games. Ending ctx stops the search for a board.
func New(ctx context.Context, manager *session.Manager, runJob Runner) *API {
	return &API{
		manager: manager, clients: newClientSet(ctx, manager, runJob), runJob: runJob,
		solvers: make(chan struct{}, maxSolvers), routes: routes(),
	}
}

// Close saves and lets go of every game.
func (a *API) Close() { a.clients.closeAll() }

// LetGo closes the client that has the game with a number, if there is one.
// Its page must be told at once, so that it hides the board.
func (a *API) LetGo(number int64) {
	if cl := a.clients.holderOf(openRequest{Game: number}); cl != nil {
		a.clients.leave(cl.key, time.Now())
	}
}

// Answer runs the route of a method and a target, which is what follows
// "/api/v1/" in the address, as in "reviews?name=game.avf".
func (a *API) Answer(ctx context.Context, method, target string, body io.Reader) Reply {
	path, query, _ := strings.Cut(target, "?")
	for _, route := range a.routes {
		if id, ok := route.match(method + " " + path); ok {
			r := newRequest(ctx, query)
			r.id = id
			return a.answer(route, r, body)
		}
	}
	return Refusef(statusNotFound, "there is no route %s /api/v1/%.100s", method, path)
}

func (a *API) answer(route route, r *request, body io.Reader) Reply {
	var err error
	if r.body, err = readBody(body, cmp.Or(route.limitMB, MaxBodyMB)); err != nil {
		return errorReply(err)
	}
	if route.handle != nil {
		reply := replyOf(route.handle(a, r))
		if route.job == nil || reply.Status != statusOK {
			return reply
		}
		r.body = reply.JSON
	}
	return a.runInTurn(r.ctx, Job{Name: route.pattern, Query: r.query.Encode(), Body: r.body})
}
