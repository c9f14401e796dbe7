package mines_test

import (
	"fmt"
	"log"

	"github.com/mines/mines"
)

func ExampleGame_Apply() {
	board, err := mines.ParseBoard(
		"...*",
		"....",
		"*...",
	)
	if err != nil {
		log.Fatal(err)
	}
	game := mines.NewGame(board, mines.Rules{})
	fmt.Println(game.Apply(mines.Move{Action: mines.Reveal, Cell: mines.Cell{Row: 0, Col: 0}}))
	fmt.Println(game.Apply(mines.Move{Action: mines.Flag, Cell: mines.Cell{Row: 0, Col: 1}}))
	fmt.Println(game.Position())
	// Output:
	// <nil>
	// the cell is already revealed
	// 001#
	// 111#
	// ####
}

func ExampleBoard_Adjacent() {
	board, err := mines.NewBoard(mines.Size{Rows: 8, Cols: 8}, []mines.Cell{{Row: 0, Col: 0}, {Row: 2, Col: 1}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Adjacent(mines.Cell{Row: 1, Col: 0}))
	// Output: 2
}

func ExampleParsePosition() {
	position, err := mines.ParsePosition(2, "-1F", ".1?")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Lines())
	// Output: [#1F 01#]
}
