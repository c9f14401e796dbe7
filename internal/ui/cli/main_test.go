package cli

import (
	"os"
	"testing"
)

func TestClosedPipeIsNoFailure(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	for err == nil { // a process that another test is starting may hold the reader for a moment
		_, err = writer.WriteString("text")
	}
	if status := exitStatus(err); status != exitDone {
		t.Errorf("%v: exit status %d", err, status)
	}
}
