package cli

import (
	"bufio"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/study/hint"
)

func TestSolveAnswersBeforeItReadsOn(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "mines", "solve", "--json")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	answers := bufio.NewReader(out)
	for total, want := range []string{`{"error":`, `"move":[0,0]`, `"move":[0,2]`} {
		fmt.Fprintf(in, `{"position":["#1#1#"],"mines":%d}`+"\n", total)
		if got, err := answers.ReadString('\n'); !strings.Contains(got, want) {
			t.Fatalf("got %q, %v; want %s in it", got, err, want)
		}
	}
	in.Close()
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailed {
		t.Errorf("got %v, want exit status 1", err)
	}
}

func TestReadLongLineSkipsTheRestOfALongOne(t *testing.T) {
	r := bufio.NewReaderSize(strings.NewReader(strings.Repeat("x", 1000)+"\nnext\n"), 16)
	long, _ := readLongLine(r, 100)
	next, _ := readLongLine(r, 100)
	if len(long) <= 100 || len(long) > 116 || string(next) != "next\n" {
		t.Errorf("got %d bytes, then %q", len(long), next)
	}
}

func FuzzSolveRequest(f *testing.F) {
	f.Add(`{"position":["#1#1#"],"mines":2,"first_click":"open"}`)
	f.Add(`{"position":["#1#","1#1","F##"]}`)
	f.Add(`{"position":[["E",1],["E",2]],"open":["top"],"legend":{"E":"covered"}}`)
	f.Fuzz(func(t *testing.T, line string) {
		s := solveCommand{total: mines.UnknownMines}
		p, err := s.readRequest([]byte(line))
		if err != nil || p.Size().Area() > 100 {
			return
		}
		s.Explain = true
		report, err := s.ReportAsUsual(t.Context(), p)
		if err != nil {
			return
		}
		var page strings.Builder
		err = report.WriteText(&page, hint.Page{})
		if words := page.String(); err != nil || strings.Contains(words, "%!") || strings.Contains(words, "NaN") {
			t.Errorf("a slip in:\n%s", words)
		}
		answer := newSolveAnswer(report)
		if cell, ok := answer.Move.(mines.Cell); ok && (p.Tile(cell).IsOpen() || len(answer.Safe) > 0 && !slices.Contains(answer.Safe, cell)) {
			t.Errorf("the move %v is open, or a needless guess, in\n%v", cell, p)
		}
	})
}
