package search

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Hidden has a number for each unit of the net's one hidden layer.
type Hidden [48]float32

// Net estimates the chance of a win from a board at which a plan ends. It is
// slower than the judge and wiser, but only about boards that the judge likes:
// a search led by the net runs after its mistakes.
//
// Each product is rounded before it is added, which forbids fused instructions
// and so gives the same advice on every processor.
type Net struct {
	In  [NumInputs]InputWeights
	Out [6]OutputWeights // by the size of the stock
}

// InputWeights lead from one input to the hidden layer.
type InputWeights struct {
	Centre, Scale float32
	To            Hidden
}

// OutputWeights lead to the estimate, which also takes the judge's score as it is.
type OutputWeights struct {
	Bias, Worth float32
	From        Hidden
}

//go:generate go run ../../cmd/train -o net.bin net
//go:embed net.bin
var trainedNet []byte

// TrainedNet returns the built-in net.
var TrainedNet = sync.OnceValue(func() *Net {
	n := new(Net)
	if _, err := binary.Decode(trainedNet, binary.LittleEndian, n); err != nil {
		panic(err)
	}
	return n
})

// Bytes returns the net as net.bin holds it.
func (n *Net) Bytes() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, n) // it fails only for types without a fixed size
	return data
}

// Level returns an input's amount as the net feels it.
func (n *Net) Level(in Input) float32 {
	w := &n.In[in.Index]
	return float32((float32(in.Amount) - w.Centre) * w.Scale)
}

// Output returns the weights that apply to a board.
func (n *Net) Output(inputs []Input) *OutputWeights {
	return &n.Out[min(int(inputs[stockInput].Amount+13)/14, len(n.Out)-1)]
}

// Odds returns the natural logarithm of the odds of a win, and the hidden layer.
func (n *Net) Odds(inputs []Input) (odds float32, h Hidden) {
	var levels [NumAmounts]float32
	for i := range levels {
		levels[i] = n.Level(inputs[i])
	}
	for at := 0; at < len(h); at += 8 { // eight sums at a time stay in registers
		var s0, s1, s2, s3, s4, s5, s6, s7 float32
		for i, x := range &levels {
			w := (*[8]float32)(n.In[i].To[at:])
			s0, s1, s2, s3 = s0+float32(x*w[0]), s1+float32(x*w[1]), s2+float32(x*w[2]), s3+float32(x*w[3])
			s4, s5, s6, s7 = s4+float32(x*w[4]), s5+float32(x*w[5]), s6+float32(x*w[6]), s7+float32(x*w[7])
		}
		for _, fact := range inputs[NumAmounts:] {
			w := (*[8]float32)(n.In[fact.Index].To[at:])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0+w[0], s1+w[1], s2+w[2], s3+w[3], s4+w[4], s5+w[5], s6+w[6], s7+w[7]
		}
		*(*[8]float32)(h[at:]) = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
	out := n.Output(inputs)
	odds = out.Bias + float32(out.Worth*levels[WorthInput])
	for i := range h {
		h[i] = max(h[i], 0)
		odds += float32(h[i] * out.From[i])
	}
	return odds, h
}

// Chance turns odds into a probability. Unlike math.Exp, its exponential is the
// same on every processor.
func Chance(odds float32) float32 {
	against := 1 - float64(min(max(odds, -30), 30))/4096
	for range 12 {
		against = float64(against * against)
	}
	return float32(1 / (1 + against))
}
