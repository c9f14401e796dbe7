// Command manpages writes the man pages and shell completions of a release into
// a folder. It stands apart so that the mines binary does not link a Markdown
// renderer.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"github.com/mines/mines/internal/ui/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manpages FOLDER")
	}
	man, completions := filepath.Join(os.Args[1], "man"), filepath.Join(os.Args[1], "completions")
	root := cli.NewCommand()
	root.DisableAutoGenTag = true
	err := errors.Join(
		os.MkdirAll(man, 0o755),
		os.MkdirAll(completions, 0o755),
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "mines", Manual: "Games"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "mines.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_mines")),
		root.GenFishCompletionFile(filepath.Join(completions, "mines.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "mines.ps1")),
	)
	if err != nil {
		log.Fatal(err)
	}
}
