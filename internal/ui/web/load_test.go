package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"runtime"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/mines/mines/internal/play/store"
	"github.com/mines/mines/internal/testkit"
)

// TestManyPlayers has each player win the same game again and again, with a
// request for every input and every third request sent twice.
func TestManyPlayers(t *testing.T) {
	const players, slackMB = 50, 2
	rounds := 2
	if testkit.Stress() {
		rounds = 100
	}
	s := startSite(t)
	game := []input{{Kind: "code", Code: codeOf(t, layout...)}, on("right_down", cell(0, 0)), on("right_up", cell(0, 0))}
	for _, c := range rest {
		game = append(game, on("left_down", c), on("left_up", c))
	}
	var all []*player
	for i := range players {
		all = append(all, s.sit(fmt.Sprint(i), wish{}))
	}
	var heaps []uint64
	for range rounds {
		var group errgroup.Group
		for _, p := range all {
			group.Go(func() error { return p.win(game) })
		}
		check(t, group.Wait())
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // pools keep their things for one collection
		runtime.ReadMemStats(&memory)
		heaps = append(heaps, memory.HeapAlloc)
	}
	if kinds := call[[]kindFigures](s, "GET statistics", nil); kinds[0].Won != players*rounds || kinds[0].Played != players*rounds {
		t.Errorf("%d games were won, but the statistics say %+v", players*rounds, kinds[0].Totals)
	}
	early, last := heaps[rounds/10], heaps[rounds-1]
	t.Logf("%d games; the heap went from %d kB to %d kB", players*rounds, early>>10, last>>10)
	if last > early+slackMB<<20 {
		t.Errorf("the heap grows: %v", heaps)
	}
}

func (p *player) win(game []input) error {
	for i, in := range game {
		b := batch{First: p.Next, Inputs: []input{in}}
		for range 1 + i%3/2 {
			status, reply, err := p.site.try(p.route("POST", "inputs"), b)
			if err != nil || status != http.StatusOK || json.Unmarshal(reply, &p.view) != nil {
				return fmt.Errorf("table %s: %d %s: %w", p.key, status, reply, err)
			}
		}
	}
	if p.Game.Result != store.Won || p.Game.Left != 1+len(rest) || p.Game.Right != 1 || p.Message != "" {
		return fmt.Errorf("table %s ends as %+v", p.key, p.view)
	}
	return nil
}
