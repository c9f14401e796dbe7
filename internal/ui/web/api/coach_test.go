package api

import (
	"strings"
	"testing"

	"github.com/mines/mines/internal/ui/web/webtest"
)

func TestCoach(t *testing.T) {
	type report struct {
		Games, Won int
		Losses     map[string]int
		Note       string
		Unread     []string
	}
	s := startAPI(t)
	webtest.Win(t, s.terminal())
	if got := call[report](s, "GET coach", nil); got.Games != 1 || got.Won != 1 || !strings.HasPrefix(got.Note, "Too few") {
		t.Errorf("saved games: %+v", got)
	}
	files := []map[string]any{{"name": "a.rawvf", "data": webtest.Recording(t, "Ann")}, {"name": "b.txt", "data": []byte("no")}}
	if got := call[report](s, "POST coach", map[string]any{"files": files}); got.Losses["slip"] != 1 || len(got.Unread) != 1 {
		t.Errorf("recordings: %+v", got)
	}
}

func TestDrillProgressIsSaved(t *testing.T) {
	type shown struct {
		Drill    map[string]any
		Standing string
	}
	s := startAPI(t)
	first := call[shown](s, "POST drills", map[string]any{"pattern": "1-2"})
	if got := call[shown](s, "POST drills/moves", map[string]any{"drill": first.Drill, "kind": "show"}); got.Drill["lines"] == nil {
		t.Errorf("no proof: %+v", got)
	}
	s.restart()
	if got := call[shown](s, "POST drills", nil); !strings.Contains(got.Standing, "To come back: 1 drill") {
		t.Errorf("got %+v", got)
	}
	s.refuses("POST drills", map[string]any{"pattern": "9"}, 400, "expected one-clue")
	s.refuses("POST drills/moves", map[string]any{"kind": "show"}, 400, "no drill")
	s.refuses("POST drills/moves", map[string]any{"drill": first.Drill, "kind": "open"}, 400, "with a cell")
}
