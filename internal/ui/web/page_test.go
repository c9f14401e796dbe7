package web

import (
	"testing"

	"github.com/mines/mines/internal/testkit"
)

// TestPage checks that the page does what a finger, a mouse or a screen reader meant, on any screen.
func TestPage(t *testing.T) {
	browser := startBrowser(t)
	tests := map[string]browserTest{
		"touches": touchOnlyWhatIsMeant, "cards": keepTheBoardStill, "double clicks": doubleClick, "analyse": editAPosition,
		"screenshot": readAScreenshot,
	}
	if testkit.Stress() {
		tests["screen reader"], tests["screens"], tests["texts"] = playByScreenReader, fitEveryScreen, dropTexts
		tests["playback"], tests["sharing"] = playBack, startAndShare
		t.Run("charts", func(t *testing.T) { chartManyGames(browser, t) })
	}
	onBothHomes(browser, t, tests)
}
