package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	devtools "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/internal/ui/web/webtest"
)

const patience = time.Minute

func startBrowser(t testing.TB) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Program(t, "chromium")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// The browser's own services must look up no host.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.WindowSize(1280, 900), chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	check(t, chromedp.Do(browser))
	return browser
}

// A tab is the page in a real browser. Any exception or breach of the content
// policy in it fails the test.
type tab struct {
	*server
	ctx context.Context

	buttons int64 // those that are down
}

// openTab loads the page in a browser's tab. Tests use one tab in turn, as a new one is dear.
func openTab(browser context.Context, s *server, address string, setup ...chromedp.Action[chromedp.Void]) *tab {
	ctx, cancel := context.WithCancel(browser)
	b := &tab{server: s, ctx: ctx}
	b.do(chromedp.EmulateViewport(1280, 800)) // a reset would keep the size of the last test's phone
	b.do(setup...)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				s.t.Error(message)
			}
		}
	}()
	s.t.Cleanup(func() {
		cancel()
		<-heard
		_ = chromedp.Do(browser, chromedp.Navigate("about:blank")) // unless the test closed the tab
		// A later test may be given the same port.
		_, _ = chromedp.Call(browser, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: b.origin(), StorageTypes: "all"})
	})
	b.do(chromedp.Navigate(s.link() + address))
	return b
}

// openGame opens the tests' board by its link.
func openGame(browser context.Context, t testing.TB, setup ...chromedp.Action[chromedp.Void]) *tab {
	b := openTab(browser, startHome(browser, t), "#code="+webtest.Code(t, webtest.Layout...), setup...)
	b.awaitTiles(webtest.Opening...)
	return b
}

func (b *tab) origin() string { return "http://" + b.listener.Addr().String() }

// ask calls a route such as "GET games" from the page, so on either home.
func ask[T any](b *tab, route string, body any) T {
	b.t.Helper()
	return evaluate[T](b, "%s", requestScript(route, body, "{}"))
}

// requestScript returns the JavaScript that calls a route.
func requestScript(route string, body any, options string) string {
	method, path, _ := strings.Cut(route, " ")
	encoded, _ := json.Marshal(body)
	return fmt.Sprintf(`import(document.querySelector("script[src$='main.js']").src.replace("main.js", "api.js"))
		.then(api => api.request(%q, %q, %s ?? undefined, %s))`, method, path, encoded, options)
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	check(b.t, err)
	return value
}

func command[P any](b *tab, name cdp.Command[P, cdp.Empty], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, name, params)
	check(b.t, err)
}

// await waits until an expression's text holds some words.
func (b *tab) await(expression, words string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")")) // which fails while a page loads
		if err == nil && strings.Contains(got, words) {
			return
		} else if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q (%v), want %q", expression, got, err, words)
		}
	}
}

func (b *tab) awaitText(selector, words string) {
	b.t.Helper()
	b.await(textScript(selector), words)
}

func textScript(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText)`, selector)
}

// awaitTiles waits until the board that is in view has these rows, one after another.
func (b *tab) awaitTiles(rows ...string) {
	b.t.Helper()
	b.await(tilesScript, strings.Join(rows, ","))
}

const tilesScript = `[...document.querySelectorAll("[role=row]")].filter(row => row.checkVisibility())
	.map(row => [...row.children].map(cell => cell.dataset.tile).join(""))`

// A spot is a place in the window.
type spot struct{ X, Y float64 }

func (b *tab) find(selector string) spot {
	b.t.Helper()
	return evaluate[spot](b, "%s", spotScript(selector))
}

func spotScript(selector string) string {
	return fmt.Sprintf(`(() => { const element = [...document.querySelectorAll(%q)].find(e => e.checkVisibility());
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(); return {X: box.x + box.width / 2, Y: box.y + box.height / 2} })()`, selector)
}

func (b *tab) cell(c mines.Cell) spot {
	b.t.Helper()
	return b.find(cellSelector(c))
}

func cellSelector(c mines.Cell) string {
	return fmt.Sprintf("[role=row]:nth-child(%d) > :nth-child(%d)", c.Row+1, c.Col+1)
}

// mouse presses and releases buttons: "L" is the left one going down, and "l" its release.
func (b *tab) mouse(at spot, changes string) {
	b.t.Helper()
	for _, change := range changes {
		bit := strings.IndexRune("LRlr", change)
		b.buttons ^= 1 << (bit % 2)
		command(b, devtools.DispatchMouseEvent, devtools.DispatchMouseEventParams{
			Type:   []devtools.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased}[bit/2],
			Button: []devtools.MouseButton{devtools.MouseButtonLeft, devtools.MouseButtonRight}[bit%2],
			X:      at.X, Y: at.Y, Buttons: b.buttons, ClickCount: 1,
		})
	}
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.mouse(b.find(selector), "Ll")
}

// touch holds a finger down while it does something.
func (b *tab) touch(at spot, meanwhile func()) {
	b.t.Helper()
	command(b, devtools.DispatchTouchEvent, devtools.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*devtools.TouchPoint{{X: at.X, Y: at.Y}}})
	meanwhile()
	command(b, devtools.DispatchTouchEvent, devtools.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*devtools.TouchPoint{}})
}

// tap touches a spot for a moment. The page's timers are held up meanwhile, or
// a loaded machine could make it a long press.
func (b *tab) tap(at spot) {
	b.t.Helper()
	now := devtools.TimeSinceEpoch(float64(time.Now().UnixMicro()) / 1e6)
	evaluate[chromedp.Void](b, `window.realTimeout ??= setTimeout; window.setTimeout = () => 0`)
	command(b, devtools.DispatchTouchEvent, devtools.DispatchTouchEventParams{Type: "touchStart", Timestamp: now, TouchPoints: []*devtools.TouchPoint{{X: at.X, Y: at.Y}}})
	command(b, devtools.DispatchTouchEvent, devtools.DispatchTouchEventParams{Type: "touchEnd", Timestamp: now, TouchPoints: []*devtools.TouchPoint{}})
	evaluate[chromedp.Void](b, `window.setTimeout = realTimeout`)
}

func (b *tab) drop(name string, content []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	check(b.t, os.WriteFile(path, content, 0o600))
	b.dropPaths(path)
}

func (b *tab) dropPaths(paths ...string) {
	b.t.Helper()
	data := &devtools.DragData{Items: []*devtools.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []devtools.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		command(b, devtools.DispatchDragEvent, devtools.DispatchDragEventParams{Type: step, X: 300, Y: 300, Data: data})
	}
}
