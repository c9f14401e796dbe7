// Package scratch reuses memory, so that an engine in use allocates nothing.
package scratch

// Zeroed returns n zero values, in the memory of s if that is large enough.
func Zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	s = s[:n]
	clear(s)
	return s
}

// An Arena hands out slices that are all taken back at once.
type Arena[T any] struct {
	block []T
	Used  int // setting it to an earlier value takes back what was handed out since
}

// Take returns n zero values.
func (a *Arena[T]) Take(n int) []T {
	s := a.TakeDirty(n)
	clear(s)
	return s
}

// TakeDirty returns n values that the caller will overwrite.
func (a *Arena[T]) TakeDirty(n int) []T {
	if a.Used+n > len(a.block) {
		// Slices that were handed out keep the old block alive. Its share of
		// the new block stays unused, which keeps earlier values of used valid.
		a.block = make([]T, (a.Used+n)*3/2)
	}
	a.Used += n
	return a.block[a.Used-n : a.Used : a.Used]
}
