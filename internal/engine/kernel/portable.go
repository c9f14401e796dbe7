//go:build !(amd64 || arm64) || purego

package kernel

func (c *Counter) countCells(text []byte, above, here, below window, glyphs Glyphs) {
	c.countCellsGo(text, above, here, below, glyphs)
}

func packBlocks(mines, text []byte, blank byte) int {
	return packBlocksGo(mines, text, blank)
}

func drawEights(text []byte, pitch int, boards []uint64) { drawEightsGo(text, pitch, boards) }

func scanEights([]uint64, []byte) Scan { return Scan{} }

func scanPairs(l *List, cells []uint32, text []byte) Scan { return scanPairsGo(l, cells, text) }
