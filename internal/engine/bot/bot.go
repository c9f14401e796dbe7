package bot

import (
	"context"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/engine/neural"
)

//go:generate go run ./train -o weights.go

// Nets are the two networks that guide the look-ahead.
type Nets struct {
	Value neural.Net // estimates the chance of winning from a position
	Prior neural.Net // ranks the cells to guess
}

func trainedNets() Nets {
	return Nets{
		Value: neural.Net{Features: valueFeatures, Rows: valueWeights[:]},
		Prior: neural.Net{Features: priorFeatures, Rows: priorWeights[:]},
	}
}

// A Bot chooses moves. It keeps its memory from one call to the next, but nothing
// that affects a result. The zero value is ready for use. It is not safe for
// concurrent use.
type Bot struct {
	// Counter is free for other analyses between the bot's moves.
	Counter count.Counter

	settings
	nets       Nets
	tiles      []mines.Tile
	remembered map[earlyPosition]Choice

	plies   [mostPlies]ply // the position, and those imagined after each further move
	tree    tree
	spent   int // of the look-ahead's budget
	endgame endgame
	chain   count.PairChain
	summary summary
}

// guess chooses a cell of the position that was analysed last, which has odds but
// no safe cell.
func (b *Bot) guess(ctx context.Context, s settings) Choice {
	v := b.start(s)
	at, reason, chance := b.forced(ctx, v)
	if reason == Progress {
		at = b.choose(ctx, v)
	}
	return Choice{Cell: v.Cell(at), Reason: reason, WinChance: chance}
}

func (b *Bot) start(s settings) *count.Snapshot {
	if b.nets.Value.Rows == nil {
		b.nets = trainedNets()
	}
	b.settings, b.spent = s, 0
	root := &b.plies[0]
	root.node, root.hasSnapshot, root.hasGeometry = b.tree.restart(), true, false
	b.Counter.Snapshot(&root.snapshot)
	return &root.snapshot
}

// forced returns a guess that is provably the best, or else the reason Progress.
func (b *Bot) forced(ctx context.Context, v *count.Snapshot) (at count.Spot, reason Reason, winChance float64) {
	if e := &b.endgame; v.Layouts().Float() <= b.endgameLayouts && e.ListAll(v) {
		if at, wins, ok := e.solve(ctx, b.endgameBudget); ok {
			return at, Endgame, float64(wins) / float64(len(e.Layouts))
		}
	}
	at, reason = b.unavoidable(ctx, v)
	return at, reason, 0
}

// unavoidable returns a guess that no other move can help with, or else the
// reason Progress. Such a risk is best run at once, for what it may reveal.
func (b *Bot) unavoidable(ctx context.Context, v *count.Snapshot) (count.Spot, Reason) {
	for _, at := range v.Frontier {
		if b.chain.IsFiftyFifty(&v.Field, at) {
			return at, FiftyFifty
		}
	}
	for _, at := range v.Frontier {
		if b.chain.IsFreeGuess(&v.Field, at) {
			return at, FreeGuess
		}
	}
	if e := &b.endgame; e.ListSealed(v, b.endgameLayouts) {
		if at, _, ok := e.solve(ctx, b.endgameBudget); ok {
			return at, Sealed
		}
	}
	return 0, Progress
}

// choose returns the guess that looks best, where none is known to be.
func (b *Bot) choose(ctx context.Context, v *count.Snapshot) count.Spot {
	const playOutWidth, playOutMargin = 8, 0.1
	if v.Layouts().Float() > b.playOutLayouts || !b.endgame.ListAll(v) {
		return b.compare(ctx)
	}
	rivals := leaders(b.weighCandidates(ctx, b.width), playOutWidth, playOutMargin)
	if len(rivals) == 1 {
		return rivals[0].at
	}
	return b.endgame.playOut(ctx, rivals, b.playOutBudget)
}
