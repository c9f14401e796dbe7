package solve_test

import (
	"context"
	"fmt"

	"github.com/mines/mines"
	"github.com/mines/mines/solve"
)

func ExampleProve() {
	ctx := context.Background()
	p, _ := mines.ParsePosition(2, "1#1##")
	odds, _ := solve.Analyze(ctx, p)
	proof, _ := solve.Prove(ctx, p, odds, mines.Cell{Row: 0, Col: 3})
	for _, step := range proof.Steps {
		fmt.Println(step.Text)
	}
	// Output:
	// The 1 at (0,0) touches only 1 covered cell, so (0,1) is a mine.
	// The 1 at (0,2) already has its mine at (0,1), so (0,3) is safe.
}

func ExampleProveEasiest() {
	ctx := context.Background()
	p, _ := mines.ParsePosition(2, "###", "121")
	odds, _ := solve.Analyze(ctx, p)
	proof, _ := solve.ProveEasiest(ctx, p, odds)
	fmt.Println(proof.Cell, proof.Depth, proof.Steps[0].Pattern)
	// Output: (0,1) two clues 1-2-1
}

func ExampleExplain() {
	ctx := context.Background()
	p, _ := mines.ParsePosition(2, "#1#1#")
	odds, _ := solve.Analyze(ctx, p)
	steps, _ := solve.Explain(ctx, p, odds)
	for _, step := range steps {
		fmt.Println(step.Depth, step.Clues, "safe", step.Safe, "mined", step.Mined, "after", step.After)
	}
	// Output:
	// mine total [(0,1)] safe [] mined [(0,4)] after []
	// one clue [(0,3)] safe [(0,2)] mined [] after [0]
	// one clue [(0,1)] safe [] mined [(0,0)] after [1]
}

func ExampleTwoLayouts() {
	ctx := context.Background()
	p, _ := mines.ParsePosition(1, "#1#")
	odds, _ := solve.Analyze(ctx, p)
	safe, mined, _ := solve.TwoLayouts(ctx, p, odds, mines.Cell{Row: 0, Col: 0})
	fmt.Println(safe, mined)
	// Output: ..* *..
}

func ExampleDepth_UnmarshalText() {
	name, _ := solve.TwoClues.MarshalText()
	var depth solve.Depth
	err := depth.UnmarshalText(name)
	fmt.Println(depth, err)
	fmt.Println(depth.UnmarshalText([]byte("deep")))
	// Output:
	// two clues <nil>
	// found depth "deep", expected one clue, two clues, many clues or mine total
}
