package task_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/mines/mines/task"
)

func ExampleNumber() {
	input := strings.NewReader("2 4\n*...\n..*.\n0 0\n")
	if err := task.Number(os.Stdout, input); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Field #1:
	// *211
	// 12*1
}

func ExampleFrom() {
	input := strings.NewReader("1 3 3 2 1 1 2 2") // these numbers make a board in two formats
	if err := task.Number(os.Stdout, input, task.From(task.Sweep), task.To(task.Grid)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// *21
	// 2*1
	// 111
}

func ExampleInputError() {
	err := task.Number(io.Discard, strings.NewReader("1\n2\n1 1\n8 8\n"))
	if bad, ok := errors.AsType[*task.InputError](err); ok {
		fmt.Println(bad.Line)
		fmt.Println(bad)
	}
	// Output:
	// 4
	// input:4: board 1: row 8 is outside 0..7 (are the cells counted from 1?)
}

func TestNumberSolvesTheSamples(t *testing.T) {
	for _, name := range []string{"mine", "sweep"} {
		input, err := os.ReadFile("../examples/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		want, _ := os.ReadFile("../examples/" + name + ".out")
		var got bytes.Buffer
		if err := task.Number(&got, bytes.NewReader(input)); err != nil || got.String() != string(want) {
			t.Errorf("%s: got %v\n%s", name, err, &got)
		}
	}
}

func TestNumberRefusesAnUnknownFormat(t *testing.T) {
	if err := task.Number(io.Discard, strings.NewReader("*.\n"), task.To("xml")); err == nil || !strings.Contains(err.Error(), `"xml"`) {
		t.Errorf("got %v", err)
	}
}
