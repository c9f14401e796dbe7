//go:build !linux

package judge

import "io"

func preferHugePages([]byte) {}

func widenPipe(io.Reader) {}
