package solve

import (
	"context"
	"flag"
	"math"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

var trialGames = flag.Int("trial", 0, "compare other settings with the normal bot over this many Expert `games`")

// TestTrial measures what each part of the bot is worth. The normal bot plays,
// and wherever another would guess otherwise, the referee tries both cells on
// the same boards. That tells far more than two separate runs of games would, but
// as the referee plays on like the fast bot, it is only an estimate for the others.
func TestTrial(t *testing.T) {
	if *trialGames == 0 {
		t.Skip("needs -trial")
	}
	guesses := playGuesses(t.Context(), *trialGames)
	for _, rival := range []struct {
		name   string
		change func(*settings)
	}{
		{"fast", func(s *settings) { *s = Fast.settings() }},
		{"one move ahead", func(s *settings) { s.rounds = 0 }},
		{"no play-outs", func(s *settings) { s.playOutLayouts = 0 }},
		{"no play-outs or exact search", func(s *settings) { s.playOutLayouts, s.endgameLayouts = 0, 0 }},
		{"deep", func(s *settings) { *s = Deep.settings() }},
	} {
		t.Run(rival.name, func(t *testing.T) {
			s := Normal.settings()
			rival.change(&s)
			gain, spread := try(t.Context(), s, guesses)
			games := float64(*trialGames)
			t.Logf("%+.3f ± %.3f points", 100*gain/games, 100*spread/games)
		})
	}
}

// A playedGuess is a position that the normal bot met, and its choice.
type playedGuess struct {
	position mines.Position
	cell     mines.Cell
	times    int
}

func playGuesses(ctx context.Context, games int) (guesses []*playedGuess) {
	var s Solver
	source, met := random.New(3001), map[string]*playedGuess{}
	for range games {
		game := mines.NewGame(randomBoard(source, mines.Expert, mines.FirstSafe, mines.Cell{}), mines.Rules{})
		_ = game.Apply(mines.Move{}) // the corner
		for game.Status() == mines.Playing {
			p := game.Position()
			odds, _ := s.Analyze(ctx, p)
			cells := odds.Safe()
			if cells == nil {
				g := met[p.String()]
				if g == nil {
					g = &playedGuess{cell: s.guess(ctx, Normal).Cell}
					g.position, _ = mines.NewPosition(p.Size(), p.Mines(), p.AppendTiles(nil))
					guesses, met[p.String()] = append(guesses, g), g
				}
				g.times++
				cells = []mines.Cell{g.cell}
			}
			for _, c := range cells {
				_ = game.Apply(mines.Move{Cell: c}) // a cascade may have opened it
			}
		}
	}
	return guesses
}

// try estimates how many more games the settings win, with its standard error.
func try(ctx context.Context, rival settings, guesses []*playedGuess) (gain, spread float64) {
	const boardsEachTime = 6
	var s Solver
	var r referee
	source, variance := random.New(3002), 0.0
	for _, g := range guesses {
		_, _ = s.Analyze(ctx, g.position) // it is from a real game
		cell := s.bot.guess(ctx, &s.analysis, rival).Cell
		if cell == g.cell {
			continue
		}
		_, _ = s.Analyze(ctx, g.position)
		for range g.times {
			boards := make([]mines.Board, boardsEachTime)
			for i := range boards {
				boards[i] = s.drawBoard(source)
			}
			more := r.worth(ctx, g.position, cell, boards) - r.worth(ctx, g.position, g.cell, boards)
			gain, variance = gain+more, variance+more*more
		}
	}
	return gain, math.Sqrt(variance)
}
