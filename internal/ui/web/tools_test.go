package web

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	downloads "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/unicode"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/play/archive"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/play/store"
	"github.com/mines/mines/internal/ui/web/webtest"
)

// fill sets the text of a field, as a paste does.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	evaluate[bool](b, "%s", fillScript(selector, text))
}

func fillScript(selector, text string) string {
	return fmt.Sprintf(`Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event("input", {bubbles: true}))`, selector, text)
}

func checkAnOutput(browser context.Context, t *testing.T) {
	b := openTab(browser, startHome(browser, t), "#analyse")
	b.click("#task-mode")
	b.fill("#check-output", "Field #1:\n*10\n100\n")
	b.awaitText("#check-verdict", "paste the task's input")
	b.fill("#task-text", "2 3\n*..\n...\n0 0\n")
	b.awaitText("#check-verdict", "Wrong answer: board 1, row 1, column 1")
	b.awaitText("#check-details", "diagonals missed")
	b.fill("#check-output", "Field #1:\n*10\n110\n")
	b.awaitText("#check-verdict", "Accepted")
}

// moveHistory takes a game from the page to a database, and from there to the page with another.
func moveHistory(browser context.Context, t *testing.T) {
	b, folder := openGame(browser, t), t.TempDir()
	command(b, downloads.SetDownloadBehavior, downloads.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.mouse(b.cell(cell(3, 2)), "Ll")
	b.awaitText("#result", "Game over")
	b.click("nav [href='#statistics']")
	b.awaitText("#latest-games", "Lost")
	b.click("#export-history")
	b.awaitText("#history-status", "Exported 1 game")
	var exported []byte
	for deadline := time.Now().Add(patience); len(exported) == 0 && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		exported, _ = os.ReadFile(filepath.Join(folder, "mines-history.json"))
	}

	terminal := session.NewManager(store.New(t.TempDir()))
	defer terminal.Close()
	_, err := archive.Import(terminal, bytes.NewReader(exported), "exported")
	check(t, err)
	webtest.Win(t, terminal)
	var file bytes.Buffer
	_, _, err = archive.Export(&file, terminal)
	check(t, err)

	b.do(phone(375, 667))
	b.drop("history.json", file.Bytes())
	b.awaitText("#history-status", "Added 1 game; 1 was already here")
	b.awaitText("#latest-games", "Won")
	b.await(`document.querySelector("#history-status").getBoundingClientRect().top < innerHeight`, "true")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file.Bytes()) // as PowerShell's > saves it
	check(t, err)
	b.drop("history.json", wide)
	b.awaitText("#history-status", "Added 0 games; 2 were already here")
	b.click("#latest-games a")
	b.awaitText("#verdict", "Won")
}

// hardPosition takes the solver seconds: every fourth cell of a large, dense board is open.
func hardPosition(t *testing.T) (rows []string) {
	size := mines.Size{Rows: 100, Cols: 100}
	board, err := deal.Random(mines.Level{Size: size, Mines: 3000}, mines.FirstAny, mines.Cell{}, 1)
	check(t, err)
	game := mines.NewGame(board, mines.Rules{NoCascade: true})
	for c := range size.Cells() {
		if c.Row%2 == 0 && c.Col%2 == 0 && !board.IsMine(c) {
			check(t, game.Apply(mines.Move{Cell: c}))
		}
	}
	return game.Position().Lines()
}

func playDuringLongWork(browser context.Context, t *testing.T) {
	b := openGame(browser, t)
	evaluate[chromedp.Void](b, `window.cancel = new AbortController(); window.analysis = "under way";
		void %s.then(() => analysis = "done", error => analysis = error.name)`,
		requestScript("POST analyses", object{"position": hardPosition(t), "mines": 3000}, "{signal: cancel.signal}"))
	b.mouse(b.cell(cell(0, 0)), "Rr")
	b.awaitTiles("F1000")
	if state := evaluate[string](b, "cancel.abort(); analysis"); state != "under way" {
		t.Errorf("the move waited until the analysis was %s", state)
	}
	b.await("analysis", "AbortError")
	b.click("#ask-hint")
	b.awaitText("#hint", "safe")

	// Hardly any board of this density needs no guess, so the search runs to its limit.
	b.click("#no-guess")
	b.click("#custom-level")
	for name, value := range map[string]string{"rows": "40", "cols": "40", "mines": "800"} {
		b.fill("#custom-form [name="+name+"]", value)
	}
	evaluate[chromedp.Void](b, `document.querySelector("#custom-form").requestSubmit()`)
	b.awaitText("#mines-left", "800")
	// A fast machine soon ends the search, so the page's clock is hurried and Cancel is pressed at once.
	evaluate[chromedp.Void](b, `{ const now = performance.now.bind(performance), start = now(); performance.now = () => start + 5 * (now() - start) }`)
	evaluate[chromedp.Void](b, `new MutationObserver(() => {
		const offer = document.querySelector(".offer");
		if (offer?.textContent.includes("Looking for a board")) offer.querySelector("button").click();
	}).observe(document, {subtree: true, childList: true})`)
	b.do(chromedp.KeyEvent(" "))
	b.awaitText("#toast", "cancelled")
	b.do(chromedp.KeyEvent("1"))
	b.awaitTiles(strings.Repeat("#", 9) + "," + strings.Repeat("#", 9) + ",")
}
