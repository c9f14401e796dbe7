//go:build !(amd64 || arm64) || purego

package kernel

func sumColumns(sums []byte, above, here, below window) { sumColumnsGo(sums, above, here, below) }

func sumRows(text, sums []byte, glyphs Glyphs) { sumRowsGo(text, sums, glyphs) }

func packBlocks(mines []byte, shift uint, text []byte, blank byte) int {
	return packBlocksGo(mines, shift, text, blank)
}

func drawEights(text []byte, pitch int, boards []uint64) { drawEightsGo(text, pitch, boards) }

func scanEights([]uint64, []byte) Scan { return Scan{} }

func scanPairs(l *List, cells []uint32, text []byte) Scan { return scanPairsGo(l, cells, text) }
