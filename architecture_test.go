package mines_test

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/mines/mines"

// depths returns each package's row in the table of ARCHITECTURE.md, from the top.
func depths(t *testing.T) map[string]int {
	t.Helper()
	page, err := os.ReadFile("ARCHITECTURE.md")
	if err != nil {
		t.Fatal(err)
	}
	table, _, _ := strings.Cut(string(page), "\n## ")
	packages, depth := regexp.MustCompile("`(\\.|deal|solve|\\w+/\\w+)`"), map[string]int{}
	for row, line := range strings.Split(table, "\n") {
		for _, match := range packages.FindAllStringSubmatch(line, -1) {
			depth[match[1]] = row
		}
	}
	return depth
}

func TestImportsPointDown(t *testing.T) {
	depth := depths(t)
	for dir, row := range depth {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Errorf("ARCHITECTURE.md names %s: %v", dir, err)
			continue
		}
		for _, imported := range pkg.Imports {
			if rest, ours := strings.CutPrefix(imported, module); ours && depth[path.Join(".", rest)] <= row {
				t.Errorf("%s imports %s, which is not below it", dir, imported)
			}
			if top, _, _ := strings.Cut(imported, "/"); !strings.Contains(dir, "/") && slices.Contains([]string{"os", "net", "syscall", "log"}, top) {
				t.Errorf("the public package %s imports %s", dir, imported)
			}
		}
	}
	dirs, _ := fs.Glob(os.DirFS("."), "internal/*")
	for _, dir := range dirs {
		if _, listed := depth[dir]; !listed {
			t.Errorf("ARCHITECTURE.md leaves out %s", dir)
		}
	}
}
