package api

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mines/mines/internal/ui/web/webtest"
)

// beginAgo opens the tests' board as if some time ago, and flags a mine.
func (s *testAPI) beginAgo(key string, ms float64) *player {
	code, flag := input{Kind: "code", Code: webtest.Code(s.t, webtest.Layout...), Age: ms}, on("mark", cell(0, 0))
	flag.Age = ms
	return s.open(key, openRequest{}).do(code, flag)
}

func TestTimeOutOfSightIsNotCharged(t *testing.T) {
	const hour = 3600_000
	for name, leave := range map[string]func(*testAPI, *player){
		"it is told late": func(s *testAPI, _ *player) {
			call[any](s, "DELETE tables/a", map[string]any{"age_ms": hour})
		},
		"the request is held up": func(s *testAPI, p *player) {
			call[any](s, "DELETE tables/a", stamp{p.Now - hour})
		},
	} {
		s := startAPI(t)
		leave(s, s.beginAgo("a", 2*hour))
		if p := s.open("b", openRequest{}); p.Elapsed < hour*0.9 || p.Elapsed > hour*1.1 || p.Game.Untimed {
			t.Errorf("%s: the game comes back as %+v", name, p.snapshot)
		}
	}
}

func TestPageVouchesForTheClock(t *testing.T) {
	for moved, untimed := range map[int]bool{0: false, 1: true} {
		s := startAPI(t)
		p := s.begin("a")
		s.restart()
		p = s.open("b", openRequest{Hidden: hiddenGame{p.Game.Number, p.Opened + moved, p.MinesLeft, 9e6}})
		if p.Game.Untimed != untimed || (p.Elapsed < 9e6) != untimed || !p.Running {
			t.Errorf("with %d cells more, the game comes back as %+v", moved, p.snapshot)
		}
	}
}

func TestBoardAskedForOutlastsARestart(t *testing.T) {
	for _, start := range []input{{Kind: "daily"}, {Kind: "code", Code: webtest.Code(t, webtest.Layout...)}} {
		s := startAPI(t)
		before := s.open("a", openRequest{}).do(start)
		s.restart()
		p := s.open("b", openRequest{Game: before.Game.Number})
		if !slices.Equal(p.Tiles, before.Tiles) || p.Game.Daily != before.Game.Daily {
			t.Errorf("%s came back as %+v", start.Kind, p.snapshot)
		}
		p.do(input{Kind: "next"})
		if past := call[[]pastGame](s, "GET games", nil); len(past) > 0 || s.open("c", openRequest{}).Opened > 0 {
			t.Errorf("%s with no move left a trace: %+v", start.Kind, past)
		}
	}
}

func TestLinkSetsTheGameAside(t *testing.T) {
	s := startAPI(t)
	p := s.begin("a")
	number, link := p.Game.Number, input{Kind: "code", Code: webtest.Code(t, webtest.Layout...)}
	if p.do(link, link); p.SetAside != number {
		t.Errorf("game %d was in play, and now: %+v", number, p.snapshot)
	}
	if p.do(input{Kind: "resume", Game: number}); p.Tiles[0][0] != 'F' || !p.Running || p.SetAside != 0 || p.Game.Untimed {
		t.Errorf("the game came back as %+v", p.snapshot)
	}
}

func TestStalledUploadsHoldNoSolver(t *testing.T) {
	s := startAPI(t)
	var uploads sync.WaitGroup
	defer uploads.Wait()
	for range maxSolvers {
		body, sender := io.Pipe()
		defer sender.Close()
		uploads.Go(func() { s.Answer(t.Context(), "POST", "reviews", body) })
		_, err := sender.Write([]byte("the start"))
		check(t, err)
	}
	call[any](s, "POST analyses", position{Rows: []string{"#1#"}})
}

func TestSearchHoldsUpNobodyAndCanBeCancelled(t *testing.T) {
	for name, end := range map[string]func(*testAPI){
		"cancel": func(s *testAPI) { call[any](s, "DELETE tables/a/search", nil) },
		"reload": func(s *testAPI) { s.open("c", openRequest{From: "a"}) },
		"leave":  func(s *testAPI) { call[any](s, "DELETE tables/a", nil) },
	} {
		s, searching, done := startAPI(t), make(chan bool), make(chan []byte)
		s.clients.runJob = func(ctx context.Context, _ Job) Reply { // a search that never finds a board
			searching <- true
			<-ctx.Done()
			return errorReply(ctx.Err())
		}
		p := s.open("a", openRequest{}).do(input{Kind: "no_guess", Settings: json.RawMessage(`{"no_guess":true}`)})
		click := batch{First: p.Next, Inputs: []input{on("open", cell(4, 4))}}
		go func() {
			_, reply := s.try(p.route("POST", "inputs"), click)
			done <- reply
		}()
		<-searching
		s.open("b", openRequest{})
		end(s)
		select {
		case reply := <-done:
			if !strings.Contains(string(reply), "cancelled") {
				t.Errorf("%s: got %s", name, reply)
			}
		case <-time.After(time.Minute):
			t.Fatalf("%s: the search goes on", name)
		}
		if status, again := s.try(p.route("POST", "inputs"), click); status == http.StatusOK && !strings.Contains(string(again), "cancelled") {
			t.Errorf("%s: a repeat got %s", name, again)
		}
	}
}

func TestCheck(t *testing.T) {
	s := startAPI(t)
	got := call[struct{ Verdict, Text string }](s, "POST checks", map[string]string{"input": "2 3\n*..\n...\n0 0\n", "output": "Field #1:\n*10\n100\n"})
	if got.Verdict != "Wrong answer" || !strings.Contains(got.Text, "diagonals missed") {
		t.Errorf("got %+v", got)
	}
	s.refuses("POST checks", map[string]string{"input": "1\n1\n9 0\n"}, http.StatusBadRequest, "input:3")
	s.refuses("POST checks", map[string]string{"input": "1\n3000 3000\n1\n1 1\n"}, http.StatusBadRequest, "limit")
}
