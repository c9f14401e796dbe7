package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release build.
var version string

// NewCommand returns the mines command with all its subcommands.
func NewCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "mines",
		Short:         "Minesweeper: number boards, play, solve and review",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		// in the order of the help
		newNumberCommand(),
		newSolveCommand(),
		newGenerateCommand(),
		newConvertCommand(),
	)
	return root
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
