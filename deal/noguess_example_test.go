package deal_test

import (
	"context"
	"fmt"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
)

func ExampleNoGuess() {
	start := mines.Cell{Row: 8, Col: 15}
	b, err := deal.NoGuess(context.Background(), mines.Expert, start, 7, deal.Options{
		Logic: deal.Medium,
		BBBV:  deal.Range{Min: 150, Max: 150},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(b.Level(), "and a 3BV of", b.Measure().BBBV, "from", start)
	// Output: 16x30 with 99 mines and a 3BV of 150 from (8,15)
}

func ExampleRandomWithin() {
	b, _ := deal.RandomWithin(context.Background(), mines.Beginner, mines.FirstOpen, mines.Cell{}, 7, deal.Range{Min: 30, Max: 30})
	fmt.Println(b.Measure().BBBV)
	// Output: 30
}

func ExampleDaily() {
	date := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	b, start, _ := deal.Daily(context.Background(), mines.Beginner, date)
	fmt.Println(start, b.Mines())
	// Output: (4,4) [(0,0) (0,1) (0,2) (0,4) (2,1) (2,5) (4,1) (5,1) (6,3) (8,8)]
}

func ExamplePaper() {
	b, _ := mines.ParseBoard("*....", "...*.", ".....", "**...")
	clues, _ := deal.Paper(b)
	fmt.Println(clues)
	// Output:
	// ##111
	// 1#1#1
	// 2####
	// ##1#0
}
