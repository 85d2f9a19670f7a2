package main

import (
	_ "embed"
	"encoding/binary"
	"math/rand/v2"

	"diplomat/solitaire/internal/search"
)

// narrowNet is where training starts. It learnt from nothing by the same method,
// in 220,000 games, and has the first half of the units and the first 1,772 inputs.
//
//go:embed start.bin
var narrowNet []byte

// widenedNet returns a net of full size that gives the narrow one's estimates.
func widenedNet(random *rand.Rand) *search.Net {
	const units = 48
	var narrow struct {
		In [1772]struct {
			Centre, Scale float32
			To            [units]float32
		}
		Out [6]struct {
			Bias, Worth float32
			From        [units]float32
		}
	}
	if _, err := binary.Decode(narrowNet, binary.LittleEndian, &narrow); err != nil {
		panic(err)
	}
	n := new(search.Net)
	for i, w := range narrow.In {
		copy(n.In[i][:], w.To[:])
	}
	// The new units come in pairs that cancel out until learning parts them.
	for i := range search.NumAmounts {
		n.Centre[i], n.Scale[i] = narrow.In[i].Centre, narrow.In[i].Scale
		for j := units; j < len(n.In[i]); j += 2 {
			weight := (random.Float32() - 0.5) / 3
			n.In[i][j], n.In[i][j+1] = weight, weight
		}
	}
	for i, w := range narrow.Out {
		out := &n.Out[i]
		out.Bias, out.Worth = w.Bias, w.Worth
		for j := copy(out.From[:], w.From[:]); j < len(out.From); j++ {
			out.From[j] = float32(j%2*2-1) / 8
		}
	}
	return n
}
