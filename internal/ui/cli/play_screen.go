package cli

import (
	"context"
	"os"
	"slices"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/ui/tui"
)

func (f *playFlags) checkTheme() error {
	if anyChanged(f.cmd, "theme") && !slices.Contains(tui.Themes(), f.theme) {
		return usagef("found theme %.40q, expected %s", f.theme, text.List(tui.Themes(), "or", len(tui.Themes())))
	}
	return nil
}

func (f *playFlags) wantsScreen() bool {
	return !f.plain && !f.simple && isTerminal(os.Stdin) && obeysEscapes(os.Stdout)
}

func (f *playFlags) playScreen(ctx context.Context, manager *session.Manager, setup session.Setup) error {
	finishOnInterrupt(ctx)
	return tui.Run(ctx, manager, f.screenOptions(setup, manager.Settings()))
}

// screenOptions fills in from the settings what the flags leave open. A seed
// must deal the same board for everyone, so it takes nothing from them.
func (f *playFlags) screenOptions(setup session.Setup, settings session.Settings) tui.Options {
	if !anyChanged(f.cmd, "seed", "board", "code") {
		if !anyChanged(f.cmd, sizeFlags...) {
			setup.Kind.Level = settings.Level()
		}
		saved := settings.Setup().Kind
		if !anyChanged(f.cmd, "no-guess", "logic", "daily") && setup.Kind.FirstClick == mines.FirstOpen {
			setup.Kind.NoGuess, setup.Kind.Logic = saved.NoGuess, saved.Logic
		}
		if !anyChanged(f.cmd, "fair", "flag-win") {
			setup.Kind.Fair = saved.Fair
		}
	}
	setup.Resume = f.resume || !anyChanged(f.cmd, append(newGameFlags(), "resume")...)
	return tui.Options{Setup: setup, Theme: f.theme}
}
