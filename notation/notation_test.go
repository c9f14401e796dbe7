package notation_test

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/notation"
)

func ExampleReadBoards() {
	for puzzle, err := range notation.ReadBoards([]byte("1\n2 4 2\n1 1\n2 3\n")) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle.Board)
	}
	// Output:
	// *...
	// ..*.
}

func ExampleWriteBoards() {
	board, err := mines.ParseBoard("*...", "..*.")
	if err != nil {
		log.Fatal(err)
	}
	if err := notation.WriteBoards(os.Stdout, notation.Sweep, notation.Puzzle{Board: board}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1
	// 2 4 2
	// 1 1
	// 2 3
}

func ExampleParseCode() {
	puzzle, err := notation.ParseCode("Try MS1040636M5RBC133B, it needs no guess.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Board.Level(), puzzle.Start)
	fmt.Println(notation.Code(puzzle))
	// Output:
	// 5x7 with 6 mines (3,4)
	// ms1040636m5rbc133b <nil>
}

func ExampleReadPosition() {
	position, err := notation.ReadPosition([]byte(`
  0 1 2
0 1 F -
1 1 2 -
Mines left: 1`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Lines(), position.Mines())
	// Output: [1F# 12#] 2
}

func ExampleLegend() {
	position, err := notation.ReadPosition([]byte("[['E', 'E'], ['1', '1'], ['B', 'B']]"), notation.Legend("E=covered,B=0"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Lines())
	// Output: [## 11 00]
}

func TestEveryFormatReadsBack(t *testing.T) {
	board, _ := mines.NewBoard(mines.Size{Rows: 8, Cols: 8}, []mines.Cell{{Row: 0, Col: 1}, {Row: 7, Col: 7}})
	for _, format := range []notation.Format{
		notation.Boards, notation.Sweep, notation.Field, notation.Grid, notation.JSON,
		notation.GameCode, notation.Tatham, notation.PTTACG, notation.MBF,
	} {
		var file bytes.Buffer
		if err := notation.WriteBoards(&file, format, notation.Puzzle{Board: board}); err != nil {
			t.Fatal(err)
		}
		for _, as := range []notation.Format{"", format} {
			for p, err := range notation.ReadBoardsAs(file.Bytes(), as) {
				if err != nil || !p.Board.Equal(board) {
					t.Errorf("%s: got %v\n%v", format, err, p.Board)
				}
			}
		}
	}
}

func TestWriteBoardsRefusesWithoutWriting(t *testing.T) {
	board, _ := mines.ParseBoard("*.")
	sound := notation.Puzzle{Board: board}
	for _, test := range []struct {
		format notation.Format
		second notation.Puzzle
		want   string
	}{
		{"xml", sound, `found format "xml"`},
		{notation.MBF, sound, "holds one"},
		{notation.Boards, sound, "cannot hold a 1x2 board"},
		{notation.GameCode, notation.Puzzle{}, "a board cannot be 0x0"},
		{notation.Tatham, notation.Puzzle{Board: board, Start: &mines.Cell{Row: 1}}, "the start (1,0) is outside"},
	} {
		var file bytes.Buffer
		if err := notation.WriteBoards(&file, test.format, sound, test.second); err == nil || !strings.Contains(err.Error(), test.want) || file.Len() > 0 {
			t.Errorf("%s: got %v and %q, want %q", test.format, err, &file, test.want)
		}
	}
}
