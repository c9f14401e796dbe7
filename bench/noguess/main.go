// Noguess compares mines generate --no-guess with Simon Tatham's Mines: the CPU
// time that a board takes, and how far the boards differ from random ones.
//
// It needs sgt-mines, of Debian's sgt-puzzles, on the PATH:
//
//	go run ./bench/noguess
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/mines/mines/internal/engine/formats"
)

// batch is how many boards one run of a program deals.
const batch = 100

func main() {
	rounds := flag.Int("rounds", 10, fmt.Sprintf("how often each program deals %d boards", batch))
	flag.Parse()
	if err := run(*rounds); err != nil {
		log.Fatal(err)
	}
}

func run(rounds int) error {
	dir, err := os.MkdirTemp("", "noguess")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if out, err := exec.Command("go", "build", "-o", dir, "github.com/mines/mines/cmd/mines").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	ours := filepath.Join(dir, "mines")

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "mines\tboards\tCPU ms\tspeed\ttouching pairs\t3BV")
	for _, count := range []int{99, 130, 170} {
		var random, noGuess, tatham tally
		// The programs take turns, so that a change of load hits all alike.
		for seed := range rounds {
			generate := fmt.Sprintf("generate --rows 16 --cols 30 --mines %d --count %d --seed %d --to tatham", count, batch, seed)
			if err := errors.Join(
				random.add(ours, generate),
				noGuess.add(ours, generate+" --no-guess"),
				tatham.add("sgt-mines", fmt.Sprintf("--generate %d 30x16n%d#%d", batch, count, seed)),
			); err != nil {
				return err
			}
		}
		fmt.Fprintf(table, "%d\trandom\t\t\t%s\n", count, random.shape())
		fmt.Fprintf(table, "\tmines\t%.2f\t%.1fx\t%s\n", noGuess.milliseconds(), tatham.milliseconds()/noGuess.milliseconds(), noGuess.shape())
		fmt.Fprintf(table, "\tsgt-mines\t%.2f\t1x\t%s\n", tatham.milliseconds(), tatham.shape())
	}
	return table.Flush()
}

// A tally sums up the boards of one program.
type tally struct {
	boards, touchingPairs, bbbv float64
	cpu                         time.Duration
}

func (t *tally) add(program, args string) error {
	cmd := exec.Command(program, strings.Fields(args)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return err
	}
	t.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	for p, err := range formats.ReadBoards(out, program, formats.Tatham) {
		if err != nil {
			return err
		}
		t.boards++
		t.bbbv += float64(p.Board.Measure().BBBV)
		for _, c := range p.Board.Mines() {
			t.touchingPairs += float64(p.Board.Adjacent(c)) / 2
		}
	}
	return nil
}

func (t *tally) milliseconds() float64 { return 1000 * t.cpu.Seconds() / t.boards }

func (t *tally) shape() string {
	return fmt.Sprintf("%.1f\t%.1f", t.touchingPairs/t.boards, t.bbbv/t.boards)
}
