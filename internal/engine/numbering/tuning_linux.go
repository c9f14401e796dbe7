package numbering

import (
	"io"
	"syscall"

	"golang.org/x/sys/unix"
)

// These are hints to the system. If it refuses one, numbering is only slower.

// preferHugePages spares a large bitmap most of its page faults and, as mines
// land all over it, most of its address translations.
func preferHugePages(bits []byte) {
	const hugePage = 2 << 20
	if len(bits) >= 2*hugePage {
		_ = unix.Madvise(bits, unix.MADV_HUGEPAGE)
	}
}

// widenPipe lets the two ends of a pipe work at once rather than in turns.
func widenPipe(r io.Reader) {
	const pipeSize = 1 << 20
	file, ok := r.(syscall.Conn)
	if !ok {
		return
	}
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, pipeSize) })
	}
}
