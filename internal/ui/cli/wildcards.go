package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
)

// withWildcards lets a command that takes many files take *.json on Windows,
// whose shells leave that to the program. It is not for the other commands:
// * and ? are also the cells of a board or a position given as an argument.
func withWildcards(cmd *cobra.Command) *cobra.Command {
	if run := cmd.RunE; runtime.GOOS == "windows" {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			if cmd.ArgsLenAtDash() >= 0 { // what follows is another program's
				return run(cmd, args)
			}
			var names []string
			for _, arg := range args {
				names = append(names, expandWildcards(arg)...)
			}
			return run(cmd, names)
		}
	}
	return cmd
}

// expandWildcards matches as Windows does, and filepath.Glob does not: in any
// case, and with [ as a plain character. A pattern that matches nothing is kept,
// for the message about a missing file.
func expandWildcards(arg string) (names []string) {
	dir, pattern := filepath.Split(arg)
	if !strings.ContainsAny(pattern, "*?") {
		return []string{arg}
	}
	pattern = strings.ReplaceAll(strings.ToLower(pattern), "[", "[[]")
	entries, _ := os.ReadDir(cmp.Or(dir, "."))
	for _, entry := range entries {
		matches, _ := filepath.Match(pattern, strings.ToLower(entry.Name()))
		if hidden := entry.Name()[0] == '.' && pattern[0] != '.'; matches && !hidden {
			names = append(names, dir+entry.Name())
		}
	}
	if names == nil {
		return []string{arg}
	}
	return names
}
