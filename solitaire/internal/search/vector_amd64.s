#include "textflag.h"

// The 56 counts are seven vectors.
#define PRODUCT(at) VMOVDQU at(SI), Y1; VPMULLD at(DI), Y1, Y1; VPADDD Y1, Y0, Y0

// func dotAVX2(a, b *counts) Score
TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ a+0(FP), SI
	MOVQ b+8(FP), DI
	VPXOR Y0, Y0, Y0
	PRODUCT(0); PRODUCT(32); PRODUCT(64); PRODUCT(96); PRODUCT(128); PRODUCT(160); PRODUCT(192)
	VEXTRACTI128 $1, Y0, X1
	VPADDD X1, X0, X0
	VPHADDD X0, X0, X0
	VPHADDD X0, X0, X0
	VMOVD X0, AX
	VZEROUPPER
	MOVL AX, ret+16(FP)
	RET

// The 96 hidden units are twelve vectors, which stay in registers.
#define LAYER(do) \
	do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); \
	do(192, Y6); do(224, Y7); do(256, Y8); do(288, Y9); do(320, Y10); do(352, Y11)
#define CLEAR(at, sum) VXORPS sum, sum, sum
#define AMOUNT(at, sum) VMULPS at(AX), Y12, Y13; VADDPS Y13, sum, sum
#define FACT(at, sum) VADDPS at(AX), sum, sum
#define STORE(at, sum) VMAXPS Y12, sum, sum; VMOVUPS sum, at(AX)

// func exciteAVX2(h *Hidden, weights *[NumInputs]Hidden, levels []float32, facts []Input)
// Neither slice may be empty.
TEXT ·exciteAVX2(SB), NOSPLIT, $0-64
	LAYER(CLEAR)
	MOVQ weights+8(FP), DI
	MOVQ DI, AX
	MOVQ levels_base+16(FP), SI
	MOVQ levels_len+24(FP), CX

amounts:
	VBROADCASTSS (SI), Y12
	LAYER(AMOUNT)
	ADDQ $384, AX
	ADDQ $4, SI
	DECQ CX
	JNZ  amounts

	MOVQ facts_base+40(FP), SI
	MOVQ facts_len+48(FP), CX

facts:
	MOVWQZX (SI), AX
	IMULQ $384, AX
	ADDQ DI, AX
	LAYER(FACT)
	ADDQ $4, SI
	DECQ CX
	JNZ  facts

	MOVQ h+0(FP), AX
	CLEAR(0, Y12)
	LAYER(STORE)
	VZEROUPPER
	RET
