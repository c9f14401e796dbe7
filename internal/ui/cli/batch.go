package cli

import (
	"cmp"
	"context"
	"iter"
	"runtime"
)

// inOrder yields produce(0) to produce(count-1) in that order, while every core
// works ahead on the next ones. It ends with ctx's error if that is cancelled.
func inOrder[T any](ctx context.Context, count int, produce func(context.Context, int) (T, error)) iter.Seq2[T, error] {
	type result struct {
		value T
		err   error
	}
	return func(yield func(T, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		// Worker w makes every item n with n%workers == w, so reading the
		// workers in turn keeps the order, and their queues even out slow items.
		queues := make([]chan result, min(runtime.GOMAXPROCS(0), count))
		for w := range queues {
			queues[w] = make(chan result, 32)
			go func() {
				for n := w; n < count && ctx.Err() == nil; n += len(queues) {
					value, err := produce(ctx, n)
					select {
					case queues[w] <- result{value, err}:
					case <-ctx.Done():
					}
				}
			}()
		}
		for n := range count {
			var next result
			select {
			case next = <-queues[n%len(queues)]:
			case <-ctx.Done():
			}
			// After a cancellation a worker may have dropped an item.
			if next.err = cmp.Or(ctx.Err(), next.err); !yield(next.value, next.err) || next.err != nil {
				return
			}
		}
	}
}
