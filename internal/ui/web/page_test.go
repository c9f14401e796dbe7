package web

import (
	"context"
	"testing"
)

// TestPage checks that the page does what a finger, a mouse or a screen reader meant, on any screen.
func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(context.Context, *testing.T){
		"touches": touchOnlyWhatIsMeant, "cards": keepTheBoardStill, "double clicks": doubleClick, "screen reader": playByScreenReader,
	} {
		t.Run(name, func(t *testing.T) { test(browser, t) })
	}
}
