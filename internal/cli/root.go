package cli

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// version is set by the linker in a release build.
var version string

// NewCommand returns the mines command with all its subcommands.
func NewCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "mines",
		Short: "Minesweeper: number boards, play, solve and review",
		Long: `Minesweeper: number boards, check programs, play, solve and review.

With no command it starts a game, and takes the flags of 'mines play'.`,
		Example: `  mines                       # play
  mines number mine.txt       # print the boards of a task with every cell numbered
  mines play --simple         # the classroom text game
  mines serve                 # play in the browser`,
		Args:                       refuseUnknownCommand,
		SuggestionsMinimumDistance: 2,
		Version:                    buildVersion(),
		SilenceErrors:              true,
		SilenceUsage:               true,
	}
	root.AddCommand(
		// in the order of the help
		newPlayCommand(),
		newServeCommand(),
		newStatsCommand(),
		newNumberCommand(),
		newCheckCommand(),
		newSolveCommand(),
		newSimulateCommand(),
		newReviewCommand(),
		newGenerateCommand(),
		newConvertCommand(),
	)
	makePlayable(root)
	root.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	return root
}

func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q: did you mean %q?", args[0], near[0])
	}
	if _, err := os.Stat(args[0]); err == nil {
		return fmt.Errorf("unknown command %q: to number that file, run 'mines number %s'", args[0], args[0])
	}
	return fmt.Errorf("unknown command %q", args[0])
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
