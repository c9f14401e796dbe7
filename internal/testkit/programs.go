// Package testkit holds what the tests of several packages share.
package testkit

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of another program that a test needs. Without it
// the test skips, or fails where MINES_REQUIRE_PROGRAMS is set, as it is in CI.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("MINES_REQUIRE_PROGRAMS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return path
}

// Stress reports whether long tests should run at their full size.
func Stress() bool { return os.Getenv("MINES_STRESS") != "" }
