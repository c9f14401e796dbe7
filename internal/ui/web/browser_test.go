package web

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/stats"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/internal/ui/web/webtest"
)

func TestBrowser(t *testing.T) {
	browser := startBrowser(t)
	onBothHomes(browser, t, map[string]browserTest{
		"mouse": winByMouse, "keyboard": winByKeyboard, "touch": winByTouch, "files": dropFiles,
		"checker": checkAnOutput, "history": moveHistory, "drills": learnByDrills, "fair": playFair,
	})
	runEach(browser, t, "serve/", map[string]browserTest{"restart": surviveRestart, "token": playWithToken})
	if !testkit.Stress() {
		return
	}
	onBothHomes(browser, t, map[string]browserTest{
		"chords": chordWithTwoButtons, "proof": followProof, "tabs": shareBetweenTabs, "why": askWhyInAnalyse,
	})
	runEach(browser, t, "serve/", map[string]browserTest{"terminal": shareWithTerminal, "network": surviveBadNetwork})
}

func winByMouse(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.mouse(b.cell(cell(0, 0)), "L")
	b.await(`document.querySelector(".pressed")?.ariaLabel`, "row 0, column 0: covered")
	b.mouse(spot{5, 400}, "l") // off the board, which spares the mine
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitText("#mines-left", "2")
	b.click("#no-guess")
	b.awaitText("#toast", "from the next one")

	b.mouse(b.cell(cell(3, 2)), "Ll")
	b.awaitText("#result", "Avoidable")
	b.click("#undo")
	b.awaitTiles("###21")
	b.click("#pause")
	b.awaitTiles("#####", "#####", "#####", "#####", "#####")
	b.click("#go-on")
	b.awaitTiles("F1000")
	for _, c := range webtest.Rest {
		b.mouse(b.cell(c), "Ll")
	}
	b.awaitText("#result", "You win!")
	b.click("nav [href='#statistics']")
	b.awaitText("#latest-games", "Lost")
	b.do(chromedp.EmulateViewport(980, 700)) // the narrowest window with the notes at the side
	b.checkWidths(980, "play", "review=1", "analyse", "drill")
}

func winByKeyboard(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.do(chromedp.KeyEvent(kb.Home + kb.PageUp + "f"))
	b.awaitText("#announcer", "Row 0, column 0: flagged. 2 mines left")
	b.do(chromedp.KeyEvent("i"))
	b.awaitText("#hint", "There is a safe move")
	b.do(chromedp.KeyEvent("i"))
	b.awaitText("#play .clue", "1")
	b.do(chromedp.KeyEvent("o" + kb.Home + kb.PageUp + kb.ArrowDown))
	b.await(`document.activeElement.ariaLabel`, "row 1, column 0: covered, 0% chance of a mine")
	b.do(chromedp.KeyEvent("lc" + kb.PageDown + kb.ArrowRight + " " + kb.ArrowRight + kb.Enter))
	b.awaitText("#announcer", "You win!")
	b.do(chromedp.KeyEvent(" v")) // the key that opens cells starts no new game
	b.awaitText("#verdict", "Won")
}

func followProof(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	for _, words := range []string{"There is a safe move", "First see what follows", "1 of 2"} {
		b.do(chromedp.KeyEvent("i"))
		b.awaitText("#hint", words)
	}
	b.await(`document.querySelector("#play .found-mine")?.ariaLabel`, "covered")
	b.do(chromedp.KeyEvent("i"))
	b.awaitText("#hint", "already has its mine")
	b.click("#hint [data-turn=back]")
	b.awaitText("#hint", "1 of 2")
}

func winByTouch(browser context.Context, t *testing.T) {
	b := openGame(browser, t, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.touch(b.cell(cell(0, 0)), func() { b.await(`document.querySelector(".held")?.ariaLabel`, "row 0") })
	b.awaitTiles("F1000")
	b.click("#flag-mode")

	b.tap(b.cell(cell(3, 2)))
	b.awaitTiles("##F21")
	b.click("#dig-mode")

	for _, c := range []mines.Cell{cell(1, 1), cell(4, 2), cell(4, 3)} {
		b.tap(b.cell(c))
	}
	b.awaitText("#result", "You win!")
	b.checkWidths(360, "play", "review=1", "review", "analyse", "coach", "drill", "statistics")
}

// checkWidths fails if a view is wider than the window.
func (b *tab) checkWidths(window int, views ...string) {
	for _, view := range views {
		if width := evaluate[int](b, `location.hash = %q; new Promise(done => setTimeout(done, 50)).then(() => document.documentElement.scrollWidth)`, view); width > window {
			b.t.Errorf("#%s is %d pixels wide in a window of %d", view, width, window)
		}
	}
}

func chordWithTwoButtons(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.click("[data-dialog=settings]")
	b.click("[name=left_chord]") // off, so that one button does nothing
	b.do(chromedp.KeyEvent(kb.Escape))
	mine, number := b.cell(cell(0, 0)), b.cell(cell(1, 1))
	for _, order := range []string{"LRlr", "LRrl", "RLlr", "RLrl", "Llr"} {
		if order == "Llr" { // the 1.5 click
			b.mouse(mine, "R")
		} else {
			b.mouse(number, "Ll")
			b.mouse(mine, "Rr")
			b.awaitTiles("F1000", "#1000")
		}
		b.mouse(number, order)
		b.awaitTiles("F1000", "11000", "01110")
		b.do(chromedp.KeyEvent("r"))
		b.awaitTiles(webtest.Opening...)
	}
	for _, game := range ask[[]stats.Game](b, "GET games", nil) {
		if game.Double != 1 || game.Right != 1 {
			t.Errorf("game %d counts %d chords and %d right clicks", game.Number, game.Double, game.Right)
		}
	}
}

func shareBetweenTabs(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	b.do(chromedp.Reload())
	b.awaitTiles("F1000", "#1000")

	otherTab, closeOther := chromedp.NewContext(browser)
	defer closeOther()
	check(t, chromedp.Do(otherTab))
	second := openTab(otherTab, b.server, "")
	second.awaitTiles("F1000", "#1000")
	second.mouse(second.cell(webtest.Rest[0]), "Ll")
	second.awaitTiles("F1000", "11000")
	closeOther()
	evaluate[bool](b, `dispatchEvent(new Event("focus"))`)
	b.awaitTiles("F1000", "11000")
}

func surviveRestart(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	b.stop()
	for _, c := range webtest.Rest {
		b.mouse(b.cell(c), "Ll")
	}
	b.awaitText("#connection", "lost")
	b.restart()
	b.awaitText("#result", "You win!")
	b.await(`document.querySelector("#connection").hidden`, "true")
}

func shareWithTerminal(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	// The page goes while a click still waits for its turn.
	evaluate[chromedp.Void](b, `{ const real = fetch; window.fetch = (url, options) => options.keepalive ? real(url, options) : new Promise(() => {}) }
		WebSocket.prototype.send = () => {}`)
	b.mouse(b.cell(cell(3, 2)), "Rr")
	b.do(chromedp.Navigate("about:blank"))
	terminal := b.terminal()
	game := webtest.AwaitFree(t, terminal)
	game.Unpause(time.Now())
	check(t, game.Open(webtest.Rest[0], time.Now()))
	b.do(chromedp.Navigate(b.listener.Link()))
	b.awaitText("#veil", "being played elsewhere")
	game.Close(time.Now())
	b.click("#go-on")
	b.awaitTiles("F1000", "11000", "#1110", "##F21")

	// A link still opens while the page's own game is elsewhere.
	b.click("nav [href='#statistics']")
	game = webtest.AwaitFree(t, terminal)
	defer game.Close(time.Now())
	evaluate[string](b, "location.hash = 'code=%s'", webtest.Code(t, webtest.Layout...))
	b.awaitTiles(webtest.Opening...)
}

func playWithToken(browser context.Context, t *testing.T) {
	s := startServer(t)
	s.token = "secret"
	s.restart()
	b := openTab(browser, s, "#code="+webtest.Code(t, webtest.Layout...))
	b.awaitTiles(webtest.Opening...)
	b.do(chromedp.Reload())
	b.awaitTiles(webtest.Opening...)
	if address := evaluate[string](b, "location.href"); strings.Contains(address, s.token) {
		t.Errorf("the token stays in %s", address)
	}
	s.token = "another"
	s.restart()
	b.mouse(b.cell(webtest.Rest[0]), "Ll")
	b.awaitText("#connection", "Open the link")
}

// surviveBadNetwork plays faster than replies come, while some requests and some replies are lost.
func surviveBadNetwork(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	evaluate[chromedp.Void](b, `{ const real = fetch; let n = 0;
		window.fetch = async (...request) => {
			if (++n %% 3 === 1) throw new TypeError("the request is lost");
			const reply = await real(...request);
			if (n %% 3 === 2) throw new TypeError("the reply is lost");
			return reply;
		};
		const send = WebSocket.prototype.send; let m = 0;
		WebSocket.prototype.send = function (message) {
			if (++m %% 3 !== 1) send.call(this, message);
			if (m %% 3 !== 0) this.close(); // which loses the reply, if the message went
		} }`)
	for _, c := range webtest.Rest {
		at := b.cell(c)
		b.mouse(at, "RrLlRrLl") // only in this order does the cell open
	}
	b.awaitText("#result", "You win!")
	if game := call[[]stats.Game](b.server, "GET games", nil)[0]; game.Left != 1+2*len(webtest.Rest) || game.Right != 2*len(webtest.Rest) {
		t.Errorf("counted %d left and %d right clicks", game.Left, game.Right)
	}
}

func dropFiles(browser context.Context, t *testing.T) {
	const player = `<img src=x onerror="alert(1)"><b>Ada</b>`
	b := openGame(browser, t)
	b.dropPaths(t.TempDir())
	b.awaitText("#toast", "mines review FOLDER")
	b.drop("lost.rawvf", webtest.Recording(t, player))
	b.awaitText("#review-title", player)
	b.await(`"children: " + document.querySelector("#review-title").childElementCount`, "children: 0")
	b.awaitText("#move-card", "blunder")
	b.await(`document.querySelector("#review .played").dataset.odds`, "100")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.awaitTiles(webtest.Opening...)
	b.do(chromedp.KeyEvent(kb.Home))
	b.awaitText("#review-place", "Move 1 of 3")
	b.do(chromedp.KeyEvent(kb.End))
	b.awaitText("#review-place", "The end")
	b.do(chromedp.KeyEvent("[" + kb.ArrowLeft + " "))
	b.awaitTiles("##X21")
	b.do(chromedp.KeyEvent("["))
	b.click("#play-on")
	b.awaitText("#mines-left", "3")
	b.awaitTiles("#1000", "11000")

	b.drop("position.txt", []byte("\xff\xfe#\x003\x00#\x00")) // in UTF-16
	b.awaitText("#advice", "(0,1)")
	b.mouse(b.cell(cell(0, 1)), "Ll")
	b.awaitTiles("#1#")
	b.awaitText("#advice-title", "Best move")

	task, err := os.ReadFile("../../../examples/mine.txt")
	check(t, err)
	want, err := os.ReadFile("../../../examples/mine.out")
	check(t, err)
	b.drop("mine.txt", task)
	b.await(`document.querySelector("#task-output").value`, string(want))
	b.awaitText("#task-boards", "Board 2")
}
