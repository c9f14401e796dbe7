package deal

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

func dailyLevels() []mines.Level {
	return []mines.Level{mines.Beginner, mines.Intermediate, mines.Expert, levelOf(10, 10, 15)}
}

func dayOf2027(n int) time.Time { return time.Date(2027, time.January, 1+n, 0, 0, 0, 0, time.UTC) }

// Players of different releases must get the same boards: this sum never changes.
func TestDailyIsStable(t *testing.T) {
	sum := sha256.New()
	for _, level := range dailyLevels() {
		for day := range 100 {
			b, start, err := Daily(t.Context(), level, dayOf2027(day))
			fmt.Fprintln(sum, b, start, err)
		}
	}
	if got, want := fmt.Sprintf("%.8x", sum.Sum(nil)), "8859229f2d4a2b2e"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDailyFollowsItsDefinition(t *testing.T) {
	for _, level := range dailyLevels() {
		for day := range int(runs(10, 400)) {
			date, centre := dayOf2027(day), mines.Cell{Row: level.Size.Rows / 2, Col: level.Size.Cols / 2}
			seed, _ := strconv.ParseUint(fmt.Sprintf("%s%03d%03d%03d", date.Format("20060102"), level.Size.Rows, level.Size.Cols, level.Mines), 10, 64)
			var want mines.Board
			for source, found := random.New(seed), false; !found; {
				want, _ = Random(level, mines.FirstOpen, centre, source.Uint64())
				found = want.Measure().BBBV > 1 && needsNoGuess(t, want, centre)
			}
			// Late in the same UTC day, where it is already the next.
			got, start, err := Daily(t.Context(), level, date.Add(23*time.Hour).In(time.FixedZone("", 12*60*60)))
			if err != nil || start != centre || !got.Equal(want) {
				t.Fatalf("%v on %v: got %v, %v and\n%v\nwant\n%v", level, date, err, start, got, want)
			}
		}
	}
}

func TestNoDailyPastExpert(t *testing.T) {
	for _, level := range []mines.Level{levelOf(16, 30, 100), levelOf(17, 30, 50)} {
		if _, _, err := Daily(t.Context(), level, dayOf2027(0)); err == nil {
			t.Errorf("%v has a daily board", level)
		}
	}
}
