package bot

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/neural"
	"github.com/mines/mines/internal/random"
)

// NewNets returns nets that have learnt nothing.
func NewNets(source *random.Source) Nets {
	return Nets{neural.New(valueFeatures, 4, source), neural.New(priorFeatures, 1, source)}
}

// SelfPlay plays games with some nets, and returns the samples to fit each to.
func SelfPlay(ctx context.Context, nets Nets, games int, source *random.Source) (values, priors []neural.Sample) {
	p := selfPlayer{bot: Bot{nets: nets}, source: source, assessed: map[uint64]assessment{}}
	for range games {
		p.play(ctx)
	}
	return p.values, p.priors
}

// A selfPlayer plays games, and gathers samples for both nets.
type selfPlayer struct {
	field          count.Field
	bot            Bot
	source         *random.Source
	board          mines.Board
	assessed       map[uint64]assessment // by a hash of the position
	values, priors []neural.Sample
}

// An assessment is what the bot thinks of a position that has no safe cell.
type assessment struct {
	value   float64
	guesses []candidate // the best first; none if the value is exact
}

const (
	// How many waves of safe cells are followed after the guess that is played,
	// and after the others.
	allWaves, sideWaves = 1 << 30, 3

	// lambda is how much of a value comes from what happens later, and not
	// from the net's own estimate, as in temporal-difference learning.
	lambda = 0.8
)

// play plays a game. At each guess it also tries the next best cells on the real
// board, and samples where each leads.
func (p *selfPlayer) play(ctx context.Context) {
	level, rule := p.level(), []mines.FirstClick{mines.FirstSafe, mines.FirstSafe, mines.FirstOpen}[p.source.Below(3)]
	start := firstMove(level.Size, rule, 0).Cell
	p.board = randomBoard(p.source, level, rule, start)
	f := &p.field
	f.Load(mines.NewUndealtGame(level, mines.Rules{}, nil).Position())
	f.Reveal(p.board, f.Spot(start))
	var here count.Field
	for _, guesses := p.follow(ctx, allWaves); len(guesses) > 0; {
		here.CopyFrom(f)
		lines := p.imagine(ctx, guesses)
		guesses = nil
		for i, t := range slices.Backward(lines) {
			if len(t.steps) == 0 {
				continue
			}
			f.CopyFrom(&here)
			f.Reveal(p.board, append(t.opened, t.safe...)...)
			if i > 0 {
				later, _ := p.follow(ctx, sideWaves)
				p.sample(t.steps, later)
				continue
			}
			var later float64
			later, guesses = p.follow(ctx, allWaves)
			p.sample(t.steps, later)
		}
	}
}

// level returns what to play next: Expert, as a rule. The small boards are
// quick to reach an end, where the choice matters most.
func (p *selfPlayer) level() mines.Level {
	size := mines.Size{Rows: 6 + p.source.Below(20), Cols: 6 + p.source.Below(30)}
	switch n := p.source.Below(40); {
	case n < 4:
		return mines.Beginner
	case n < 7:
		return mines.Intermediate
	case n < 8:
		return mines.Level{Size: size, Mines: size.Area() * (12 + p.source.Below(18)) / 100}
	case n < 20:
		size = mines.Size{Rows: 7 + p.source.Below(8), Cols: 7 + p.source.Below(8)}
		return mines.Level{Size: size, Mines: size.Area() * (18 + p.source.Below(6)) / 100}
	}
	return mines.Expert
}

// follow opens the safe cells, wave after wave, up to the next guess. It returns
// the value of where it began, as a blend of the net's values on the way and
// the assessment at the end. That is far less noisy than the assessment alone.
func (p *selfPlayer) follow(ctx context.Context, waves int) (value float64, guesses []candidate) {
	const sampledOneIn = 4
	played := waves > sideWaves // the game goes on by this line
	p.bot.Counter.AnalyzeField(ctx, &p.field)
	b := &p.bot
	v := b.start(trainingSettings())
	p.field.CopyFrom(&v.Field)
	if v.UndecidedCount == 0 {
		return 1, nil
	}
	if len(v.Safe) == 0 {
		j := p.assessOnce(ctx, played)
		return j.value, j.guesses
	}
	features := slices.Clone(b.summary.describe(v, b.geometry(0)))
	if value = min(b.nets.Value.Eval(features), 1); waves == 1 {
		return value, nil
	}
	p.field.Reveal(p.board, v.Safe...)
	later, guesses := p.follow(ctx, waves-1)
	if played && p.source.Below(sampledOneIn) == 0 {
		p.values = append(p.values, neural.Sample{Parts: features, Target: float32(later)})
	}
	return value + float64(lambda*(later-value)), guesses
}

func trainingSettings() settings {
	return settings{endgameLayouts: 1500, endgameBudget: 1_500_000, budget: 1e6}
}

// assessOnce assesses the position that was analysed last, unless that was done before.
func (p *selfPlayer) assessOnce(ctx context.Context, played bool) assessment {
	f, digest := &p.field, fnv.New64a()
	fmt.Fprint(digest, f.Size, f.Total, played)
	digest.Write(f.State)
	_ = binary.Write(digest, binary.LittleEndian, f.Need)
	key := digest.Sum64()
	if _, ok := p.assessed[key]; !ok {
		p.assessed[key] = p.assess(ctx, played)
	}
	return p.assessed[key]
}

// assess values a position as the look-ahead would, by the shortlist's first two
// cells. Where the game goes on, it weighs two more, and samples all four.
func (p *selfPlayer) assess(ctx context.Context, played bool) assessment {
	b, root := &p.bot, &p.bot.plies[0]
	at, reason, chance := b.forced(ctx, &root.snapshot)
	if reason == Endgame {
		return assessment{value: chance}
	}
	if reason != Progress {
		return assessment{b.open(ctx, 0, at, 0), []candidate{{at: at}}}
	}
	guesses := b.weighCandidates(ctx, innerWidth)
	value := guesses[0].value
	if !played {
		return assessment{value: value}
	}
	guesses = slices.Clone(guesses)
	rest := root.shortlist.candidates[len(guesses):]
	for i := range min(2, len(rest)) { // from near the top, as a rule
		c := random.Draw(p.source, rest[:min(len(rest), 2<<p.source.Below(3+3*i))], i)
		guesses = append(guesses, candidate{c.at, b.open(ctx, 0, c.at, 0)})
	}
	sortCandidates(guesses)
	for _, c := range guesses {
		features := slices.Clone(root.shortlist.describe(&root.snapshot, &root.geometry, c.at))
		p.priors = append(p.priors, neural.Sample{Parts: features, Target: float32(c.value / value)})
	}
	return assessment{value, guesses}
}

// A line is where a guess leads on the real board, with a few safe cells after
// it, as the look-ahead sees that beforehand. It has no steps if the guess loses.
type line struct {
	steps        []step
	opened, safe []count.Spot // the cells of the steps, and those that are safe at the end
}

// A step is the outcome of opening one cell.
type step struct {
	features []float32 // none if the game is won
	value    float64   // by the net
	expected float64   // the mean value of all the outcomes that the cell might have had
}

func (p *selfPlayer) imagine(ctx context.Context, guesses []candidate) []line {
	p.bot.Counter.AnalyzeField(ctx, &p.field)
	v := p.bot.start(trainingSettings())
	lines := make([]line, len(guesses))
	for i, guess := range guesses {
		if !p.board.IsMine(v.Cell(guess.at)) {
			p.extend(ctx, &lines[i], guess.at)
		}
	}
	return lines
}

// extend adds the step of opening a cell, and by chance some more.
func (p *selfPlayer) extend(ctx context.Context, t *line, at count.Spot) {
	const mostSteps = 3
	b, level := &p.bot, len(t.steps)
	v, next := &b.plies[level].snapshot, &b.plies[level+1]
	t.steps, t.opened = append(t.steps, step{}), append(t.opened, at)
	for n := range b.outcomes(ctx, level, at) {
		happens := n.shown == v.MinesAround(p.board, at)
		if !happens && level == 0 { // no sample needs the mean of the guess
			continue
		}
		s, value := &t.steps[level], b.estimate(level+1)
		if s.expected += float64(n.chance * value); !happens {
			continue
		}
		s.value, t.safe = value, slices.Clone(next.snapshot.Safe)
		if next.snapshot.UndecidedCount > 0 {
			s.features = slices.Clone(b.summary.features)
		}
		if safe := bestSafe(&next.snapshot); safe != 0 && len(t.steps) < mostSteps && p.source.Below(4) > 0 {
			p.extend(ctx, t, safe)
		}
	}
}

// sample gives each step a target, from the value after the last. The luck of
// each later step is taken out.
func (p *selfPlayer) sample(steps []step, target float64) {
	for _, s := range slices.Backward(steps) {
		if s.features != nil {
			p.values = append(p.values, neural.Sample{Parts: s.features, Target: float32(target)})
		}
		target = s.expected + float64(lambda*(target-s.value))
	}
}

// randomBoard deals from a source that is in use, which package deal cannot do.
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
