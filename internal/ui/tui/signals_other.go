//go:build !unix

package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// Without job control, Ctrl-Z only pauses the game.

func endOnSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}

func forwardStops(*tea.Program) (stop func()) { return func() {} }

func (*app) stopProcess() tea.Cmd { return nil }
