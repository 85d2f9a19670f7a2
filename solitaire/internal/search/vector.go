package search

// These two loops are most of the arithmetic. vector_amd64.s has twins of them
// that give the same bits.

func portableDot(a, b *counts) Score {
	var total int32
	for i := range NumFeatures {
		total += a[i] * b[i]
	}
	return Score(total)
}

// portableExcite sums the weights of the amounts and facts, and keeps what is positive.
func portableExcite(h *Hidden, weights *[NumInputs]Hidden, levels *[NumAmounts]float32, facts []Input) {
	for at := 0; at < len(h); at += 8 { // eight sums at a time stay in registers
		var s0, s1, s2, s3, s4, s5, s6, s7 float32
		for i, x := range levels {
			w := (*[8]float32)(weights[i][at:])
			s0, s1, s2, s3 = s0+float32(x*w[0]), s1+float32(x*w[1]), s2+float32(x*w[2]), s3+float32(x*w[3])
			s4, s5, s6, s7 = s4+float32(x*w[4]), s5+float32(x*w[5]), s6+float32(x*w[6]), s7+float32(x*w[7])
		}
		for _, fact := range facts {
			w := (*[8]float32)(weights[fact.Index][at:])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0+w[0], s1+w[1], s2+w[2], s3+w[3], s4+w[4], s5+w[5], s6+w[6], s7+w[7]
		}
		for i, sum := range [...]float32{s0, s1, s2, s3, s4, s5, s6, s7} {
			h[at+i] = max(sum, 0)
		}
	}
}
