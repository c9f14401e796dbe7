package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func sumColumns() {
	function("sumColumnsAVX2", "func(sums []byte, above, here, below *byte, aboveShift, hereShift, belowShift uint)",
		"is sumColumnsGo, for at least one vector.")
	sums, left := slice("sums")
	var rows, shifts [3]Register
	for i, name := range []string{"above", "here", "below"} {
		rows[i], shifts[i] = param(name), YMM()
		VPBROADCASTQ(paramAddress(name+"Shift"), shifts[i])
	}
	pick, bit, flagged := constant("firstFour", picks(0, 1, 2, 3)...), eachBit(), constant("flaggedMine", 16+1)
	at := zero()

	Label("loop")
	var cells [3]VecVirtual
	for i, row := range rows {
		bits := YMM()
		VPBROADCASTQ(Mem{Base: row, Index: at, Scale: 1}, bits)
		VPSRLVQ(shifts[i], bits, bits)
		cells[i] = spread(bits, pick, bit)
	}
	sum := cells[1]
	VPAND(flagged, sum, sum)
	VPSUBB(cells[0], sum, sum)
	VPSUBB(cells[2], sum, sum)
	VMOVDQU(sum, Mem{Base: sums, Index: at, Scale: 8})
	ADDQ(Imm(4), at)
	SUBQ(Imm(32), left)
	JG(LabelRef("loop"))
	finish()
}

func sumRows() {
	function("sumRowsAVX2", "func(text []byte, sums *byte, mine, zero byte)", "is sumRowsGo, for at least one vector.")
	text, length := slice("text")
	sums, mine := param("sums"), broadcast("mine")
	digits := constant("digits", []byte("0123456789------")...)
	VPINSRB(Imm(0), Load(Param("zero"), GP32()), digits.AsX(), digits.AsX())
	VINSERTI128(Imm(1), digits.AsX(), digits, digits)
	at := zero()

	Label("loop")
	near, middle, chars := Mem{Base: sums, Index: at, Scale: 1}, YMM(), YMM()
	VMOVDQU(near.Offset(1), middle)
	VPADDB(near, middle, chars)
	VPADDB(near.Offset(2), chars, chars)
	Comment("The shuffle ignores the flags, and the blend looks only at the top bit.")
	VPSHUFB(chars, digits, chars)
	VPSLLW(Imm(3), middle, middle)
	VPBLENDVB(middle, mine, chars, chars)
	VMOVDQU(chars, Mem{Base: text, Index: at, Scale: 1})
	ADDQ(Imm(32), at)
	CMPQ(at, length)
	JL(LabelRef("loop"))
	finish()
}

func packBlocks() {
	function("packBlocksAVX2", "func(mines *byte, shift uint, text []byte, blank byte) (others int)", "is packBlocksGo.")
	mines, shift := param("mines"), param("shift")
	text, others := slice("text")
	star, blank := constant("star", '*'), broadcast("blank")
	end, back, carry := GP64(), GP64(), GP64()
	LEAQ(Mem{Base: text, Index: others, Scale: 1}, end)
	MOVBQZX(Mem{Base: mines}, carry)
	MOVQ(U32(63), back)
	SUBQ(shift, back)

	Label("loop")
	CMPQ(text, end)
	JAE(LabelRef("done"))
	chars := loadBlock(Mem{Base: text})
	stars := mask(func(i int, out VecVirtual) { VPCMPEQB(star, chars[i], out) })
	known := mask(func(i int, out VecVirtual) { VPCMPEQB(blank, chars[i], out) })
	ORQ(stars, known)
	POPCNTQ(known, known)
	SUBQ(known, others)
	word := GP64()
	SHLXQ(shift, stars, word)
	ORQ(carry, word)
	MOVQ(word, Mem{Base: mines})
	Comment("Two shifts, as one of 64 would do nothing.")
	SHRXQ(back, stars, carry)
	SHRQ(Imm(1), carry)
	ADDQ(Imm(8), mines)
	ADDQ(Imm(64), text)
	JMP(LabelRef("loop"))

	Label("done")
	MOVB(carry.As8(), Mem{Base: mines})
	finish(others)
}
