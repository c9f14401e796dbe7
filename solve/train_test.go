package solve

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"go/format"
	"os"
	"slices"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/neural"
	"github.com/mines/mines/internal/random"
)

var trainTo = flag.String("train", "", "learn the bot's weights from nothing, and write them to this Go `file`")
var trainRounds = flag.Int("rounds", 12, "")
var trainGames = flag.Int("games", 1500, "")
var trainWarm = flag.Bool("warm", false, "")
var trainSeed = flag.Uint64("trainseed", 1001, "")

// TestTrain makes weights.go, as a test because it needs the bot's insides. In
// each round the bot plays itself, and both nets are fitted to what it saw.
func TestTrain(t *testing.T) {
	if *trainTo == "" {
		t.Skip("run by go generate")
	}
	tr := trainer{source: random.New(*trainSeed)}
	b := &tr.solver.bot
	b.value, b.prior = neural.New(valueFeatures, 32, tr.source), neural.New(priorFeatures, 12, tr.source)
	// Until it knows better, the bot takes the safest cell.
	b.value[len(b.value)-2] = -0.7
	b.prior[len(b.prior)-2-priorFeatures] = 0.1
	if *trainWarm {
		b.value, b.prior = slices.Clone(valueWeights[:]), slices.Clone(priorWeights[:])
	}
	for round := 1; round <= *trainRounds; round++ {
		// Early samples come from a weak bot.
		tr.values, tr.priors = tr.values[len(tr.values)/4:], tr.priors[len(tr.priors)/2:]
		games, wins := *trainGames*round, 0.0
		for range games {
			wins += tr.play(t.Context())
		}
		b.value.Fit(tr.values, 1500+len(tr.values)/60, 0.004, tr.source)
		b.prior.Fit(tr.priors, 1500+len(tr.priors)/200, 0.003, tr.source)
		t.Logf("round %d: %d games, %.2f%% won, %d samples", round, games, 100*wins/float64(games), len(tr.values))
		if err := writeWeights(*trainTo, b.value, b.prior); err != nil {
			t.Fatal(err)
		}
	}
}

type trainer struct {
	solver         Solver
	source         *random.Source
	values, priors []neural.Sample
}

// level returns what to play next: Expert, as a rule.
func (tr *trainer) level() mines.Level {
	switch n := tr.source.Below(20); {
	case n < 2:
		return mines.Beginner
	case n < 4:
		return mines.Intermediate
	case n < 5:
		size := mines.Size{Rows: 6 + tr.source.Below(20), Cols: 6 + tr.source.Below(30)}
		return mines.Level{Size: size, Mines: size.Area() * (12 + tr.source.Below(18)) / 100}
	}
	return mines.Expert
}

// play plays a game, adds its samples, and returns the share of it that was won.
func (tr *trainer) play(ctx context.Context) float64 {
	level, rule := tr.level(), []mines.FirstClick{mines.FirstSafe, mines.FirstSafe, mines.FirstOpen}[tr.source.Below(3)]
	start := firstMove(level.Size, rule, 0).Cell
	board := randomBoard(tr.source, level, rule, start)
	game := mines.NewGame(board, mines.Rules{})
	var guesses []trainingGuess
	result := 1.0
	for cell := start; openUntilStuck(ctx, &tr.solver, game, cell); {
		b := &tr.solver.bot
		v := b.start(&tr.solver.analysis, settings{endgameLayouts: 500, endgameBudget: 500_000, sealed: true, budget: 1e6})
		at, reason, chance := b.forced(ctx, v)
		if reason == Endgame {
			result = chance
			break
		}
		guess := tr.guess(ctx, at)
		guess.features = outcomeFeatures(ctx, b, board, guess.at)
		guesses, cell = append(guesses, guess), v.cell(guess.at)
	}
	if game.Status() == mines.Lost {
		result = 0
	}
	tr.learn(guesses, result)
	return result
}

// openUntilStuck opens a cell and then all safe ones, and reports whether the
// game goes on. If so, the solver has just analysed it.
func openUntilStuck(ctx context.Context, s *Solver, game *mines.Game, first mines.Cell) bool {
	for cells := []mines.Cell{first}; len(cells) > 0; {
		for _, c := range cells {
			_ = game.Apply(mines.Move{Cell: c}) // a cascade may have opened it
		}
		if game.Status() != mines.Playing {
			return false
		}
		odds, _ := s.Analyze(ctx, game.Position())
		cells = odds.Safe()
	}
	return true
}

type trainingGuess struct {
	at       spot
	value    float64   // of the best guess, which this need not be
	features []float32 // of what it led to; nil if that ended the game
}

// guess weighs the given cell or, for 0, the shortlist's best and a few others.
// It sometimes takes a slightly worse one, to learn what comes of that.
func (tr *trainer) guess(ctx context.Context, forced spot) trainingGuess {
	const best, others = 4, 2
	b := &tr.solver.bot
	p := &b.plies[0]
	p.survey.make(&p.view)
	if forced != 0 {
		return trainingGuess{at: forced, value: b.open(ctx, 0, forced, 0)}
	}
	candidates := p.shortlist.rank(&p.view, &p.survey, b.prior)
	candidates = candidates[:min(len(candidates), 1<<(3+tr.source.Below(5)))]
	weighed := candidates[:min(len(candidates), best+others)]
	var guess trainingGuess
	luckiest := -1.0
	for i := range weighed {
		if i >= best {
			random.Draw(tr.source, candidates, i)
		}
		c := &weighed[i]
		c.value = b.open(ctx, 0, c.at, 0)
		guess.value = max(guess.value, c.value)
		if lucky := c.value * float64(1000+tr.source.Below(40)); lucky > luckiest {
			guess.at, luckiest = c.at, lucky
		}
	}
	for _, c := range weighed {
		features := slices.Clone(p.shortlist.describe(&p.view, c.at))
		tr.priors = append(tr.priors, neural.Sample{Features: features, Target: float32(c.value / guess.value)})
	}
	return guess
}

// outcomeFeatures describes what opening a cell leads to on the real board, as
// the bot imagined it beforehand.
func outcomeFeatures(ctx context.Context, b *bot, board mines.Board, at spot) []float32 {
	v, next := &b.plies[0].view, &b.plies[1].view
	if board.IsMine(v.cell(at)) {
		return nil
	}
	var need int8
	for around := v.undecided[at]; around != 0; around &= around - 1 {
		if board.IsMine(v.cell(v.neighbour(at, around))) {
			need++
		}
	}
	for range b.analysis.outcomes(ctx, v, next, at) {
		if next.opened.need[at] == need && next.undecidedCount > 0 {
			return slices.Clone(b.summary.describe(next, &b.plies[0].survey))
		}
	}
	return nil
}

// learn adds a sample for each guess's outcome. Its target is the value at the
// next guess, corrected by most of the surprise that came after that. The luck
// of the guesses themselves is left out, which removes most of the noise.
func (tr *trainer) learn(guesses []trainingGuess, target float64) {
	const trust = 0.7
	for _, guess := range slices.Backward(guesses) {
		surprise := 0.0
		if guess.features != nil {
			tr.values = append(tr.values, neural.Sample{Features: guess.features, Target: float32(target)})
			surprise = target - min(tr.solver.bot.value.Eval(guess.features), 1)
		}
		target = guess.value + float64(trust*surprise)
	}
}

func writeWeights(file string, value, prior neural.Net) error {
	var source bytes.Buffer
	source.WriteString("// Code generated by TestTrain. DO NOT EDIT.\n\npackage solve\n")
	write := func(name string, net neural.Net, features int) {
		fmt.Fprintf(&source, "\nvar %s = [...]float32{\n", name)
		for row := range slices.Chunk(net, features+2) {
			for _, weight := range row {
				fmt.Fprintf(&source, "%.5f, ", weight)
			}
			source.WriteString("\n")
		}
		source.WriteString("}\n")
	}
	write("valueWeights", value, valueFeatures)
	write("priorWeights", prior, priorFeatures)
	formatted, err := format.Source(source.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile(file, formatted, 0o666)
}

// randomBoard stands in for package deal, which imports this one.
func randomBoard(source *random.Source, level mines.Level, rule mines.FirstClick, start mines.Cell) mines.Board {
	protected := rule.Protected(level, start)
	cells := slices.AppendSeq(make([]mines.Cell, 0, level.Size.Area()), level.Size.Cells())
	cells = slices.DeleteFunc(cells, func(c mines.Cell) bool { return slices.Contains(protected, c) })
	for i := range level.Mines {
		random.Draw(source, cells, i)
	}
	board, _ := mines.NewBoard(level.Size, cells[:level.Mines])
	return board
}
