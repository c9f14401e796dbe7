package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"runtime"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/stats"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/internal/ui/web/webtest"
)

type object = map[string]any

// TestManyPlayers has each player win the same game again and again, with a
// request for every input and every third request sent twice.
func TestManyPlayers(t *testing.T) {
	const players, slackMB = 50, 2
	rounds := 2
	if testkit.Stress() {
		rounds = 100
	}
	s := startServer(t)
	on := func(kind string, c mines.Cell) object { return object{"kind": kind, "cell": c} }
	game := []object{{"kind": "code", "code": webtest.Code(t, webtest.Layout...)}, on("right_down", cell(0, 0)), on("right_up", cell(0, 0))}
	for _, c := range webtest.Rest {
		game = append(game, on("left_down", c), on("left_up", c))
	}
	for i := range players {
		call[any](s, fmt.Sprint("PUT tables/", i), nil)
	}
	var heaps []uint64
	for round := range rounds {
		var group errgroup.Group
		for i := range players {
			group.Go(func() error { return win(s, i, round*len(game), game) })
		}
		check(t, group.Wait())
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // pools keep their things for one collection
		runtime.ReadMemStats(&memory)
		heaps = append(heaps, memory.HeapAlloc)
	}
	if kinds := call[[]stats.Totals](s, "GET statistics", nil); kinds[0].Won != players*rounds || kinds[0].Played != players*rounds {
		t.Errorf("%d games were won, but the statistics say %+v", players*rounds, kinds[0])
	}
	early, last := heaps[rounds/10], heaps[rounds-1]
	t.Logf("%d games; the heap went from %d kB to %d kB", players*rounds, early>>10, last>>10)
	if last > early+slackMB<<20 {
		t.Errorf("the heap grows: %v", heaps)
	}
}

func win(s *server, key, first int, game []object) error {
	var last struct {
		Game    stats.Game
		Message string
	}
	for i, in := range game {
		for range 1 + i%3/2 {
			status, reply, err := s.try(fmt.Sprintf("POST tables/%d/inputs", key), object{"first": first + i, "inputs": []object{in}})
			if err != nil || status != http.StatusOK || json.Unmarshal(reply, &last) != nil {
				return fmt.Errorf("player %d: %d %s: %w", key, status, reply, err)
			}
		}
	}
	if g := last.Game; g.Result != "won" || g.Left != 1+len(webtest.Rest) || g.Right != 1 || last.Message != "" {
		return fmt.Errorf("player %d ends with %+v", key, last)
	}
	return nil
}
