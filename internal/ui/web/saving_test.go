package web

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mines/mines/internal/ui/web/webtest"
)

// The page plays where nothing can be saved at first, gives up by a slip, and loses its game to another page.
func TestBrowserLosesNoGame(t *testing.T) {
	browser, s := startBrowser(t), startServer(t)
	s.home = filepath.Join(t.TempDir(), "in the way")
	check(t, os.WriteFile(s.home, nil, 0o600))
	s.restart()
	b := openTab(browser, s, "#code="+webtest.Code(t, webtest.Layout...))
	b.awaitTiles(webtest.Opening...)
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	b.do(chromedp.KeyEvent("3"))
	b.awaitText("#mines-left", "99")
	b.do(chromedp.KeyEvent("u"))
	b.awaitTiles("F1000")
	b.awaitText("#saving", "Cannot save games")
	check(t, os.Remove(s.home))
	b.awaitText("#toast", "Saving works again")
	b.await(`"hidden: " + document.querySelector("#saving").hidden`, "hidden: true")

	call[any](s, "PUT tables/another-page", nil)
	b.awaitText("#veil", "another tab")
	b.awaitTiles("#####", "#####", "#####")
	b.click("#go-on")
	b.awaitTiles("F1000")
}
