package web

import (
	"context"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mines/mines/internal/play/stats"
	"github.com/mines/mines/internal/ui/web/webtest"
)

// A hangingListener makes connections that pass nothing on while its lock is
// held, like those of a stopped process.
type hangingListener struct {
	net.Listener
	hang *sync.RWMutex
}

func (l hangingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return hangingConn{conn, l.hang}, err
}

type hangingConn struct {
	net.Conn
	hang *sync.RWMutex
}

func (c hangingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.hang.RLock()
	defer c.hang.RUnlock()
	return n, err
}

// surviveHang taps on a server that hangs, and leaves the board for a while before the server wakes.
func surviveHang(browser context.Context, t *testing.T) {
	b, began := openGame(browser, t), time.Now()
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	before := time.Duration(evaluate[float64](b, `document.querySelector("#clock").textContent * 1e9`)) + time.Second

	b.hang.Lock()
	wake := sync.OnceFunc(b.hang.Unlock)
	defer wake()
	b.mouse(b.cell(webtest.Rest[0]), "Ll")
	b.await(`document.querySelector(".cell.waiting")?.ariaLabel`, "row 1, column 0")
	b.click("nav [href='#statistics']")
	b.awaitText("#statistics", "Back up")
	inView := time.Since(began)
	b.awaitText("#connection", "lost")
	b.awaitText("#statistics-fault", "does not answer")
	time.Sleep(2 * time.Second)
	wake()

	b.awaitText("#no-statistics", "No games yet")
	back := time.Now()
	b.click("nav [href='#play']")
	b.awaitTiles("F1000", "11000")
	b.mouse(b.cell(cell(3, 2)), "Ll")
	b.awaitText("#result", "Game over")
	inView += before + time.Since(back)
	if game := ask[[]stats.Game](b, "GET games", nil)[0]; game.Untimed || game.Seconds > inView.Seconds()+1 {
		t.Errorf("the board was in view for at most %v, but the game is %+v", inView, game)
	}
}

func followLinkAndGoBack(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	evaluate[string](b, "location.hash = 'code=%s'", webtest.Code(t, "*....", ".....", "*****"))
	b.awaitText(".offer", "Your other game is saved")
	evaluate[chromedp.Void](b, `document.querySelector(".offer button").click()`)
	b.awaitTiles("F1000", "#1000")

	// A board that was asked for outlasts a reload before its first move, and its game stays timed.
	evaluate[string](b, "location.hash = 'code=%s'", webtest.Code(t, "*....", ".....", "*****"))
	b.awaitText("#mines-left", "6")
	b.do(chromedp.Reload())
	b.awaitText("#mines-left", "6")
	b.mouse(b.cell(cell(2, 2)), "Ll")
	b.awaitText("#result", "Game over")
	if game := ask[[]stats.Game](b, "GET games", nil)[0]; game.Untimed {
		t.Errorf("after a reload the game is %+v", game)
	}
}

// TestWaiting has the tests that take seconds, and so run only with the site's.
func TestWaiting(t *testing.T) {
	siteParts(t)
	browser := startBrowser(t)
	onBothHomes(browser, t, map[string]browserTest{"link": followLinkAndGoBack, "long work": playDuringLongWork})
	runEach(browser, t, "serve/", map[string]browserTest{"hang": surviveHang})
}
