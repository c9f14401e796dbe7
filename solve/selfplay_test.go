package solve

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/neural"
	"github.com/mines/mines/internal/random"
)

// A selfPlayer plays games, and gathers samples for both nets.
type selfPlayer struct {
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

const (
	// How many waves of safe cells are followed after the guess that is played,
	// and after the others.
	allWaves, sideWaves = 1 << 30, 3

	// hindsight is how much of a value comes from what happens later, and not
	// from the net's own estimate: the lambda of temporal-difference learning.
	hindsight = 0.8
)

// play plays a game. At each guess it also tries the next best cells on the real
// board, and samples where each leads.
func (p *selfPlayer) play(ctx context.Context) {
	level, rule := p.level(), []mines.FirstClick{mines.FirstSafe, mines.FirstSafe, mines.FirstOpen}[p.source.Below(3)]
	start := firstMove(level.Size, rule, 0).Cell
	p.board = randomBoard(p.source, level, rule, start)
	f := &p.field
	f.load(level.Size, slices.Repeat([]mines.Tile{mines.Covered}, level.Size.Area()), level.Mines)
	reveal(f, p.board, f.spot(start))
	var here field
	for _, guesses := p.follow(ctx, allWaves); len(guesses) > 0; {
		here.copyFrom(f)
		trails := p.imagine(ctx, guesses)
		guesses = nil
		for i, t := range slices.Backward(trails) {
			if len(t.steps) == 0 {
				continue
			}
			f.copyFrom(&here)
			reveal(f, p.board, append(t.opened, t.safe...)...)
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
// the judgement at the end. That is far less noisy than the judgement alone.
func (p *selfPlayer) follow(ctx context.Context, waves int) (value float64, guesses []candidate) {
	const sampledOneIn = 4
	played := waves > sideWaves // the game goes on by this line
	p.analyzeField(ctx)
	b := &p.bot
	v, ground := b.start(&p.analysis, trainingSettings), &b.plies[0].survey
	p.field.copyFrom(&v.field)
	if v.undecidedCount == 0 {
		return 1, nil
	}
	if len(v.safe) == 0 {
		j := p.judgement(ctx, played)
		return j.value, j.guesses
	}
	ground.fill(v)
	features := slices.Clone(b.summary.describe(v, ground))
	if value = min(b.value.Eval(features), 1); waves == 1 {
		return value, nil
	}
	reveal(&p.field, p.board, v.safe...)
	later, guesses := p.follow(ctx, waves-1)
	if played && p.source.Below(sampledOneIn) == 0 {
		p.values = append(p.values, neural.Sample{Parts: features, Target: float32(later)})
	}
	return value + float64(hindsight*(later-value)), guesses
}

var trainingSettings = settings{endgameLayouts: 500, endgameBudget: 500_000, budget: 1e6}

// judgement judges the position that was analysed last, unless that was done before.
func (p *selfPlayer) judgement(ctx context.Context, played bool) judgement {
	f, digest := &p.field, fnv.New64a()
	fmt.Fprint(digest, f.size, f.total, played)
	digest.Write(f.state)
	_ = binary.Write(digest, binary.LittleEndian, f.need)
	key := digest.Sum64()
	if _, ok := p.judged[key]; !ok {
		p.judged[key] = p.judge(ctx, played)
	}
	return p.judged[key]
}

// judge values a position as the look-ahead would, by the shortlist's first two
// cells. Where the game goes on, it weighs two more, and samples all four.
func (p *selfPlayer) judge(ctx context.Context, played bool) judgement {
	b, root := &p.bot, &p.bot.plies[0]
	at, reason, chance := b.forced(ctx, &root.view)
	if reason == Endgame {
		return judgement{value: chance}
	}
	if reason != Progress {
		root.survey.fill(&root.view)
		return judgement{b.open(ctx, 0, at, 0), []candidate{{at: at}}}
	}
	guesses := b.weighCandidates(ctx, 0, innerWidth)
	value := guesses[0].value
	if !played {
		return judgement{value: value}
	}
	guesses = slices.Clone(guesses)
	rest := root.shortlist.candidates[len(guesses):]
	for i := range min(2, len(rest)) { // from near the top, as a rule
		c := random.Draw(p.source, rest[:min(len(rest), 2<<p.source.Below(3+3*i))], i)
		guesses = append(guesses, candidate{c.at, b.open(ctx, 0, c.at, 0)})
	}
	sortCandidates(guesses)
	for _, c := range guesses {
		features := slices.Clone(root.shortlist.describe(&root.view, &root.survey, c.at))
		p.priors = append(p.priors, neural.Sample{Parts: features, Target: float32(c.value / value)})
	}
	return judgement{value, guesses}
}

// A trail is where a guess leads on the real board, with a few safe cells after
// it, as the look-ahead sees that beforehand. It has no steps if the guess loses.
type trail struct {
	steps        []step
	opened, safe []spot // the cells of the steps, and those that are safe at the end
}

// A step is the outcome of opening one cell.
type step struct {
	features []float32 // none if the game is won
	value    float64   // by the net
	expected float64   // the mean value of all the outcomes that the cell might have had
}

func (p *selfPlayer) imagine(ctx context.Context, guesses []candidate) []trail {
	p.analyzeField(ctx)
	v := p.bot.start(&p.analysis, trainingSettings)
	p.bot.plies[0].survey.fill(v)
	trails := make([]trail, len(guesses))
	for i, guess := range guesses {
		if !p.board.IsMine(v.cell(guess.at)) {
			p.extend(ctx, &trails[i], guess.at)
		}
	}
	return trails
}

// extend adds the step of opening a cell, and by chance some more.
func (p *selfPlayer) extend(ctx context.Context, t *trail, at spot) {
	const mostSteps = 3
	b, level := &p.bot, len(t.steps)
	v, next := &b.plies[level].view, &b.plies[level+1]
	t.steps, t.opened = append(t.steps, step{}), append(t.opened, at)
	for chance := range p.outcomes(ctx, v, &next.view, at) {
		happens := next.view.opened.need[at] == minesAround(&v.field, p.board, at)
		if !happens && level == 0 { // no sample needs the mean of the guess
			continue
		}
		s, value := &t.steps[level], b.estimate(level+1)
		if s.expected += float64(chance * value); !happens {
			continue
		}
		s.value, t.safe = value, slices.Clone(next.view.safe)
		if next.view.undecidedCount > 0 {
			s.features = slices.Clone(b.summary.features)
		}
		if safe := next.view.bestSafe(); safe != 0 && len(t.steps) < mostSteps && p.source.Below(4) > 0 {
			next.survey.fill(&next.view)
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
		target = s.expected + float64(hindsight*(target-s.value))
	}
}

// reveal opens cells of a board that are no mines.
func reveal(f *field, board mines.Board, cells ...spot) {
	for _, at := range cells {
		f.open(at)
		f.need[at] = minesAround(f, board, at)
	}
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
