//go:build !purego

#include "textflag.h"

// func combineAVX(sums *Row, rows []Row, factors *float32)
TEXT ·combineAVX(SB), NOSPLIT, $0-40
	MOVQ   sums+0(FP), DI
	MOVQ   rows_base+8(FP), SI
	MOVQ   rows_len+16(FP), CX
	MOVQ   factors+32(FP), DX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3

next:
	VBROADCASTSS (DX), Y4
	VMULPS       (SI), Y4, Y5
	VMULPS       32(SI), Y4, Y6
	VMULPS       64(SI), Y4, Y7
	VMULPS       96(SI), Y4, Y8
	VADDPS       Y5, Y0, Y0
	VADDPS       Y6, Y1, Y1
	VADDPS       Y7, Y2, Y2
	VADDPS       Y8, Y3, Y3
	ADDQ         $4, DX
	ADDQ         $128, SI
	DECQ         CX
	JNZ          next

	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VZEROUPPER
	RET
