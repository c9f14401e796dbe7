package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// A release's folder is the prefix and so many hexadecimal digits.
const (
	folderPrefix = "app-"
	folderDigits = 12
)

// Write puts the site in dir, in place of an earlier release. Other files stay.
func (site Files) Write(dir string) error {
	if old, err := os.ReadFile(filepath.Join(dir, "index.html")); err == nil && !bytes.Contains(old, []byte(`data-release="`+folderPrefix)) {
		return fmt.Errorf("%s has the index.html of something else: choose another folder", dir)
	}
	// In this order the folder comes before the files that name it.
	for _, name := range slices.Sorted(maps.Keys(site)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, site[name], 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	isRelease := regexp.MustCompile(fmt.Sprintf(`^%s[0-9a-f]{%d}$`, folderPrefix, folderDigits))
	for _, entry := range entries {
		if err == nil && isRelease.MatchString(entry.Name()) && site[entry.Name()+"/mines.wasm"] == nil {
			err = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
	return err
}

// Size returns the bytes of all files as they are, and each gzipped as a server would.
func (site Files) Size() (plain, gzipped int) {
	for _, data := range site {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(data) // a buffer takes everything
		_ = w.Close()
		plain, gzipped = plain+len(data), gzipped+packed.Len()
	}
	return plain, gzipped
}
