package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/random"
)

// boardFlags are the flags of every command that deals boards.
type boardFlags struct {
	cmd        *cobra.Command
	name       string
	custom     mines.Level
	firstClick mines.FirstClick
	chosenSeed uint64
}

func addBoardFlags(cmd *cobra.Command, firstClick mines.FirstClick) *boardFlags {
	f := &boardFlags{cmd: cmd}
	flags := cmd.Flags()
	flags.StringVar(&f.name, "level", "", "beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (16x30, 99)")
	flags.IntVar(&f.custom.Size.Rows, "rows", mines.Classroom.Size.Rows, "rows of a custom board")
	flags.IntVar(&f.custom.Size.Cols, "cols", mines.Classroom.Size.Cols, "columns of a custom board")
	flags.IntVar(&f.custom.Mines, "mines", 0, "mines on a custom board (default 15 in every 100 cells)")
	flags.Uint64Var(&f.chosenSeed, "seed", 0, "the same seed deals the same boards (default random)")
	addFirstClickFlag(cmd, &f.firstClick, firstClick)
	completeWith(cmd, "level", "beginner", "intermediate", "expert")
	return f
}

func addFirstClickFlag(cmd *cobra.Command, rule *mines.FirstClick, fallback mines.FirstClick) {
	cmd.Flags().TextVar(rule, "first-click", fallback, "the `rule` for the first cell: open (a 0), safe (not a mine) or any")
	completeWith(cmd, "first-click", "open", "safe", "any")
}

// level returns the board that the flags ask for.
func (f *boardFlags) level() (mines.Level, error) {
	if anyChanged(f.cmd, "level") {
		if anyChanged(f.cmd, "rows", "cols", "mines") {
			return mines.Level{}, usagef("give either --level or --rows, --cols and --mines")
		}
		level, err := mines.ParseLevel(f.name)
		if err != nil {
			return level, usageError{err}
		}
		return level, nil
	}
	level := f.custom
	if !anyChanged(f.cmd, "mines") && level.Size.Validate() == nil {
		area := level.Size.Area()
		level.Mines = min(max(1, area*mines.Classroom.Mines/mines.Classroom.Size.Area()), area-1)
	}
	if err := level.Validate(); err != nil {
		return level, usageError{err}
	}
	return level, nil
}

// seed returns the seed that was given, or a fresh one at each call.
func (f *boardFlags) seed() uint64 {
	if anyChanged(f.cmd, "seed") {
		return f.chosenSeed
	}
	return random.Fresh()
}

func anyChanged(cmd *cobra.Command, names ...string) bool {
	return slices.ContainsFunc(names, cmd.Flags().Changed)
}

// completeWith offers a flag's values to shell completion.
func completeWith(cmd *cobra.Command, flag string, values ...string) {
	// This fails only for a flag that does not exist, which leaves nothing to complete.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
