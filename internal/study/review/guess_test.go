package review

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/engine/bot"
	"github.com/mines/mines/internal/engine/enginetest"
	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

// A perfectPlayer wins as many layouts as can be won, by trying every way to play.
type perfectPlayer struct {
	around []uint64
	known  map[string]int
}

func (pp perfectPlayer) best(layouts []uint64) int {
	key := fmt.Sprint(layouts)
	if _, ok := pp.known[key]; !ok {
		most := 1
		for cell := range pp.around {
			if parts := pp.parts(layouts, cell); len(parts) > 1 {
				most = max(most, pp.wins(layouts, cell))
			}
		}
		pp.known[key] = most
	}
	return pp.known[key]
}

func (pp perfectPlayer) wins(layouts []uint64, cell int) (n int) {
	for _, part := range pp.parts(layouts, cell) {
		n += pp.best(part)
	}
	return n
}

// parts groups the layouts in which a cell is safe by the number that it shows.
func (pp perfectPlayer) parts(layouts []uint64, cell int) map[int][]uint64 {
	parts := map[int][]uint64{}
	for _, layout := range layouts {
		if shown := bits.OnesCount64(layout & pp.around[cell]); layout>>cell&1 == 0 {
			parts[shown] = append(parts[shown], layout)
		}
	}
	return parts
}

func minedIn(layouts []uint64, cell int) (n int) {
	for _, layout := range layouts {
		n += int(layout >> cell & 1)
	}
	return n
}

func TestGuessesAgreeWithPerfectPlay(t *testing.T) {
	source, seen := random.New(7), map[string]int{}
	for range 1500 {
		p := enginetest.SmallPosition(source, 12, false)
		covered, layouts := enginetest.LayoutsByHand(p, enginetest.OpenCells(p))
		if len(layouts) > 40 {
			continue
		}
		pp := perfectPlayer{known: map[string]int{}}
		for _, c := range covered {
			pp.around = append(pp.around, enginetest.NeighbourSet(p.Size(), covered, c))
		}
		for cell, c := range covered {
			m := gradeCells(t, p, c)
			fail := func(why string) { t.Fatalf("%v %s: %+v\nwith %d mines in\n%v", c, why, m, p.Mines(), p) }
			if needless, err := IsNeedless(t.Context(), p, c); err != nil || needless != (m.Grade == Needless) {
				fail("is not the same to IsNeedless")
			}
			if !m.Grade.isGuess() {
				continue
			}
			wins, best, hasSafe := pp.wins(layouts, cell), pp.best(layouts), false
			for other := range covered {
				if minedIn(layouts, other) > 0 {
					continue
				}
				hasSafe = true
				for _, part := range pp.parts(layouts, other) {
					if m.Grade != Needless && wins < best && minedIn(part, cell)*len(layouts) != minedIn(layouts, cell)*len(part) {
						fail("is excused, but a safe cell tells of it")
					}
				}
			}
			if wins == best && m.Grade != Forced {
				fail("is blamed, but nothing is better")
			}
			seen[fmt.Sprint(m.Grade, hasSafe)]++
		}
	}
	if len(seen) < 4 {
		t.Errorf("the positions have only %v", seen)
	}
}

func gradeCells(t testing.TB, p mines.Position, cells ...mines.Cell) Move {
	t.Helper()
	v, err := analyse(t.Context(), new(bot.Bot), p)
	if err != nil {
		t.Fatal(err)
	}
	m, err := v.grade(cells)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A sealed pocket is the same on a board of any size, with any amount left to do.
func TestSealedPocketsOnLargeBoards(t *testing.T) {
	for _, side := range []int{9, 20, 100} {
		rows := slices.Repeat([]string{strings.Repeat(".", side)}, side)
		rows[0], rows[1] = "*..*"+rows[0][4:], "*.**"+rows[1][4:]
		rows[5], rows[7] = strings.Repeat("*", side-1)+".", "*.*.*"+rows[7][5:]
		played := game(t, strings.Join(rows, "/"), "r30 r11")
		played.Rules.NoCascade = false
		g, err := played.Game(2)
		if err != nil {
			t.Fatal(err)
		}
		if m := gradeCells(t, g.Position(), mines.Cell{}); m.Grade != Forced || !m.Unavoidable {
			t.Errorf("side %d: got %+v in\n%v", side, m, g.Position())
		}
	}
}

// With MINES_STRESS and -v this gives the figures of docs/review.md.
func TestTheBotsGuessesAreNotBlamed(t *testing.T) {
	games := 5
	if testkit.Stress() {
		games = 300
	}
	for _, level := range []mines.Level{mines.Beginner, mines.Intermediate, mines.Expert, {Size: mines.Size{Rows: 8, Cols: 8}, Mines: 24}} {
		for _, effort := range []bot.Effort{bot.Fast, bot.Normal} {
			var player bot.Bot
			guesses, blamed := 0, 0
			for seed := range uint64(games) {
				g := mines.NewUndealtGame(level, mines.Rules{}, func(start mines.Cell) (mines.Board, error) {
					return deal.Random(level, mines.FirstSafe, start, seed)
				})
				for g.Status() == mines.Playing {
					p := g.Position()
					choice, err := player.Best(t.Context(), p, mines.FirstSafe, effort)
					if err != nil {
						t.Fatal(err)
					}
					if choice.Risk > 0 {
						if guesses++; gradeCells(t, p, choice.Cell).Grade != Forced {
							blamed++
						}
					}
					if err := g.Apply(mines.Move{Cell: choice.Cell}); err != nil {
						t.Fatal(err)
					}
				}
			}
			if t.Logf("%v, effort %d: %d of %d guesses are blamed", level, effort, blamed, guesses); blamed*200 > guesses {
				t.Fail()
			}
		}
	}
}
