// Command library shows the public packages at work: it deals a board, writes
// it as a task's input, numbers that, and clears the board with the solver.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/notation"
	"github.com/mines/mines/solve"
	"github.com/mines/mines/task"
)

func main() {
	start := mines.Cell{Row: 4, Col: 4}
	board, err := deal.Random(mines.Beginner, mines.FirstOpen, start, 1)
	if err != nil {
		log.Fatal(err)
	}

	var input bytes.Buffer
	if err := notation.WriteBoards(&input, notation.Field, notation.Puzzle{Board: board}); err != nil {
		log.Fatal(err)
	}
	if err := task.Number(os.Stdout, &input); err != nil {
		log.Fatal(err)
	}

	game := mines.NewGame(board, mines.Rules{})
	var solver solve.Solver
	for next := start; ; {
		if err := game.Apply(mines.Move{Action: mines.Reveal, Cell: next}); err != nil {
			log.Fatal(err)
		}
		if game.Status() != mines.Playing {
			break
		}
		choice, err := solver.Best(context.Background(), game.Position(), mines.FirstOpen, solve.Normal)
		if err != nil {
			log.Fatal(err)
		}
		next = choice.Cell
	}
	fmt.Println("The solver", game.Status())
}
