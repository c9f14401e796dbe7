package solve

// zeroed returns n zero values, in the memory of s if that is large enough.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	s = s[:n]
	clear(s)
	return s
}

// An arena hands out slices that are all taken back at once, so that a solver
// in use allocates nothing.
type arena[T any] struct {
	block []T
	used  int
}

// take returns n zero values.
func (a *arena[T]) take(n int) []T {
	s := a.takeDirty(n)
	clear(s)
	return s
}

// takeDirty returns n values that the caller will overwrite.
func (a *arena[T]) takeDirty(n int) []T {
	if a.used+n > len(a.block) {
		// Slices that were handed out keep the old block alive. Its share of
		// the new block stays unused, which keeps earlier values of used valid.
		a.block = make([]T, (a.used+n)*3/2)
	}
	a.used += n
	return a.block[a.used-n : a.used : a.used]
}
