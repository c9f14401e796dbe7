//go:build !purego

package neural

func combine(sums *Row, rows []Row, factors []float32) {
	if len(factors) == 0 {
		*sums = Row{}
		return
	}
	combineNEON(sums, rows[:len(factors)], &factors[0])
}

// combineNEON is combineGo, for at least one row.
//
//go:noescape
func combineNEON(sums *Row, rows []Row, factors *float32)
