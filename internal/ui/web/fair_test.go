package web

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mines/mines/internal/ui/web/webtest"
)

func playFair(browser context.Context, t *testing.T) {
	b := openTab(browser, startHome(browser, t), "#code="+webtest.Code(t, webtest.Layout...)+"&fair")
	b.awaitTiles(webtest.Opening...)
	b.click("#ask-why")
	b.mouse(b.cell(cell(4, 3)), "Ll") // asks, and opens nothing
	b.awaitText("#hint", "In this fair game the guess is needless")
	b.click("#close-hint")
	b.mouse(b.cell(cell(4, 3)), "Ll") // safe as the board was dealt
	b.awaitText("#result", "In a fair game such a guess always hits a mine")
	b.click("#review-game")
	b.awaitText("#review-title", "fair")
	b.click("#review-board [aria-label^='row 1, column 0']")
	b.awaitText("#move-text", "(1,0) is")
	b.click("#play-on")
	b.awaitTiles(webtest.Opening...)

	b.await(`document.querySelector("#fair").checkVisibility()`, "true") // the review showed the same tiles
	b.click("#fair")
	b.click("[data-level='9,9,10']")
	b.awaitTiles("#########")
	b.mouse(b.cell(cell(4, 4)), "Ll")
	b.await(`document.querySelector("#play [aria-label^='row 4, column 4']").ariaLabel`, "blank")
	b.click("#face")
	b.click("nav [href='#statistics']")
	b.awaitText("#kinds", "fair")
}

func askWhyInAnalyse(browser context.Context, t *testing.T) {
	b := openTab(browser, startHome(browser, t), "#analyse")
	b.drop("position.txt", []byte("4x3x4\n1###\n####\n####\n"))
	b.awaitText("#guesses", "(1,0) is safer, but (2,2) wins the game more often")
	b.click("#position-why")
	b.click("#position-board [aria-label^='row 0, column 1']") // which draws nothing
	b.awaitText("#cell-answer", "(0,1) cannot be proved: its chance of a mine is 33%")
	b.do(chromedp.KeyEvent("w"))
	b.awaitText("#cell-answer", "2 of 2")
}
