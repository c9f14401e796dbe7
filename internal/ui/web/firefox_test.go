package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/internal/ui/web/webtest"
)

// A firefox is a tab of that browser, driven by WebDriver BiDi.
type firefox struct {
	t      *testing.T
	conn   *websocket.Conn
	tab    string
	lastID int
}

func startFirefox(t *testing.T) *firefox {
	profile := t.TempDir()
	// The browser's own services must look up no host.
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("network.dns.disabled", true);`), 0o600))
	cmd := exec.Command(testkit.Program(t, "firefox-esr"), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	messages, err := cmd.StderrPipe()
	check(t, err)
	check(t, cmd.Start())
	kill := time.AfterFunc(5*patience, func() { _ = cmd.Process.Kill() })
	f := &firefox{t: t}
	t.Cleanup(func() {
		if f.conn != nil {
			_ = f.conn.CloseNow()
		}
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
		kill.Stop()
	})
	for lines := bufio.NewScanner(messages); f.conn == nil; {
		if !lines.Scan() {
			t.Fatal("Firefox did not start")
		} else if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			f.conn, _, err = websocket.Dial(t.Context(), address+"/session", nil)
			check(t, err)
		}
	}
	go io.Copy(io.Discard, messages) //nolint:errcheck // only so that Firefox is never held up
	f.send("session.new", object{"capabilities": object{}})
	f.send("session.subscribe", object{"events": []string{"log.entryAdded"}})
	f.tab = f.send("browsingContext.create", object{"type": "tab"}).Context
	return f
}

type bidiResult struct {
	Context          string
	Result           struct{ Value string }
	ExceptionDetails *struct{ Text string }
}

// send runs a command. An exception in the page meanwhile fails the test.
func (f *firefox) send(method string, params object) bidiResult {
	f.t.Helper()
	f.lastID++
	check(f.t, wsjson.Write(f.t.Context(), f.conn, object{"id": f.lastID, "method": method, "params": params}))
	for {
		var message struct {
			ID      int
			Message string
			Result  bidiResult
			Params  struct{ Type, Text string }
		}
		switch check(f.t, wsjson.Read(f.t.Context(), f.conn, &message)); {
		case message.Params.Type == "javascript":
			f.t.Error(message.Params.Text)
		case message.Message != "":
			f.t.Fatalf("%s: %s", method, message.Message)
		case message.ID == f.lastID:
			return message.Result
		}
	}
}

func (f *firefox) open(address string) {
	f.t.Helper()
	for _, url := range []string{"about:blank", address} {
		f.send("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"})
	}
}

func (f *firefox) evaluate(expression string) string {
	f.t.Helper()
	reply := f.send("script.evaluate", object{"expression": "String(" + expression + ")", "target": object{"context": f.tab}, "awaitPromise": false})
	if reply.ExceptionDetails != nil {
		f.t.Fatalf("%s: %s", expression, reply.ExceptionDetails.Text)
	}
	return reply.Result.Value
}

func (f *firefox) await(expression, words string) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !strings.Contains(f.evaluate(expression), words); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("%s is %q, want %q", expression, f.evaluate(expression), words)
		}
	}
}

// click presses a mouse button on an element: 0 is the left one, and 2 the right.
func (f *firefox) click(selector string, button int) {
	f.t.Helper()
	time.Sleep(settleTime)
	var at spot
	check(f.t, json.Unmarshal([]byte(f.evaluate(fmt.Sprintf("JSON.stringify(%s)", spotScript(selector)))), &at))
	f.send("input.performActions", object{"context": f.tab, "actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}, {"type": "pointerDown", "button": button}, {"type": "pointerUp", "button": button},
	}}}})
}

// settleTime is longer than the page ignores clicks after something has appeared under the pointer.
const settleTime = 600 * time.Millisecond

func TestFirefox(t *testing.T) {
	siteParts(t)
	for name, start := range map[string]func(testing.TB) *server{"serve": startServer, "site": startSite} {
		t.Run(name, func(t *testing.T) {
			s, f := start(t), startFirefox(t)
			f.open(s.link() + "#code=" + webtest.Code(t, webtest.Layout...))
			f.await(tilesScript, strings.Join(webtest.Opening, ","))
			f.click(cellSelector(cell(0, 0)), 2)
			f.await(tilesScript, "F1000")
			if s.siteDir != "" {
				f.await("navigator.serviceWorker.controller?.state", "activated")
				s.stop() // the rest is offline
			}
			f.open(s.link())
			f.await(tilesScript, "F1000")
			f.click("#ask-hint", 0)
			f.await(textScript("#hint"), "safe")
			for _, c := range webtest.Rest {
				f.click(cellSelector(c), 0)
			}
			f.await(textScript("#result"), "You win!")
			f.click("#review-game", 0)
			f.await(textScript("#verdict"), "Won")
			f.click("nav [href='#statistics']", 0)
			f.await(textScript("#latest-games"), "Won")
			f.click("nav [href='#analyse']", 0)
			f.await(textScript("#advice"), "Open")
			f.click("#task-mode", 0)
			f.click("#task-example", 0)
			f.await(textScript("#task-status"), "2 boards")
			f.evaluate(fillScript("#check-output", "0"))
			f.await(textScript("#check-verdict"), "Wrong answer")
		})
	}
}
