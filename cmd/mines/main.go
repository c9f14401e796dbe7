// Command mines numbers Minesweeper boards, plays the game, and analyses it.
package main

import (
	"os"

	"github.com/mines/mines/internal/ui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
