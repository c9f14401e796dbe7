//go:build !purego

package neural

import "golang.org/x/sys/cpu"

func combine(sums *Row, rows []Row, factors []float32) {
	if !cpu.X86.HasAVX || len(factors) == 0 {
		combineGo(sums, rows, factors)
		return
	}
	combineAVX(sums, rows[:len(factors)], &factors[0])
}

// combineAVX is combineGo, for at least one row.
//
//go:noescape
func combineAVX(sums *Row, rows []Row, factors *float32)
