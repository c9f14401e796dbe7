package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func releaseOf(t *testing.T, wasm string) Files {
	parts := Files{"mines.wasm": []byte(wasm)}
	if err := addPlainFiles(parts); err != nil {
		t.Fatal(err)
	}
	return Assemble(parts)
}

func TestEveryAddressIsAFileThatIsKeptOffline(t *testing.T) {
	site := releaseOf(t, "")
	addresses := regexp.MustCompile(`(?:href=|src=|"src": )"([^"#]+)"`).FindAllStringSubmatch(string(site["index.html"])+string(site["manifest.json"]), -1)
	if len(addresses) == 0 {
		t.Fatal("found no address")
	}
	for _, address := range addresses {
		if site[address[1]] == nil || !strings.Contains(string(site["service-worker.js"]), `"`+address[1]+`"`) {
			t.Errorf("%s is not in the site, or not in its service worker", address[1])
		}
	}
}

func TestWriteReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	other := filepath.Join(dir, "app-notes")
	for _, err := range []error{os.Mkdir(other, 0o700), releaseOf(t, "old").Write(dir), releaseOf(t, "new").Write(dir)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "app-*")); len(left) != 2 || left[1] != other {
		t.Errorf("the folder has %v", left)
	}
	if err := os.WriteFile(filepath.Join(other, "index.html"), []byte("my notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := releaseOf(t, "new").Write(other); err == nil {
		t.Error("another index.html was replaced")
	}
}
