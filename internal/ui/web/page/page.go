// Package page holds the files of the browser game, which are the same for
// mines serve and for the static site.
package page

import "embed"

// Files is index.html and all that it loads.
//
//go:embed index.html icon.svg css js
var Files embed.FS
