package web

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	devtools "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/ui/web/webtest"
)

// A hand makes touches as wide as a fingertip. It keeps a clock of its own, so
// that how long they last does not depend on the machine's load.
type hand struct {
	*tab
	now time.Time
}

func phone(width, height int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func (b *tab) hand() *hand { return &hand{b, time.Now()} }

// fingers sends an event some milliseconds after the last one.
func (h *hand) fingers(after time.Duration, kind devtools.DispatchTouchEventType, spots ...spot) {
	h.t.Helper()
	h.now = h.now.Add(after * time.Millisecond)
	points := []*devtools.TouchPoint{}
	for i, at := range spots {
		points = append(points, &devtools.TouchPoint{X: at.X, Y: at.Y, RadiusX: new(16.0), RadiusY: new(16.0), ID: new(float64(i))})
	}
	command(h.tab, devtools.DispatchTouchEvent, devtools.DispatchTouchEventParams{
		Type: kind, TouchPoints: points, Timestamp: devtools.TimeSinceEpoch(float64(h.now.UnixMicro()) / 1e6),
	})
}

// press waits, and then holds fingers down. Both times are in milliseconds.
func (h *hand) press(wait, hold time.Duration, spots ...spot) {
	h.t.Helper()
	h.fingers(wait, "touchStart", spots...)
	h.fingers(hold, "touchEnd")
}

// secondClick is the second half of a double click.
func (b *tab) secondClick(at spot) {
	b.t.Helper()
	for i, kind := range []devtools.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		command(b, devtools.DispatchMouseEvent, devtools.DispatchMouseEventParams{
			Type: kind, Button: devtools.MouseButtonLeft, X: at.X, Y: at.Y, Buttons: int64(1 - i), ClickCount: 2,
		})
	}
}

// activate clicks a control without a pointer, wherever it is.
func (b *tab) activate(selector string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, `document.querySelector(%q).click()`, selector)
}

// inPage runs statements that can use the page's client.
func inPage[T any](b *tab, statements string) T {
	b.t.Helper()
	return evaluate[T](b, `import(document.querySelector("script[src$='main.js']").src.replace("main.js", "play.js"))
		.then(async ({client}) => { %s })`, statements)
}

// watchInputs starts a list of the inputs that the page sends.
func (b *tab) watchInputs() {
	b.t.Helper()
	inPage[chromedp.Void](b, `const send = client.send.bind(client); window.sent = [];
		client.send = (input, time) => { sent.push([input.kind, ...input.cell ?? []].join(" ")); send(input, time) }`)
}

// wantInputs checks the inputs since it was last called, after any click that is still to come.
func (b *tab) wantInputs(doing string, want ...string) {
	b.t.Helper()
	got := inPage[string](b, `await new Promise(requestAnimationFrame); await client.sync(); return sent.splice(0).join()`)
	if got != strings.Join(want, ",") {
		b.t.Errorf("%s sent %q, want %q", doing, got, want)
	}
}

// A box is where an element lies in the window.
type box struct{ Left, Top, Right, Bottom float64 }

func (b box) middle() spot { return spot{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// box measures the first visible element that fits a selector, and scrolls nothing.
func (b *tab) box(selector string) box {
	b.t.Helper()
	return evaluate[box](b, `new Promise(done => requestAnimationFrame(() => setTimeout(done)))
		.then(() => document.getAnimations().forEach(animation => animation.finish()))
		.then(() => [...document.querySelectorAll(%q)].find(e => e.checkVisibility()).getBoundingClientRect().toJSON())`, selector)
}

func named(c mines.Cell) string {
	return fmt.Sprintf("[aria-label^='row %d, column %d:']", c.Row, c.Col)
}

// cellAt returns the cell that lies at a spot, under any card.
func (b *tab) cellAt(at spot) mines.Cell {
	b.t.Helper()
	return evaluate[mines.Cell](b, `document.elementsFromPoint(%v, %v).find(e => e.matches(".cell")).ariaLabel.match(/\d+/g).slice(0, 2).map(Number)`, at.X, at.Y)
}

// expertCode is a board of Expert's size whose start opens its last columns. Every
// cell with an odd row and an odd column below 27 is a mine.
func expertCode(t testing.TB) string {
	layout := []mines.Cell{cell(0, 27), cell(2, 29)}
	for c := range mines.Expert.Size.Cells() {
		if c.Row%2 == 1 && c.Col%2 == 1 && c.Col < 27 {
			layout = append(layout, c)
		}
	}
	board, err := mines.NewBoard(mines.Expert.Size, layout)
	check(t, err)
	return formats.Code(formats.Puzzle{Board: board, Start: new(cell(15, 29))})
}

func openExpert(browser context.Context, t testing.TB, setup ...chromedp.Action[chromedp.Void]) *tab {
	b := openTab(browser, startHome(browser, t), "#code="+expertCode(t), setup...)
	b.awaitText("#mines-left", "106")
	b.watchInputs()
	return b
}

func touchOnlyWhatIsMeant(browser context.Context, t *testing.T) {
	h := openExpert(browser, t, phone(360, 640)).hand()
	evaluate[chromedp.Void](h.tab, `document.querySelector("#play-board").scrollTo(0, 0)`)
	h.activate("#flag-mode")
	frame, first := h.box("#play-board"), h.box(named(cell(0, 0)))
	for _, at := range []spot{{h.box("#face").middle().X, first.Top + 1}, {h.box("#undo").middle().X, frame.Bottom - 2}} {
		c := h.cellAt(at)
		at.X = h.box(named(c)).middle().X // between two cells it could be either
		h.press(1000, 60, at)
		h.wantInputs("a fingertip beside a button", fmt.Sprint("tap_mark ", c.Row, c.Col))
	}

	left, right := h.box(named(cell(4, 6))).middle(), h.box(named(cell(10, 6))).middle()
	h.press(1000, 80, left, right)
	h.wantInputs("two fingers")
	h.press(1000, 600, left, right)
	h.wantInputs("two fingers that rest")

	h.press(1000, 60, left)
	evaluate[chromedp.Void](h.tab, `for (const type of ["mousedown", "mouseup", "click"]) {
		const event = Object.defineProperty(new MouseEvent(type, {bubbles: true}), "timeStamp", {value: %d - performance.timeOrigin});
		document.querySelector(%q).dispatchEvent(event) }`, h.now.UnixMilli(), "#play "+named(cell(4, 6)))
	h.wantInputs("a tap that mouse events follow", "tap_mark 4 6")

	h.do(chromedp.KeyEvent("\r"))
	h.wantInputs("Enter with the switch on Flag", "tap_mark 4 6")

	h.fingers(1000, "touchStart", right)
	h.await(`document.querySelector(".held")?.ariaLabel`, "row 10, column 6")
	h.fingers(380, "touchMove", spot{right.X, right.Y - 60})
	h.fingers(500, "touchEnd")
	h.wantInputs("a finger that rests and then scrolls")
}

func keepTheBoardStill(browser context.Context, t *testing.T) {
	h := openExpert(browser, t, phone(390, 844)).hand()
	for _, words := range []string{"There is a safe move", "ook at", "Open ("} {
		h.activate("#ask-hint")
		h.awaitText("#hint", words)
	}
	target := h.box("#play .target")
	if card := h.box("#notes"); target.Bottom > card.Top {
		t.Errorf("the hinted cell at %v is under the card at %v", target, card)
	}
	c := h.cellAt(target.middle())
	h.press(1000, 60, target.middle())
	h.await(`document.querySelector("#hint").hidden`, "true")
	if after := h.box(named(c)); math.Abs(after.Top-target.Top) > 1 {
		t.Errorf("closing the hint moved its cell from %v to %v", target, after)
	}
	if evaluate[float64](h.tab, `document.querySelector("#play-board").scrollTop`) == 0 {
		t.Error("the hint did not have to scroll the board, so this proves nothing")
	}
	h.wantInputs("a tap on the hinted cell", fmt.Sprint("tap_open ", c.Row, c.Col))

	h.activate("#ask-hint")
	h.awaitText("#hint", "move")
	closer := h.box("#close-hint").middle()
	h.press(1000, 60, closer)
	h.activate("#close-hint") // under load, the browser may have taken that for a long press
	h.press(120, 60, closer)
	h.wantInputs("a double tap on the hint's close button")

	// The end screen rises under the finger, and under the tap that was already on its way.
	h.activate("#flag-mode")
	h.press(1000, 400, h.box(named(cell(9, 25))).middle())
	h.awaitText("#result-verdict", "(9,25)")
	h.press(150, 60, h.box("#retry").middle())
	h.wantInputs("a fatal long press", "tap_open 9 25")
	retry := h.box("#retry").middle()
	for deadline := time.Now().Add(patience); !evaluate[bool](h.tab, `sent.includes("retry")`); {
		if h.press(1000, 60, retry); time.Now().After(deadline) {
			t.Fatal("a later tap on Retry does nothing")
		}
	}
}

func doubleClick(browser context.Context, t *testing.T) {
	b := openExpert(browser, t)
	b.click("#pause")
	b.awaitText("#veil", "Paused")
	at := b.find("#go-on")
	b.mouse(at, "Ll")
	b.await(`document.querySelector("#veil").hidden`, "true")
	b.secondClick(at)
	b.wantInputs("a double click on Go on", "pause", "unpause")

	b.click("[data-dialog=code]")
	evaluate[string](b, `document.querySelector("#code [name=code]").value = %q`, expertCode(t))
	at = b.find("#code [type=submit]")
	b.mouse(at, "Ll")
	b.secondClick(at)
	b.wantInputs("a double click on Start", "code")

	at = b.cell(cell(15, 29))
	b.mouse(at, "Ll")
	b.secondClick(at)
	b.wantInputs("a double click on a cell", "left_down 15 29", "left_up 15 29", "left_down 15 29", "left_up 15 29")
}

func playByScreenReader(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	bareClick := func(selector string) {
		evaluate[chromedp.Void](b, `{ const element = document.querySelector(%q); element.focus(); element.click() }`, "#play "+selector)
	}
	bareClick(named(webtest.Rest[0]))
	b.awaitText("#announcer", "Row 1, column 0: 1. 1 cell opened")
	b.do(chromedp.KeyEvent("llu"))
	b.awaitText("#announcer", "Row 1, column 0: covered. 1 cell covered again")
	bareClick("#odds")
	b.awaitText("#announcer", "safe cells, the first at row")

	for _, words := range []string{"There is a safe move", "ook at"} {
		bareClick("#ask-hint")
		b.awaitText("#hint", words)
	}
	bareClick("#more") // which then hides
	b.await(`document.activeElement.className`, "target")

	bareClick(named(cell(0, 0)))
	b.awaitText("#announcer", "Game over. Avoidable")
	bareClick("#review-game")
	b.awaitText("#announcer", "Move 2 of 2: reveal (0,0), A blunder")
	b.awaitText("#review .clue", "1")
}
