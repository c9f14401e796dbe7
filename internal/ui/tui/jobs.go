package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A jobResult is the end of some work, to be applied between two inputs.
type jobResult func()

// A job is work that goes on beside the player's input. Its result is dropped
// if it is stopped or replaced first.
type job struct{ cancel context.CancelFunc }

func (j *job) running() bool { return j.cancel != nil }

func (j *job) stop() {
	if j.running() {
		j.cancel()
		j.cancel = nil
	}
}

// start runs work on another goroutine and then hands its result to done.
func start[T any](a *app, j *job, work func(context.Context) (T, error), done func(T, error)) {
	j.stop()
	ctx, cancel := context.WithCancel(a.ctx)
	j.cancel = cancel
	a.run(func() tea.Msg {
		result, err := work(ctx)
		return jobResult(func() {
			if ctx.Err() == nil {
				j.stop()
				done(result, err)
			}
		})
	})
}

// after calls do once the delay has passed.
func (a *app) after(j *job, delay time.Duration, do func()) {
	start(a, j, func(ctx context.Context) (struct{}, error) {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return struct{}{}, nil
	}, func(struct{}, error) { do() })
}

// A wait is work that has the screens and the session to itself. Meanwhile the
// latest frame stays up, and input is kept for afterwards.
type wait struct {
	label  string
	cancel context.CancelFunc
	done   chan struct{}
	then   func()
	held   []tea.Msg
}

type waitOver struct{}

// await runs work and then calls then. The player can call cancel, if there is
// one, which must make work return. Work that takes no more than a blink shows no label.
func (a *app) await(label string, cancel context.CancelFunc, work, then func()) {
	const blink = 50 * time.Millisecond
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	select {
	case <-done:
		then()
	case <-time.After(blink):
		if cancel == nil {
			cancel = func() {}
		} else {
			label += " (esc cancels)"
		}
		a.waiting = &wait{label: label, cancel: cancel, done: done, then: then}
		a.run(func() tea.Msg { <-done; return waitOver{} })
	}
}

func (a *app) handleWaiting(msg tea.Msg) {
	w := a.waiting
	switch msg := msg.(type) {
	case waitOver:
		a.waiting = nil
		w.then()
		for _, held := range w.held {
			a.handle(held)
		}
		return
	case tea.KeyPressMsg:
		switch msg.String() {
		case "esc": // drops what was typed ahead too
			w.cancel()
			w.held = slices.DeleteFunc(w.held, func(held tea.Msg) bool { _, key := held.(tea.KeyPressMsg); return key })
			return
		case "q":
			w.cancel()
		}
	}
	w.held = append(w.held, msg)
}

func (w *wait) draw(c, latest *canvas) {
	for y := range min(latest.Height(), c.Height()-1) {
		copy(c.Lines[y], latest.Lines[y])
	}
	c.centre(c.Height()-1, w.label, c.accent)
}
