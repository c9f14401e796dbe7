package bot

import (
	"context"
	"iter"
	"math"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// A TrialResult says how much more often than the normal bot other settings win.
type TrialResult struct {
	Settings            string
	Gain, StandardError float64 // as shares of the games
}

// Trial measures what each part of the bot is worth. The normal bot plays Expert
// games, and wherever another would guess otherwise, an evaluator tries both cells
// on the same boards. That tells far more than two separate runs of games would, but
// as the evaluator plays on like the fast bot, it is only an estimate for the others.
func Trial(ctx context.Context, games int) iter.Seq[TrialResult] {
	return func(yield func(TrialResult) bool) {
		guesses := playGuesses(ctx, games)
		for _, rival := range []struct {
			name   string
			change func(*settings)
		}{
			{"fast", func(s *settings) { *s = Fast.settings() }},
			{"no further rounds", func(s *settings) { s.rounds = 0 }},
			{"no play-outs", func(s *settings) { s.playOutLayouts = 0 }},
			{"no play-outs or exact search", func(s *settings) { s.playOutLayouts, s.endgameLayouts = 0, 0 }},
			{"deep", func(s *settings) { *s = Deep.settings() }},
		} {
			s := Normal.settings()
			rival.change(&s)
			gain, spread := try(ctx, s, guesses)
			if !yield(TrialResult{rival.name, gain / float64(games), spread / float64(games)}) {
				return
			}
		}
	}
}

// A playedGuess is a position that the normal bot met, and its choice.
type playedGuess struct {
	position mines.Position
	cell     mines.Cell
	times    int
}

func playGuesses(ctx context.Context, games int) (guesses []*playedGuess) {
	var b Bot
	source, met := random.New(3001), map[string]*playedGuess{}
	for range games {
		game := mines.NewGame(randomBoard(source, mines.Expert, mines.FirstSafe, mines.Cell{}), mines.Rules{})
		_ = game.Apply(mines.Move{}) // the corner
		for game.Status() == mines.Playing {
			p := game.Position()
			odds, _ := b.Counter.Analyze(ctx, p)
			cells := odds.Safe()
			if cells == nil {
				g := met[p.String()]
				if g == nil {
					choice, _ := b.Best(ctx, p, mines.FirstSafe, Normal)
					g = &playedGuess{cell: choice.Cell}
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
	var b Bot
	var r evaluator
	source, variance := random.New(3002), 0.0
	for _, g := range guesses {
		_, _ = b.Counter.Analyze(ctx, g.position) // it is from a real game
		cell := b.guess(ctx, rival).Cell
		if cell == g.cell {
			continue
		}
		_, _ = b.Counter.Analyze(ctx, g.position)
		for range g.times {
			boards := make([]mines.Board, boardsEachTime)
			for i := range boards {
				boards[i] = b.Counter.RandomBoard(source)
			}
			more := r.worth(ctx, g.position, cell, boards) - r.worth(ctx, g.position, g.cell, boards)
			gain, variance = gain+more, variance+more*more
		}
	}
	return gain, math.Sqrt(variance)
}
