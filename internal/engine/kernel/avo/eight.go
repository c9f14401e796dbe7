package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func drawEights() {
	function("drawEightsAVX2", "func(text *byte, pitch int, boards []uint64)", "is drawEightsGo, for at least one board.")
	text, pitch := param("text"), param("pitch")
	boards, left := slice("boards")
	// A row is a word. Unpacking takes words 0 and 2 first, so rows come in that order.
	halves := []VecVirtual{constant("topRows", picks(0, 2, 1, 3)...), constant("bottomRows", picks(4, 6, 5, 7)...)}
	bit, zeros, star := eachBit(), constant("zeros", '0'), constant("star", '*')
	gaps := constant("gaps", []byte("       \n")...)

	Label("loop")
	board, above, below := YMM(), YMM(), YMM()
	VPBROADCASTQ(Mem{Base: boards}, board)
	VPSLLQ(Imm(8), board, above)
	VPSRLQ(Imm(8), board, below)
	for i, rows := range halves {
		mines, sums, chars, shifted := spread(board, rows, bit), YMM(), YMM(), YMM()
		VPADDB(spread(above, rows, bit), mines, sums)
		VPADDB(spread(below, rows, bit), sums, sums)
		VPSUBB(sums, zeros, chars)
		VPSLLQ(Imm(8), sums, shifted)
		VPSUBB(shifted, chars, chars)
		VPSRLQ(Imm(8), sums, shifted)
		VPSUBB(shifted, chars, chars)
		VPBLENDVB(mines, star, chars, chars)
		spaced := YMM()
		VPUNPCKLBW(gaps, chars, spaced)
		VMOVDQU(spaced, Mem{Base: text, Disp: 64 * i})
		VPUNPCKHBW(gaps, chars, spaced)
		VMOVDQU(spaced, Mem{Base: text, Disp: 64*i + 32})
	}
	ADDQ(pitch, text)
	ADDQ(Imm(8), boards)
	DECQ(left)
	JNZ(LabelRef("loop"))
	finish()
}

// A round reads this many mines whatever the count, and masks off the surplus:
// that costs less than a branch that cannot be foreseen.
const (
	roundMines = 24
	roundBytes = 4 * roundMines
)

func scanEights() {
	function("scanEightsAVX2", "func(boards []uint64, text []byte) (items, bytes, lines int)", "is scanEightsGo for LF only.")
	boards, room := slice("boards")
	start, length := slice("text")
	last, at := GP64(), GP64()
	LEAQ(Mem{Base: start, Index: length, Scale: 1, Disp: -(3 + 3*roundBytes)}, last)
	MOVQ(start, at)
	items, lines := zero(), zero()
	pattern := constant("pairPattern", []byte("0 0\n")...)
	weights := constant("pairWeights", 8, 0, 1, 0)
	allowed := constant("pairBits", 0xf8, 0xff)
	one := constant("one", 1, 0, 0, 0)
	thirtyTwo := constant("thirtyTwo", 32, 0, 0, 0)
	places := [3]VecVirtual{}
	for i := range places {
		var numbers []byte
		for j := range byte(8) {
			numbers = append(numbers, byte(8*i)+j, 0, 0, 0)
		}
		places[i] = constant("places"+string(rune('0'+i)), numbers...)
	}

	Label("board")
	CMPQ(items, room)
	JGE(LabelRef("done"))
	CMPQ(at, last)
	JG(LabelRef("done"))
	count, pairs := scanCount(at)
	next, left := GP64(), GP64()
	LEAQ(Mem{Base: pairs, Index: count, Scale: 4}, next)
	MOVQ(count, left)
	low, high, wrong := YMM(), YMM(), YMM()
	for _, v := range []VecVirtual{low, high, wrong} {
		VPXOR(v, v, v)
	}

	Label("round")
	wanted := YMM()
	VMOVD(left.As32(), wanted.AsX())
	VPBROADCASTD(wanted.AsX(), wanted)
	for i, place := range places {
		listed, cells, bit := YMM(), YMM(), YMM()
		VPCMPGTD(place, wanted, listed)
		VPXOR(Mem{Base: pairs, Disp: 32 * i}, pattern, cells)
		VPAND(listed, cells, cells)
		VPOR(cells, wrong, wrong)
		VPMADDWD(weights, cells, cells)
		VPAND(one, listed, listed)
		Comment("A shift by 32 or more gives 0, so each mine lands in one half.")
		VPSLLVD(cells, listed, bit)
		VPOR(bit, low, low)
		VPXOR(thirtyTwo, cells, cells)
		VPSLLVD(cells, listed, bit)
		VPOR(bit, high, high)
	}
	ADDQ(Imm(roundBytes), pairs)
	SUBQ(Imm(roundMines), left)
	JG(LabelRef("round"))

	VPTEST(allowed, wrong)
	JNZ(LabelRef("done"))
	board, distinct := foldHalves(low, high), GP64()
	POPCNTQ(board, distinct)
	CMPQ(distinct, count)
	JNE(LabelRef("done"))
	MOVQ(board, Mem{Base: boards, Index: items, Scale: 8})
	INCQ(items)
	LEAQ(Mem{Base: lines, Index: count, Scale: 1, Disp: 1}, lines)
	MOVQ(next, at)
	JMP(LabelRef("board"))

	Label("done")
	SUBQ(start, at)
	finish(items, at, lines)
}

// scanCount reads a line of one or two digits that make at most 64, without a
// branch on which. It returns the number and the address of the next line.
func scanCount(at Register) (count, next GPVirtual) {
	count, next = GP64(), GP64()
	first, second, both, longer := GP64(), GP64(), GP64(), GP64()
	MOVBQZX(Mem{Base: at}, first)
	MOVBQZX(Mem{Base: at, Disp: 1}, second)
	SUBQ(Imm('0'), first)
	SUBQ(Imm('0'), second)
	LEAQ(Mem{Base: first, Index: first, Scale: 4}, both)
	LEAQ(Mem{Base: second, Index: both, Scale: 2}, both)
	LEAQ(Mem{Base: at, Disp: 2}, next)
	LEAQ(Mem{Base: at, Disp: 3}, longer)
	MOVQ(first, count)
	CMPQ(second, Imm(10))
	CMOVQCS(both, count)
	CMOVQCS(longer, next)
	CMPQ(first, Imm(9))
	JA(LabelRef("done"))
	CMPQ(count, Imm(64))
	JA(LabelRef("done"))
	CMPB(Mem{Base: next, Disp: -1}, Imm('\n'))
	JNE(LabelRef("done"))
	return count, next
}

// foldHalves ORs the doublewords of each vector together, and joins the two.
func foldHalves(low, high VecVirtual) GPVirtual {
	all, rest, word := YMM(), YMM(), GP64()
	VPUNPCKLDQ(high, low, all)
	VPUNPCKHDQ(high, low, rest)
	VPOR(rest, all, all)
	VEXTRACTI128(Imm(1), all, rest.AsX())
	VPOR(rest.AsX(), all.AsX(), all.AsX())
	VPSRLDQ(Imm(8), all.AsX(), rest.AsX())
	VPOR(rest.AsX(), all.AsX(), all.AsX())
	VMOVQ(all.AsX(), word)
	return word
}
