package web

import (
	"context"
	"net/http"
	"os"
	"sync"
	"testing"

	"github.com/mines/mines/internal/testkit"
	"github.com/mines/mines/internal/ui/web/site"
)

// A browserTest uses the page in the given browser.
type browserTest = func(browser context.Context, t *testing.T)

type onSiteKey struct{}

// onSite returns a browser in which startHome and openGame use the static site.
func onSite(browser context.Context) context.Context {
	return context.WithValue(browser, onSiteKey{}, true)
}

// onBothHomes runs tests against mines serve, and then against the static site.
func onBothHomes(browser context.Context, t *testing.T, tests map[string]browserTest) {
	runEach(browser, t, "serve/", tests)
	if testsSite() {
		runEach(onSite(browser), t, "site/", tests)
	}
}

func runEach(browser context.Context, t *testing.T, prefix string, tests map[string]browserTest) {
	for name, test := range tests {
		t.Run(prefix+name, func(t *testing.T) { test(browser, t) })
	}
}

// testsSite reports whether to test the static site, whose first build takes most of a minute.
func testsSite() bool { return os.Getenv("MINES_SITE") != "" || testkit.Stress() }

var gatherSite = sync.OnceValues(func() (site.Files, error) { return site.Gather(context.Background()) })

func siteParts(t testing.TB) site.Files {
	t.Helper()
	if _, benchmark := t.(*testing.B); !benchmark && !testsSite() {
		t.Skip("MINES_SITE is not set")
	}
	parts, err := gatherSite()
	check(t, err)
	return parts
}

func startSite(t testing.TB) *server {
	s := &server{t: t, siteDir: t.TempDir(), client: http.DefaultClient}
	check(t, site.Assemble(siteParts(t)).Write(s.siteDir))
	s.start("127.0.0.1:0")
	return s
}

// startHome starts whichever home a browser is to use.
func startHome(browser context.Context, t testing.TB) *server {
	if browser.Value(onSiteKey{}) != nil {
		return startSite(t)
	}
	return startServer(t)
}
