package web

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/study/replay"
)

// The tests' board. Its start opens the top right, and shows the 1 at (1,1).
var (
	layout = []string{
		"*....",
		".....",
		".....",
		"..*..",
		"....*",
	}
	start   = cell(0, 4)
	opening = []string{"#1000", "#1000", "#1110", "###21", "#####"}
	rest    = []mines.Cell{cell(1, 0), cell(2, 0), cell(4, 2), cell(4, 3)} // these clear it
)

func cell(row, col int) mines.Cell { return mines.Cell{Row: row, Col: col} }

func boardOf(t testing.TB, rows ...string) mines.Board {
	t.Helper()
	board, err := mines.ParseBoard(rows...)
	check(t, err)
	return board
}

func codeOf(t testing.TB, rows ...string) string {
	t.Helper()
	return formats.Code(formats.Puzzle{Board: boardOf(t, rows...), Start: &start})
}

// recording returns a RAWVF file of a game that is lost on a proved mine.
func recording(t testing.TB, player string) []byte {
	t.Helper()
	record := replay.Record{Board: boardOf(t, layout...), Player: player, Time: duration(2000)}
	for i, c := range []mines.Cell{start, cell(1, 0), cell(3, 2)} {
		record.Moves = append(record.Moves, replay.TimedMove{Move: mines.Move{Cell: c}, At: duration(1000 * float64(i))})
	}
	var file bytes.Buffer
	check(t, record.WriteRAWVF(&file))
	return file.Bytes()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A site is a running server.
type site struct {
	t        testing.TB
	home     string
	token    string // to ask for, as if the address were not a loopback one
	listener *Listener
	client   *http.Client
	stop     func()
}

func startSite(t testing.TB) *site {
	s := &site{t: t, home: t.TempDir(), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}}
	s.start("127.0.0.1:0")
	return s
}

func (s *site) start(address string) {
	var err error
	s.listener, err = Listen(address)
	check(s.t, err)
	s.listener.token = s.token
	listener, keeper := s.listener, session.Open(s.home)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, keeper) }()
	s.stop = sync.OnceFunc(func() {
		s.client.CloseIdleConnections()
		cancel()
		check(s.t, <-done)
		keeper.Close()
	})
	s.t.Cleanup(s.stop)
}

// restart stops the server, if it runs, and starts another at its address.
func (s *site) restart() {
	s.stop()
	s.start(s.listener.Addr().String())
}

// terminal returns the keeper of another program that uses the same games.
func (s *site) terminal() *session.Keeper {
	keeper := session.Open(s.home)
	s.t.Cleanup(keeper.Close)
	return keeper
}

// try calls a route such as "GET games". A body that is not a string goes as JSON.
func (s *site) try(route string, body any) (status int, reply []byte, err error) {
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, s.listener.Link()+"api/v1/"+path, strings.NewReader(text))
	if err != nil {
		return 0, nil, err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(response.Body)
	return response.StatusCode, reply, err
}

// call returns the reply of a route that must succeed.
func call[T any](s *site, route string, body any) (reply T) {
	s.t.Helper()
	status, text, err := s.try(route, body)
	if err != nil || status != http.StatusOK {
		s.t.Fatalf("%s: %d %s %v", route, status, text, err)
	}
	check(s.t, json.Unmarshal(text, &reply))
	return reply
}

// refuses checks that a route fails with a status, and a message that has some words.
func (s *site) refuses(route string, body any, status int, words string) {
	s.t.Helper()
	got, text, err := s.try(route, body)
	var reply struct{ Error string }
	if err != nil || got != status || json.Unmarshal(text, &reply) != nil || !strings.Contains(reply.Error, words) {
		s.t.Errorf("%s: %d %.200s %v, want %d and %q", route, got, text, err, status, words)
	}
}

// A player is a page at its table.
type player struct {
	site *site
	key  string
	view
}

func (s *site) sit(key string, w wish) *player {
	s.t.Helper()
	return &player{s, key, call[view](s, "PUT tables/"+key, w)}
}

// begin sits down to the tests' board, and flags a mine so that the game is saved.
func (s *site) begin(key string) *player {
	s.t.Helper()
	return s.sit(key, wish{}).do(input{Kind: "code", Code: codeOf(s.t, layout...)}, on("mark", cell(0, 0)))
}

func (p *player) do(inputs ...input) *player {
	p.site.t.Helper()
	p.view = call[view](p.site, p.route("POST", "inputs"), batch{First: p.Next, Inputs: inputs})
	return p
}

func (p *player) route(method, name string) string { return method + " tables/" + p.key + "/" + name }

func on(kind string, c mines.Cell) input { return input{Kind: kind, Cell: &c} }
