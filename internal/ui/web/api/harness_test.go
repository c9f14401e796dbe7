package api

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/play/store"
	"github.com/mines/mines/internal/ui/web/webtest"
)

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A testAPI is the routes with a data folder of their own.
type testAPI struct {
	*API
	t    testing.TB
	home string
	stop func()
}

func startAPI(t testing.TB) *testAPI {
	s := &testAPI{t: t, home: t.TempDir(), stop: func() {}}
	s.restart()
	return s
}

// restart puts new routes, which know only what was saved, in place of the old.
func (s *testAPI) restart() {
	s.stop()
	manager := session.NewManager(store.New(s.home))
	routes := New(s.t.Context(), manager, RunJob)
	s.API, s.stop = routes, sync.OnceFunc(func() {
		routes.Close()
		manager.Close()
	})
	s.t.Cleanup(s.stop)
}

// terminal returns the manager of another program that uses the same games.
func (s *testAPI) terminal() *session.Manager {
	manager := session.NewManager(store.New(s.home))
	s.t.Cleanup(manager.Close)
	return manager
}

// try calls a route such as "GET games". A body that is not a string goes as JSON.
func (s *testAPI) try(route string, body any) (status int, reply []byte) {
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	method, target, _ := strings.Cut(route, " ")
	answer := s.Answer(s.t.Context(), method, target, strings.NewReader(text))
	return answer.Status, answer.JSON
}

// call returns the reply of a route that must succeed.
func call[T any](s *testAPI, route string, body any) (reply T) {
	s.t.Helper()
	status, text := s.try(route, body)
	if status != http.StatusOK {
		s.t.Fatalf("%s: %d %s", route, status, text)
	}
	check(s.t, json.Unmarshal(text, &reply))
	return reply
}

// refuses checks that a route fails with a status, and a message that has some words.
func (s *testAPI) refuses(route string, body any, status int, words string) {
	s.t.Helper()
	got, text := s.try(route, body)
	var reply struct{ Error string }
	if got != status || json.Unmarshal(text, &reply) != nil || !strings.Contains(reply.Error, words) {
		s.t.Errorf("%s: %d %.200s, want %d and %q", route, got, text, status, words)
	}
}

// A player is a page with its key.
type player struct {
	api *testAPI
	key string
	snapshot
}

func (s *testAPI) open(key string, asked openRequest) *player {
	s.t.Helper()
	return &player{s, key, call[snapshot](s, "PUT tables/"+key, asked)}
}

// begin opens the tests' board, and flags a mine so that the game is saved.
func (s *testAPI) begin(key string) *player {
	s.t.Helper()
	return s.open(key, openRequest{}).do(input{Kind: "code", Code: webtest.Code(s.t, webtest.Layout...)}, on("mark", cell(0, 0)))
}

func (p *player) do(inputs ...input) *player {
	p.api.t.Helper()
	p.snapshot = call[snapshot](p.api, p.route("POST", "inputs"), batch{First: p.Next, Inputs: inputs})
	return p
}

func (p *player) route(method, name string) string { return method + " tables/" + p.key + "/" + name }

func on(kind string, c mines.Cell) input { return input{Kind: kind, Cell: &c} }
