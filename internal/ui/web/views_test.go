package web

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/ui/web/webtest"
)

// wantInView checks that an element lies wholly in the window, and under nothing.
func (b *tab) wantInView(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		at := b.box(selector)
		if !evaluate[bool](b, `[[%v, %v], [%v, %v]].every(([x, y]) => document.elementsFromPoint(x, y).find(e => !e.closest(".notices"))?.closest(%q))`,
			at.middle().X, at.Top+2, at.middle().X, at.Bottom-2, selector) {
			b.t.Errorf("%s at %v is not in view at %s", selector, at, evaluate[string](b, `innerWidth + "x" + innerHeight`))
		}
	}
}

func fitEveryScreen(browser context.Context, t *testing.T) {
	b := openTab(browser, startHome(browser, t), "", phone(390, 844))
	b.awaitText("#level-name", "Beginner")
	for _, size := range [][2]int64{{390, 844}, {844, 340}, {360, 640}} {
		b.do(phone(size[0], size[1]))
		b.wantInView(named(cell(0, 0)), named(cell(8, 0)), named(cell(8, 8)), "#flag-mode", "#zoom", "#face")
		plain := b.box(named(cell(4, 4)))
		b.activate("#zoom")
		if large := b.box(named(cell(4, 4))); large.Right-large.Left <= plain.Right-plain.Left {
			t.Errorf("at %v the zoom turns %v into %v", size, plain, large)
		}
		b.activate("#zoom")
		b.activate("nav [href='#analyse']")
		b.awaitText("#advice", "Open")
		b.wantInView("#answer", "#brushes")
		b.activate("nav [href='#play']")
		b.awaitText("#level-name", "Beginner")
	}

	evaluate[string](b, `location.hash = "code=%s"`, expertCode(t))
	b.awaitText("#mines-left", "106")
	place := "#play " + named(cell(14, 24))
	b.activate(place)
	b.awaitText(place, "4")
	b.activate("#zoom")
	b.wantInView(place)
	b.do(phone(844, 340))
	b.wantInView(place)
	if rows, frame := b.box("#play .ruler.rows"), b.box("#play-board"); rows.Left != frame.Left {
		t.Errorf("the ruler at %v has scrolled out of %v", rows, frame)
	}
	b.activate("#play " + named(cell(13, 23)))
	b.awaitText("#result-verdict", "(13,23)")
	b.wantInView("#result-title", "#again", "#retry", "#undo")
}

func playBack(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.drop("lost.rawvf", webtest.Recording(t, "Ada"))
	b.awaitText("#review-place", "Move 3 of 3")
	b.click("#back")
	b.click("#analyse-here")
	b.awaitText("#advice", "Open")
	evaluate[chromedp.Void](b, `history.back()`)
	b.awaitText("#review-place", "Move 2 of 3 · 1.00 s")

	// The test draws the frames, so the machine's load does not matter.
	b.click("#back")
	b.awaitText("#review-place", "Move 1 of 3")
	evaluate[chromedp.Void](b, `{ let now = 0, draw; performance.now = () => now;
		window.requestAnimationFrame = callback => { draw = callback }; window.pass = ms => draw(now += ms) }`)
	b.do(chromedp.KeyEvent(" "))
	b.await(`document.querySelector("#playback").ariaLabel`, "Pause")
	evaluate[chromedp.Void](b, `pass(200)`)
	b.awaitText("#review-place", "Move 2 of 3 · 0.20 s")
	evaluate[chromedp.Void](b, `document.querySelector("#speed").value = "4"; pass(100)`)
	b.awaitText("#review-place", "Move 2 of 3 · 0.60 s")
}

func startAndShare(browser context.Context, t *testing.T) {
	b := openTab(browser, startHome(browser, t), "")
	b.awaitText("#levels [aria-pressed=true]", "Beginner")
	b.click("#custom-level")
	b.typeOver("#custom [name=mines]", "-3")
	b.awaitText("#density", "This size takes 0 to 80 mines.")
	b.do(chromedp.KeyEvent(kb.Escape))

	b.click("[data-level='16,30,99']")
	b.awaitText("#mines-left", "99")
	b.click("#share-game")
	b.awaitText("#toast", "Open a cell first")
	b.mouse(b.cell(mines.Cell{}), "Ll")
	b.awaitText("#announcer", "opened")
	b.click("#share-game")
	b.awaitText("#link", "counts as assisted")
	b.click("#share-anyway")
	b.await(`document.querySelector("#link [name=link]").value`, "#code=ms1")
	if !inPage[bool](b, `await client.sync(); return client.snapshot.game.assisted`) {
		t.Error("a game whose mines were shown can still set a record")
	}

	b.do(chromedp.KeyEvent(kb.Escape+"1"), phone(375, 667))
	b.activate("#daily")
	b.awaitText("#level-name", "Daily")
}

func chartManyGames(browser context.Context, t *testing.T) {
	b := openTab(browser, startServer(t), "")
	b.awaitText("#mines-left", "10")
	// Of the latest 100 games every other one is won, in 30 s. An earlier one took 5 s.
	evaluate[string](b, `{ const recent = Array.from({length: 100}, (_, i) => ({game: i + 1, ended: "2026-01-01", time_s: 30,
			result: i %% 2 ? "won" : "lost", assisted: i === 99, ranked: i %% 2 === 1 && i < 99}));
		const kinds = [{kind: "Beginner", best: [], recent, earlier_best_s: 5, best_time_s: 5, best_flagless_time_s: null}], real = fetch;
		window.fetch = async (url, options) => String(url).endsWith("statistics") ? Response.json(kinds) : real(url, options);
		location.hash = "statistics" }`)
	b.awaitText("#latest-games", "Won assisted")
	heights := `new Set([...document.querySelector("%s .trend").points].map(point => point.y)).size`
	if n := evaluate[int](b, heights, "#rate-chart"); n != 1 {
		t.Errorf("a steady win rate is drawn at %d heights", n)
	}
	if !evaluate[bool](b, `document.querySelector("#time-chart .trend").points[0].y > document.querySelector("#time-chart circle").cy.baseVal.value`) {
		t.Error("the best so far leaves out an earlier record")
	}
}
