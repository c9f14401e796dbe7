package testkit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// CorpusPath returns the place of a file or folder of the corpus: outside data
// that is not part of the project. The test skips unless MINES_CORPUS names it.
func CorpusPath(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("MINES_CORPUS")
	if dir == "" {
		t.Skip("MINES_CORPUS is not set")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// CorpusRecords returns the objects of a JSON Lines file of the corpus.
func CorpusRecords[T any](t testing.TB, name string) []T {
	t.Helper()
	file, err := os.Open(CorpusPath(t, name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var records []T
	for decoder := json.NewDecoder(file); decoder.More(); {
		var record T
		if err := decoder.Decode(&record); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		records = append(records, record)
	}
	if len(records) == 0 {
		t.Fatalf("%s holds no records", name)
	}
	return records
}
