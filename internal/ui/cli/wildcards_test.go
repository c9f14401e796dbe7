package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExpandWildcards(t *testing.T) {
	dir := t.TempDir() + string(filepath.Separator)
	for _, name := range []string{"1.json", "2.JSON", "[a] 3.json", "._1.json", "1.jsonl"} {
		if err := os.WriteFile(dir+name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for pattern, want := range map[string]string{
		"*.json":  "1.json|2.JSON|[a] 3.json",
		"?.Json":  "1.json|2.JSON",
		"[a]*":    "[a] 3.json",
		"*.avf":   "*.avf",
		"missing": "missing",
	} {
		if got := strings.ReplaceAll(strings.Join(expandWildcards(dir+pattern), "|"), dir, ""); got != want {
			t.Errorf("%s gives %s, want %s", pattern, got, want)
		}
	}
}
