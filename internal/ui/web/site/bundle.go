package site

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
)

// Every file is a round trip through the service worker. With one for each module
// and style sheet, those would be most of the time that a start takes.

// bundles are esbuild's arguments. The page's js/worker.js stands apart so that it
// runs first, and js/api.js and js/play.js so that tests can import them.
var bundles = [][]string{
	{"js/main.js", "js/worker.js", "js/api.js", "js/play.js", "--splitting", "--chunk-names=js/[hash]"},
	{"worker.js", "job-worker.js"},
}

// plainScripts are not modules, and stay as they are.
var plainScripts = []string{"service-worker.js", "needs-server.js"}

// joinModules replaces the modules by a few files.
func joinModules(ctx context.Context, parts Files) error {
	scratch, err := os.MkdirTemp("", "mines-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	from, to := filepath.Join(scratch, "from"), filepath.Join(scratch, "to")
	if err := os.MkdirAll(filepath.Join(from, "js"), 0o700); err != nil {
		return err
	}
	for name, content := range parts {
		if path.Ext(name) != ".js" || slices.Contains(plainScripts, name) {
			continue
		}
		if err := os.WriteFile(filepath.Join(from, name), content, 0o600); err != nil {
			return err
		}
		delete(parts, name)
	}
	for _, bundle := range bundles {
		// Without white space there are no comments, which would name the scratch folder.
		args := []string{"tool", "esbuild", "--bundle", "--format=esm", "--minify-whitespace", "--outbase=" + from, "--outdir=" + to}
		for _, arg := range bundle {
			if path.Ext(arg) == ".js" {
				arg = filepath.Join(from, arg)
			}
			args = append(args, arg)
		}
		if output, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("esbuild: %w\n%s", err, output)
		}
	}
	return parts.add(os.DirFS(to))
}

// joinStyles replaces the style sheets by one, in the order of their links.
func joinStyles(parts Files) {
	link := regexp.MustCompile(`<link rel="stylesheet" href="(.+)">\s*`)
	var joined []byte
	parts["index.html"] = link.ReplaceAllFunc(parts["index.html"], func(found []byte) []byte {
		first := joined == nil
		joined = append(joined, parts[string(link.FindSubmatch(found)[1])]...)
		if first {
			return []byte(`<link rel="stylesheet" href="css/page.css">` + "\n")
		}
		return nil
	})
	maps.DeleteFunc(parts, func(name string, _ []byte) bool { return path.Dir(name) == "css" })
	parts["css/page.css"] = joined
}
