package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// countCells keeps a bit a cell for as long as it can: the counts of 256 cells are
// four vectors, one for each binary digit.
func countCells() {
	function("countCellsAVX2", "func(text []byte, above, here, below *byte, aboveShift, hereShift, belowShift uint, mine, zero byte)",
		"is countCellsGo, in whole steps and for at least one.")
	text, left := slice("text")
	above, here, below := loadWindow("above"), loadWindow("here"), loadWindow("below")
	glyphs, mine := constant("digits", []byte("012345678-------")...), broadcast("mine")
	VPINSRB(Imm(0), Load(Param("zero"), GP32()), glyphs.AsX(), glyphs.AsX())
	VPBLENDVB(constant("mineCodes", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0x80, 0, 0x80, 0, 0x80).AsX(), mine.AsX(), glyphs.AsX(), glyphs.AsX())
	VINSERTI128(Imm(1), glyphs.AsX(), glyphs, glyphs)
	lowNibbles, at := constant("lowNibbles", 0x0f), zero()

	Label("loop")
	aboveOnes, aboveTwos := addThree(above.threeCells(at))
	belowOnes, belowTwos := addThree(below.threeCells(at))
	west, mines, east := here.threeCells(at)
	hereOnes, hereTwos := addTwo(west, east)
	ones, carry := addThree(aboveOnes, belowOnes, hereOnes)
	twos, fours := addThree(aboveTwos, belowTwos, hereTwos)
	twos, carry = addTwo(twos, carry)
	fours, eights := addTwo(fours, carry)
	Comment("A mine becomes an odd number above 8.")
	VPOR(mines, ones, ones)
	VPOR(mines, eights, eights)
	for i, counts := range toNibbles(ones, twos, fours, eights) {
		low, high := YMM(), YMM()
		VPERMQ(Imm(0b11011000), counts, low)
		VPSRLQ(Imm(4), low, high)
		for _, half := range []VecVirtual{low, high} {
			VPAND(lowNibbles, half, half)
			VPSHUFB(half, glyphs, half)
		}
		first, second := interleave(VPUNPCKLDQ, VPUNPCKHDQ, low, high)
		VMOVDQU(first, Mem{Base: text, Index: at, Scale: 8, Disp: 32 * i})
		VMOVDQU(second, Mem{Base: text, Index: at, Scale: 8, Disp: 32*i + 128})
	}
	ADDQ(Imm(32), at)
	SUBQ(U32(256), left)
	JG(LabelRef("loop"))
	finish()
}

// A window is the address of some cells, and the shifts that line them up.
type window struct {
	bits     Register
	down, up VecVirtual
}

func loadWindow(name string) window {
	w := window{param(name), YMM(), constant("fourteen", 14, 0, 0, 0, 0, 0, 0, 0)}
	VPBROADCASTQ(paramAddress(name+"Shift"), w.down)
	VPSUBQ(w.down, w.up, w.up)
	return w
}

// threeCells returns 256 cells from the first on, from the second and from the
// third. Each word is joined from two loads, two bytes apart.
func (w window) threeCells(at Register) (first, second, third VecVirtual) {
	first, second, third = YMM(), YMM(), YMM()
	start, end := YMM(), YMM()
	VMOVDQU(Mem{Base: w.bits, Index: at, Scale: 1}, start)
	VMOVDQU(Mem{Base: w.bits, Index: at, Scale: 1, Disp: 2}, end)
	VPSRLVQ(w.down, start, start)
	VPSLLVQ(w.up, end, end)
	VPSRLQ(Imm(2), start, third)
	VPOR(end, third, third)
	VPADDQ(end, end, end)
	VPSRLQ(Imm(1), start, second)
	VPOR(end, second, second)
	VPADDQ(end, end, end)
	VPOR(end, start, first)
	return first, second, third
}

// addTwo adds each bit of a to the same bit of b.
func addTwo(a, b VecVirtual) (sum, carry VecVirtual) {
	sum, carry = YMM(), YMM()
	VPXOR(a, b, sum)
	VPAND(a, b, carry)
	return sum, carry
}

func addThree(a, b, c VecVirtual) (sum, carry VecVirtual) {
	sum, carry = addTwo(a, b)
	sum, second := addTwo(sum, c)
	VPOR(second, carry, carry)
	return sum, carry
}

// toNibbles brings each cell's four binary digits together. A doubleword of the
// result holds eight cells, the first four in its low nibbles. The low half of
// vector i starts with cell 32*i, and its high half 128 cells later.
func toNibbles(a, b, c, d VecVirtual) [4]VecVirtual {
	evenBits, evenPairs := table("evenBits", 0x55), table("evenPairs", 0x33)
	swapBits(a, b, 1, evenBits)
	swapBits(c, d, 1, evenBits)
	swapBits(a, c, 2, evenPairs)
	swapBits(b, d, 2, evenPairs)
	a, b = interleave(VPUNPCKLBW, VPUNPCKHBW, a, b)
	c, d = interleave(VPUNPCKLBW, VPUNPCKHBW, c, d)
	a, c = interleave(VPUNPCKLWD, VPUNPCKHWD, a, c)
	b, d = interleave(VPUNPCKLWD, VPUNPCKHWD, b, d)
	return [4]VecVirtual{a, c, b, d}
}

// swapBits exchanges the chosen bits of b with those of a that are so much higher.
func swapBits(a, b VecVirtual, distance uint64, chosen Mem) {
	differ := YMM()
	VPSRLQ(Imm(distance), a, differ)
	VPXOR(b, differ, differ)
	VPAND(chosen, differ, differ)
	VPXOR(differ, b, b)
	VPSLLQ(Imm(distance), differ, differ)
	VPXOR(differ, a, a)
}

func interleave(unpackLow, unpackHigh func(...Op), a, b VecVirtual) (low, high VecVirtual) {
	low, high = YMM(), YMM()
	unpackLow(b, a, low)
	unpackHigh(b, a, high)
	return low, high
}

func packBlocks() {
	function("packBlocksAVX2", "func(mines *byte, text []byte, blank byte) (others int)", "is packBlocksGo, for at least one block.")
	mines := param("mines")
	text, others := slice("text")
	star, blank, none, counts := constant("star", '*'), broadcast("blank"), YMM(), YMM()
	VPXOR(none, none, none)
	VPXOR(counts, counts, counts)
	end := GP64()
	LEAQ(Mem{Base: text, Index: others, Scale: 1}, end)

	Label("loop")
	known := loadBlock(Mem{Base: text})
	for i, chars := range known {
		stars, bits := YMM(), GP32()
		VPCMPEQB(star, chars, stars)
		VPCMPEQB(blank, chars, known[i])
		VPOR(stars, known[i], known[i])
		VPMOVMSKB(stars, bits)
		MOVL(bits, Mem{Base: mines, Disp: 4 * i})
	}
	sum := YMM()
	VPADDB(known[0], known[1], sum)
	VPABSB(sum, sum)
	VPSADBW(none, sum, sum)
	VPADDQ(sum, counts, counts)
	ADDQ(Imm(8), mines)
	ADDQ(Imm(64), text)
	CMPQ(text, end)
	JB(LabelRef("loop"))

	count := GP64()
	VEXTRACTI128(Imm(1), counts, sum.AsX())
	VPADDQ(counts.AsX(), sum.AsX(), counts.AsX())
	VPSRLDQ(Imm(8), counts.AsX(), sum.AsX())
	VPADDQ(counts.AsX(), sum.AsX(), counts.AsX())
	VMOVQ(counts.AsX(), count)
	SUBQ(count, others)
	finish(others)
}
