//go:build !purego

package kernel

// Every arm64 processor has NEON, so there is nothing to choose at run time.

func (c *Counter) countCells(text []byte, above, here, below window, glyphs Glyphs) {
	sumColumnsNEON(c.sums[:len(text)+vector], &above.bits[0], &here.bits[0], &below.bits[0], above.shift, here.shift, below.shift)
	sumRowsNEON(text, &c.sums[0], glyphs.Mine, glyphs.Zero)
}

func packBlocks(mines, text []byte, blank byte) int {
	return packBlocksNEON(&mines[0], text, blank)
}

func drawEights(text []byte, pitch int, boards []uint64) { drawEightsNEON(&text[0], pitch, boards) }

func scanEights(boards []uint64, text []byte) (scan Scan) {
	scan.Items, scan.Bytes, scan.Lines = scanEightsNEON(boards, text)
	return scan
}

func scanPairs(l *List, cells []uint32, text []byte) (scan Scan) {
	scan.Items, scan.Bytes, scan.Lines = scanPairsNEON(cells, text, &l.Mines[0], l.Origin, l.Rows-1, l.Cols-1, l.Cols+1)
	return scan
}

// sumColumnsNEON is sumColumnsGo, for at least one vector.
//
//go:noescape
func sumColumnsNEON(sums []byte, above, here, below *byte, aboveShift, hereShift, belowShift uint)

// sumRowsNEON is sumRowsGo, for at least one vector.
//
//go:noescape
func sumRowsNEON(text []byte, sums *byte, mine, zero byte)

// packBlocksNEON is packBlocksGo, for at least one block.
//
//go:noescape
func packBlocksNEON(mines *byte, text []byte, blank byte) (others int)

// drawEightsNEON is drawEightsGo, for at least one board.
//
//go:noescape
func drawEightsNEON(text *byte, pitch int, boards []uint64)

// scanEightsNEON is scanEightsGo for LF only.
//
//go:noescape
func scanEightsNEON(boards []uint64, text []byte) (items, bytes, lines int)

// scanPairsNEON is scanPairsGo, four pairs at a time. It reads up to 8 bytes before text.
//
//go:noescape
func scanPairsNEON(cells []uint32, text []byte, mines *byte, origin, lastRow, lastCol, stride uint32) (items, bytes, lines int)
