package simulate

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/mines/mines/solve"
)

func small(games, shards int) Settings {
	return Settings{Rows: 6, Cols: 6, Mines: 7, Seed: math.MaxUint64, Games: games, Shards: shards, Effort: solve.Fast}
}

func mustRun(t testing.TB, s Settings, shard, threads int) Result {
	t.Helper()
	result, err := Run(t.Context(), s, shard, Options{Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func line(t testing.TB, r Result) string {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data) + "\n"
}

func TestResultDependsOnNeitherThreadsNorShards(t *testing.T) {
	want := mustRun(t, small(100, 1), 1, 1).Counts
	if want.Games != 100 || want.NoGuessWins == 0 || want.Wins == want.NoGuessWins || want.Wins == want.Games {
		t.Fatalf("%+v is no fair sample", want)
	}
	for _, shards := range []int{1, 7, 103} {
		var m Merger
		for shard := shards; shard > 0; shard-- {
			if err := m.Read(strings.NewReader(line(t, mustRun(t, small(100, shards), shard, 3))), "file"); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := m.Sum(); err != nil || got.Counts != want {
			t.Errorf("%d shards give %+v, %v; want %+v", shards, got.Counts, err, want)
		}
	}
}

func TestCancelGivesResultSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := Run(ctx, small(1_000_000_000, 1), 1, Options{Threads: 1, Progress: func(c Counts) {
		if c.Games == 20 {
			cancel()
		}
	}})
	if want := mustRun(t, small(20, 1), 1, 1).Counts; !errors.Is(err, context.Canceled) || result.Counts != want {
		t.Errorf("got %+v, %v; want %+v", result.Counts, err, want)
	}
	if err := new(Merger).Read(strings.NewReader(line(t, result)), "file"); err == nil || !strings.Contains(err.Error(), "interrupted") {
		t.Errorf("merging it gives %v", err)
	}
}

func TestIntervals(t *testing.T) {
	for _, c := range []struct{ got, want [2]float64 }{
		{Counts{Games: 263, Wins: 81}.interval(), [2]float64{0.2553, 0.3662}},
		{Counts{Games: 20}.interval(), [2]float64{0, 0.1611}},
		{Counts{}.interval(), [2]float64{0, 1}},
		{Counts{Games: 98, OnlyTheirs: 20, OnlyOurs: 10}.differenceInterval(), [2]float64{-0.0074, 0.2074}},
	} {
		if !(math.Abs(c.got[0]-c.want[0]) < 1e-4 && math.Abs(c.got[1]-c.want[1]) < 1e-4) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

// Whatever is merged must be written, and then read back to the same counts.
func FuzzMerge(f *testing.F) {
	f.Add(line(f, mustRun(f, small(5, 2), 1, 1)) + line(f, mustRun(f, small(5, 2), 2, 1)))
	f.Add(`{"games":3,"wins":1,"format":1}`)
	f.Fuzz(func(t *testing.T, data string) {
		var first, second Merger
		if first.Read(strings.NewReader(data), "file") != nil {
			return
		}
		want, _ := first.Sum()
		err := second.Read(strings.NewReader(line(t, want)), "file")
		if got, _ := second.Sum(); err != nil || got.Counts != want.Counts {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	})
}
