//go:build !(amd64 || arm64) || purego

package neural

func combine(sums *Row, rows []Row, factors []float32) { combineGo(sums, rows, factors) }
