// Command library shows the three public packages at work: it deals a board,
// numbers it, and clears it with the solver.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/solve"
)

func main() {
	start := mines.Cell{Row: 4, Col: 4}
	board, err := deal.Random(mines.Beginner, mines.FirstOpen, start, 1)
	if err != nil {
		log.Fatal(err)
	}
	printNumbered(board)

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

func printNumbered(board mines.Board) {
	for c := range board.Size().Cells() {
		if board.IsMine(c) {
			fmt.Print("*")
		} else {
			fmt.Print(board.Adjacent(c))
		}
		if c.Col == board.Size().Cols-1 {
			fmt.Println()
		}
	}
}
