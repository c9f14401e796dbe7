package cli

import (
	"context"
	"errors"
	"testing"
)

func TestInOrderStopsAtTheFirstError(t *testing.T) {
	failure := errors.New("failure")
	next := 0
	for n, err := range inOrder(t.Context(), 1000, func(_ context.Context, n int) (int, error) {
		if n >= 500 {
			return n, failure
		}
		return n, nil
	}) {
		if n != next || (err != nil) != (n == 500) {
			t.Fatalf("got %d, %v, want item %d", n, err, next)
		}
		next++
	}
	if next != 501 {
		t.Errorf("got %d items, want 501", next)
	}
}

func TestInOrderEndsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range inOrder(ctx, 1<<30, func(_ context.Context, n int) (int, error) { return n, nil }) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("got %v", last)
	}
}
