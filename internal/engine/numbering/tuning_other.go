//go:build !linux

package numbering

import "io"

func preferHugePages([]byte) {}

func widenPipe(io.Reader) {}
