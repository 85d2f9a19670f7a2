//go:build !amd64

package search

func dot(a, b *counts) Score { return portableDot(a, b) }

func excite(h *Hidden, weights *[NumInputs]Hidden, levels *[NumAmounts]float32, facts []Input) {
	portableExcite(h, weights, levels, facts)
}
