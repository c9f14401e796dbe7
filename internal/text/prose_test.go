package text

import "testing"

func TestList(t *testing.T) {
	for n, want := range []string{"", "1", "1 or 2", "1, 2 or 3", "1, 2 or 2 more"} {
		if got := List([]int{1, 2, 3, 4}[:n], "or", 3); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	if got, want := Wrap(" 1. ab 1-2-1 cd efghijklm n", 7, "  "), " 1. ab\n  1-2-1\n  cd\n  efghijklm\n  n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
