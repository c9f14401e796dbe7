package solve

import (
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"go/format"
	"hash/fnv"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/neural"
	"github.com/mines/mines/internal/random"
)

var trainTo = flag.String("train", "", "learn the bot's weights from nothing, and write them to this Go `file`")

// TestTrain makes weights.go, as a test because it needs the bot's insides. In
// each round the bot plays itself, and both nets are fitted to what it saw.
func TestTrain(t *testing.T) {
	if *trainTo == "" {
		t.Skip("run by go generate")
	}
	source := random.New(1001)
	value, prior := neural.New(valueFeatures, 32, -0.7, source), neural.New(priorFeatures, 12, 0, source)
	prior[len(prior)-2-priorFeatures] = 0.1 // until it knows better, it ranks cells by safety
	var values, priors []neural.Sample
	for round, games := 1, 100; round <= 22; round, games = round+1, min(games*7/5, 12_000) {
		// The oldest samples were judged by the weakest nets.
		values, priors = values[len(values)/(2+round*round/25):], priors[len(priors)/2:]
		var trainers [4]trainer
		var playing sync.WaitGroup
		for i := range trainers {
			tr := &trainers[i]
			tr.bot.value, tr.bot.prior = value, prior
			tr.source, tr.judged = random.New(source.Uint64()), map[uint64]judgement{}
			playing.Go(func() {
				for range games {
					tr.play(t.Context())
				}
			})
		}
		playing.Wait()
		for i := range trainers {
			values, priors = append(values, trainers[i].values...), append(priors, trainers[i].priors...)
		}
		value.Fit(values, 500+len(values)/100, 0.003, source)
		prior.Fit(priors, 500+len(priors)/300, 0.003, source)
		t.Logf("round %d: %d samples", round, len(values))
		if err := writeWeights(*trainTo, value, prior); err != nil {
			t.Fatal(err)
		}
	}
}

type trainer struct {
	analysis
	bot            bot
	source         *random.Source
	board          mines.Board
	judged         map[uint64]judgement // by a hash of the position
	values, priors []neural.Sample
}

// A judgement is what the bot thinks of a position that has no safe cell.
type judgement struct {
	value   float64
	guesses []candidate // the best first; none if the value is exact
}

// play plays a game. At each guess it tries the best few cells on the real board,
// and samples where each leads: the target is the judgement at the next guess.
func (tr *trainer) play(ctx context.Context) {
	level, rule := tr.level(), []mines.FirstClick{mines.FirstSafe, mines.FirstSafe, mines.FirstOpen}[tr.source.Below(3)]
	start := firstMove(level.Size, rule, 0).Cell
	tr.board = randomBoard(tr.source, level, rule, start)
	tr.field.load(level.Size, slices.Repeat([]mines.Tile{mines.Covered}, level.Size.Area()), level.Mines)
	var here, next field
	for now := tr.advance(ctx, tr.field.spot(start)); len(now.guesses) > 0; {
		here.copyFrom(&tr.field)
		guesses := now.guesses
		features := tr.outcomeFeatures(ctx, guesses)
		now = judgement{}
		for i, guess := range guesses {
			if features[i] == nil {
				continue
			}
			tr.field.copyFrom(&here)
			then := tr.advance(ctx, guess.at)
			tr.values = append(tr.values, neural.Sample{Features: features[i], Target: float32(then.value)})
			if i == 0 {
				now = then
				next.copyFrom(&tr.field)
			}
		}
		tr.field.copyFrom(&next)
	}
}

// level returns what to play next: Expert, as a rule.
func (tr *trainer) level() mines.Level {
	switch n := tr.source.Below(40); {
	case n < 4:
		return mines.Beginner
	case n < 8:
		return mines.Intermediate
	case n < 9:
		size := mines.Size{Rows: 6 + tr.source.Below(20), Cols: 6 + tr.source.Below(30)}
		return mines.Level{Size: size, Mines: size.Area() * (12 + tr.source.Below(18)) / 100}
	}
	return mines.Expert
}

// advance opens a safe cell and all that are then proved safe, and judges the result.
func (tr *trainer) advance(ctx context.Context, first spot) judgement {
	f := &tr.field
	for safe := []spot{first}; len(safe) > 0; {
		for _, at := range safe {
			f.open(at)
			f.need[at] = minesAround(f, tr.board, at)
		}
		f.propagate()
		if safe = safe[:0]; bytes.IndexByte(f.state, spotSafe) < 0 {
			tr.analyzeField(ctx)
			f.copyFrom(&tr.bot.start(&tr.analysis, trainingSettings).field)
		}
		for at, state := range f.state {
			if state == spotSafe {
				safe = append(safe, spot(at))
			}
		}
	}
	if f.undecidedCount == 0 {
		return judgement{value: 1}
	}
	digest := fnv.New64a()
	fmt.Fprint(digest, f.size, f.total)
	digest.Write(f.state)
	_ = binary.Write(digest, binary.LittleEndian, f.need)
	key := digest.Sum64()
	if _, ok := tr.judged[key]; !ok {
		tr.judged[key] = tr.judge(ctx)
	}
	return tr.judged[key]
}

var trainingSettings = settings{endgameLayouts: 500, endgameBudget: 500_000, budget: 1e6}

// judge weighs the shortlist's best cells and one other, and samples their values.
func (tr *trainer) judge(ctx context.Context) judgement {
	const best = 3
	b, p := &tr.bot, &tr.bot.plies[0]
	at, reason, chance := b.forced(ctx, &p.view)
	if reason == Endgame {
		return judgement{value: chance}
	}
	p.survey.fill(&p.view)
	if reason != Progress {
		return judgement{b.open(ctx, 0, at, 0), []candidate{{at: at}}}
	}
	candidates := p.shortlist.rank(&p.view, &p.survey, b.prior)
	if len(candidates) > best {
		random.Draw(tr.source, candidates[:min(len(candidates), 1<<(3+tr.source.Below(4)))], best)
	}
	guesses := slices.Clone(candidates[:min(len(candidates), best+1)])
	for i := range guesses {
		guesses[i].value = b.open(ctx, 0, guesses[i].at, 0)
	}
	sortCandidates(guesses)
	for _, c := range guesses {
		features := slices.Clone(p.shortlist.describe(&p.view, c.at))
		tr.priors = append(tr.priors, neural.Sample{Features: features, Target: float32(c.value / guesses[0].value)})
	}
	return judgement{guesses[0].value, guesses}
}

// outcomeFeatures describes what each guess leads to on the real board, as the
// bot imagines it beforehand, or gives nil if it ends the game.
func (tr *trainer) outcomeFeatures(ctx context.Context, guesses []candidate) [][]float32 {
	b := &tr.bot
	tr.analyzeField(ctx)
	v, next := b.start(&tr.analysis, trainingSettings), &b.plies[1].view
	b.plies[0].survey.fill(v)
	features := make([][]float32, len(guesses))
	for i, guess := range guesses {
		if tr.board.IsMine(v.cell(guess.at)) {
			continue
		}
		for range tr.outcomes(ctx, v, next, guess.at) {
			if next.opened.need[guess.at] == minesAround(&v.field, tr.board, guess.at) && next.undecidedCount > 0 {
				features[i] = slices.Clone(b.summary.describe(next, &b.plies[0].survey))
				break
			}
		}
	}
	return features
}

// minesAround counts the mines among a cell's undecided neighbours.
func minesAround(f *field, board mines.Board, at spot) (n int8) {
	for around := f.undecided[at]; around != 0; around &= around - 1 {
		if board.IsMine(f.cell(f.neighbour(at, around))) {
			n++
		}
	}
	return n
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
