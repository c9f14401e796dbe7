package session

import (
	"context"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/engine/formats"
)

// A Search is the search for a no-guess board, which may take seconds. It is
// plain data, so that it can run somewhere else.
type Search struct {
	Level mines.Level
	Daily time.Time // the day whose board it is; if zero, Start and Seed give the board
	Start mines.Cell
	Seed  uint64
}

// Run does the search.
func (s Search) Run(ctx context.Context) (formats.Puzzle, error) {
	if s.Daily.IsZero() {
		board, err := deal.NoGuess(ctx, s.Level, s.Start, s.Seed, deal.Options{})
		return formats.Puzzle{Board: board, Start: &s.Start}, err
	}
	board, start, err := deal.Daily(ctx, s.Level, s.Daily)
	return formats.Puzzle{Board: board, Start: &start}, err
}

// A Searcher gets the result of [Search.Run] in its own way.
type Searcher func(Search) (formats.Puzzle, error)

type searcherKey struct{}

// WithSearcher returns a context whose sessions leave their searches to a searcher.
func WithSearcher(ctx context.Context, searcher Searcher) context.Context {
	return context.WithValue(ctx, searcherKey{}, searcher)
}

func runSearch(ctx context.Context, s Search) (formats.Puzzle, error) {
	if searcher, ok := ctx.Value(searcherKey{}).(Searcher); ok {
		return searcher(s)
	}
	return s.Run(ctx)
}
