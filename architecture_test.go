package mines_test

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/mines/mines"

// layers holds the folders of each layer of ARCHITECTURE.md, from the bottom up.
var layers = [][]string{
	{".", "internal/child", "internal/random", "internal/testkit", "internal/text"},
	{"task", "notation", "solve", "deal", "internal/engine"},
	{"internal/classroom", "internal/play", "internal/study"},
	{"internal/ui"},
	{"cmd", "bench", "examples"},
}

// layerOf returns the index in layers of the package in dir, or -1.
func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(folders []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(dir+"/", folder+"/") })
	})
}

// importsByPackage returns what each package imports, by its folder.
func importsByPackage(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		if pkg, err := build.ImportDir(dir, 0); err == nil {
			imports[dir] = pkg.Imports
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func TestImportsPointDown(t *testing.T) {
	for dir, imports := range importsByPackage(t) {
		if layerOf(dir) < 0 {
			t.Errorf("%s is in no layer", dir)
			continue
		}
		for _, imported := range imports {
			if rest, ours := strings.CutPrefix(imported, module); ours && layerOf(path.Join(".", rest)) > layerOf(dir) {
				t.Errorf("%s imports %s, which is above it", dir, imported)
			}
		}
	}
}

func TestPublicPackagesLeaveTheSystemAlone(t *testing.T) {
	for dir, imports := range importsByPackage(t) {
		if strings.Contains(dir, "/") || dir == "bench" {
			continue
		}
		for _, imported := range imports {
			if top, _, _ := strings.Cut(imported, "/"); slices.Contains([]string{"os", "net", "syscall", "log"}, top) {
				t.Errorf("the public package %s imports %s", dir, imported)
			}
		}
	}
}
