//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

//go:generate go run -C avo . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg kernel

func hasAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 }

func (c *Counter) countCells(text []byte, above, here, below window, glyphs Glyphs) {
	if !hasAVX2() {
		c.countCellsGo(text, above, here, below, glyphs)
		return
	}
	countCellsAVX2(text, &above.bits[0], &here.bits[0], &below.bits[0], above.shift, here.shift, below.shift, glyphs.Mine, glyphs.Zero)
}

func packBlocks(mines, text []byte, blank byte) int {
	if !hasAVX2() {
		return packBlocksGo(mines, text, blank)
	}
	return packBlocksAVX2(&mines[0], text, blank)
}

func drawEights(text []byte, pitch int, boards []uint64) {
	if !hasAVX2() {
		drawEightsGo(text, pitch, boards)
		return
	}
	drawEightsAVX2(&text[0], pitch, boards)
}

func scanEights(boards []uint64, text []byte) (scan Scan) {
	if hasAVX2() {
		scan.Items, scan.Bytes, scan.Lines = scanEightsAVX2(boards, text)
	}
	return scan
}

func scanPairs(l *List, cells []uint32, text []byte) (scan Scan) {
	if !hasAVX2() {
		return scanPairsGo(l, cells, text)
	}
	pair := func(row, col uint32) uint64 { return uint64(row) | uint64(col)<<32 }
	scan.Items, scan.Bytes, scan.Lines = scanPairsAVX2(cells, text, &l.Mines[0],
		pair(l.Origin, l.Origin), pair(l.Rows-1, l.Cols-1), uint64(l.Cols+1))
	return scan
}
