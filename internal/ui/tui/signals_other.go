//go:build !unix

package tui

import tea "charm.land/bubbletea/v2"

// Without job control, Ctrl-Z only pauses the game.

func forwardSignals(*tea.Program) (stop func()) { return func() {} }

func stopProcess() tea.Cmd { return nil }
