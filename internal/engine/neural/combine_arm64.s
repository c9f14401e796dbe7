//go:build !purego

#include "textflag.h"

// Go's assembler knows only the fused multiply-add on vectors, which would round
// otherwise than combineGo. These take the numbers of registers of four floats.
#define VFMUL(m, n, d) WORD $(0x6e20dc00 | (m)<<16 | (n)<<5 | (d))
#define VFADD(m, n, d) WORD $(0x4e20d400 | (m)<<16 | (n)<<5 | (d))

// ADD_PRODUCT adds the weights times the factor in V8 to the sums.
#define ADD_PRODUCT(weights, sums) VFMUL(8, weights, weights); VFADD(weights, sums, sums)

// func combineNEON(sums *Row, rows []Row, factors *float32)
TEXT ·combineNEON(SB), NOSPLIT, $0-40
	MOVD  sums+0(FP), R0
	MOVD  rows_base+8(FP), R1
	MOVD  rows_len+16(FP), R2
	MOVD  factors+32(FP), R3
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16

next:
	VLD1R.P 4(R3), [V8.S4]
	VLD1.P  64(R1), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1.P  64(R1), [V20.S4, V21.S4, V22.S4, V23.S4]
	ADD_PRODUCT(16, 0)
	ADD_PRODUCT(17, 1)
	ADD_PRODUCT(18, 2)
	ADD_PRODUCT(19, 3)
	ADD_PRODUCT(20, 4)
	ADD_PRODUCT(21, 5)
	ADD_PRODUCT(22, 6)
	ADD_PRODUCT(23, 7)
	SUBS    $1, R2
	BNE     next

	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	VST1   [V4.S4, V5.S4, V6.S4, V7.S4], (R0)
	RET
