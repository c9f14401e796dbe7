// Command avo writes the AVX2 loops of package kernel. It is a module of its
// own so that the product does not depend on the generator. Run it with
// "go generate" in the package's folder.
package main

import (
	"bytes"
	"encoding/binary"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func main() {
	ConstraintExpr("!purego")
	countCells()
	packBlocks()
	drawEights()
	scanEights()
	scanPairs()
	Generate()
}

func function(name, signature, doc string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
	Doc(name + " " + doc)
}

// param loads a parameter that fits a register.
func param(name string) Register { return Load(Param(name), GP64()) }

func paramAddress(name string) Mem {
	p, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return p.Addr
}

// slice loads the address and the length of a slice parameter.
func slice(name string) (base, length Register) {
	return Load(Param(name).Base(), GP64()), Load(Param(name).Len(), GP64())
}

// zero returns a cleared register.
func zero() GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

// finish returns the results.
func finish(results ...Register) {
	for i, result := range results {
		Store(result, ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}

var tables = map[string]Mem{}

// table returns read-only data: the pattern, repeated to fill a vector.
func table(name string, pattern ...byte) Mem {
	if _, ok := tables[name]; !ok {
		tables[name] = GLOBL(name, RODATA|NOPTR)
		data := bytes.Repeat(pattern, max(1, 32/len(pattern)))
		for i := 0; i < len(data); i += 8 {
			DATA(i, U64(binary.LittleEndian.Uint64(data[i:])))
		}
	}
	return tables[name]
}

// constant loads a table into a register.
func constant(name string, pattern ...byte) VecVirtual {
	v := YMM()
	VMOVDQU(table(name, pattern...), v)
	return v
}

// broadcast loads a byte parameter into every byte of a register.
func broadcast(name string) VecVirtual {
	v := YMM()
	VMOVD(Load(Param(name), GP32()), v.AsX())
	VPBROADCASTB(v.AsX(), v)
	return v
}

// picks is a shuffle that fills each word of a vector with one chosen byte.
func picks(choices ...byte) (pattern []byte) {
	for _, choice := range choices {
		pattern = append(pattern, bytes.Repeat([]byte{choice}, 8)...)
	}
	return pattern
}

func eachBit() VecVirtual { return constant("eachBit", 1, 2, 4, 8, 16, 32, 64, 128) }

// spread turns the picked bytes of bits into 32 bytes: -1 for a mine, else 0.
func spread(bits, pick Op, eachBit VecVirtual) VecVirtual {
	v := YMM()
	VPSHUFB(pick, bits, v)
	VPAND(eachBit, v, v)
	VPCMPEQB(eachBit, v, v)
	return v
}

// mask returns a bit for each byte of a block, set where test leaves that byte
// negative in the result for its half.
func mask(test func(half int, out VecVirtual)) GPVirtual {
	bits := [2]GPVirtual{GP64(), GP64()}
	for i := range bits {
		v := YMM()
		test(i, v)
		VPMOVMSKB(v, bits[i].As32())
	}
	SHLQ(Imm(32), bits[1])
	ORQ(bits[1], bits[0])
	return bits[0]
}

// loadBlock loads 64 bytes.
func loadBlock(from Mem) [2]VecVirtual {
	halves := [2]VecVirtual{YMM(), YMM()}
	VMOVDQU(from, halves[0])
	VMOVDQU(from.Offset(32), halves[1])
	return halves
}
