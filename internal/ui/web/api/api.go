// Package api answers the routes of docs/api.md, by translating between JSON
// and the packages that do the work.
//
// It also runs in a browser, as WebAssembly, so it imports neither net/http,
// which would add 0.7 MB to the gzipped download, nor the database.
package api

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"strings"
	"time"

	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/study/replay"
)

// MaxBodyMB is the limit of a request's body, unless that is a recording.
const MaxBodyMB = 2

// The other limits that docs/limits.md states.
const (
	maxSide     = 100     // of a board or a position
	maxClients  = 100     // open at once
	maxInputs   = 1000    // in a request
	maxSolvers  = 2       // requests that do solver work at once
	maxNumbered = 1 << 22 // cells of a task's input
	maxReviewed = 30_000  // moves of a game
	idleLimit   = time.Minute
	solverLimit = 30 * time.Second
)

// An API holds what the routes share. It is safe for concurrent use.
type API struct {
	manager *session.Manager
	clients *clientSet
	solvers chan struct{} // holds a value for each that is at work
	routes  []route
}

// A handler answers a request with a value to send as JSON.
type handler func(*request) (any, error)

type route struct {
	pattern string // a method and a path, of which one part may be a name in braces
	handle  handler
	limitMB int64
}

// New returns the routes for a manager's games. Ending ctx stops the search for a board.
func New(ctx context.Context, manager *session.Manager) *API {
	a := &API{manager: manager, clients: newClientSet(ctx, manager), solvers: make(chan struct{}, maxSolvers)}
	a.routes = []route{
		{"PUT tables/{key}", a.openClient, MaxBodyMB},
		{"DELETE tables/{key}", a.leaveClient, MaxBodyMB},
		{"POST tables/{key}/inputs", a.takeInputs, MaxBodyMB},
		{"POST tables/{key}/hint", a.solving(a.hint), MaxBodyMB},
		{"POST tables/{key}/odds", a.solving(a.odds), MaxBodyMB},
		{"GET tables/{key}/verdict", a.solving(a.verdict), MaxBodyMB},
		{"GET tables/{key}/review", a.solving(a.reviewCurrent), MaxBodyMB},
		{"GET games", a.history, MaxBodyMB},
		{"GET games/{number}/review", a.solving(a.reviewSaved), MaxBodyMB},
		{"GET statistics", a.statistics, MaxBodyMB},
		{"POST reviews", a.solving(reviewRecording), replay.LimitMB},
		{"POST positions", readPosition, MaxBodyMB},
		{"POST analyses", a.solving(analyse), MaxBodyMB},
		{"POST numbers", a.solving(number), MaxBodyMB},
	}
	return a
}

// Close saves and lets go of every game.
func (a *API) Close() { a.clients.closeAll() }

// Answer runs the route of a method and a target, which is what follows
// "/api/v1/" in the address, as in "reviews?name=game.avf".
func (a *API) Answer(ctx context.Context, method, target string, body io.Reader) Reply {
	path, query, _ := strings.Cut(target, "?")
	for _, route := range a.routes {
		id, ok := route.match(method + " " + path)
		if !ok {
			continue
		}
		parameters, _ := url.ParseQuery(query) // which keeps those that it can read
		r := request{ctx: ctx, arrived: time.Now(), id: id, name: cmp.Or(parameters.Get("name"), "input")}
		var value any
		var err error
		if r.body, err = readBody(body, route.limitMB); err == nil {
			value, err = route.handle(&r)
		}
		if err != nil {
			return errorReply(err)
		}
		return encode(statusOK, value)
	}
	return Refusef(statusNotFound, "there is no route %s /api/v1/%.100s", method, path)
}

// match reports whether a method and path fit the pattern, and what stands in place of its braces.
func (r route) match(asked string) (id string, ok bool) {
	before, rest, hasID := strings.Cut(r.pattern, "{")
	if !hasID {
		return "", asked == r.pattern
	}
	_, after, _ := strings.Cut(rest, "}")
	id, starts := strings.CutPrefix(asked, before)
	id, ends := strings.CutSuffix(id, after)
	if !starts || !ends || id == "" || strings.Contains(id, "/") {
		return "", false
	}
	id, err := url.PathUnescape(id)
	return id, err == nil
}

// solving makes a route wait its turn for the processor, and bounds its time.
func (a *API) solving(work handler) handler {
	return func(r *request) (reply any, err error) {
		var cancel context.CancelFunc
		r.ctx, cancel = context.WithTimeout(r.ctx, solverLimit)
		defer cancel()
		select {
		case a.solvers <- struct{}{}:
			defer func() { <-a.solvers }()
			reply, err = work(r)
		case <-r.ctx.Done():
			err = r.ctx.Err()
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = failf(statusServiceUnavailable, "gave up after %v: this is too much work", solverLimit)
		}
		return reply, err
	}
}
