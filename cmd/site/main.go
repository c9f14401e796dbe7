// Command site writes the browser game as a static site, which needs no server
// of ours. Run it in the checkout:
//
//	go run ./cmd/site -o DIR
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/mines/mines/internal/ui/web/site"
)

func main() {
	dir := flag.String("o", "", "write the site into `DIR`")
	if flag.Parse(); *dir == "" || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site -o DIR")
		os.Exit(2)
	}
	if err := build(*dir); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func build(dir string) error {
	parts, err := site.Gather(context.Background())
	if err != nil {
		return err
	}
	files := site.Assemble(parts)
	if err := files.Write(dir); err != nil {
		return err
	}
	plain, gzipped := files.Size()
	_, err = fmt.Printf("Wrote %d files to %s: %.1f MB, or %.2f MB gzipped.\n", len(files), dir, float64(plain)/1e6, float64(gzipped)/1e6)
	return err
}
