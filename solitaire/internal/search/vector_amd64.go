package search

import "golang.org/x/sys/cpu"

func dot(a, b *counts) Score {
	if cpu.X86.HasAVX2 {
		return dotAVX2(a, b)
	}
	return portableDot(a, b)
}

func excite(h *Hidden, weights *[NumInputs]Hidden, levels *[NumAmounts]float32, facts []Input) {
	if cpu.X86.HasAVX2 {
		exciteAVX2(h, weights, levels[:], facts)
	} else {
		portableExcite(h, weights, levels, facts)
	}
}

//go:noescape
func dotAVX2(a, b *counts) Score

//go:noescape
func exciteAVX2(h *Hidden, weights *[NumInputs]Hidden, levels []float32, facts []Input)
