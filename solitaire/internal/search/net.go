package search

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Hidden has a number for each unit of the net's one hidden layer.
type Hidden [96]float32

// Net estimates the chance of a win from a board at which a plan ends. It is
// slower than the judge and wiser, but only about boards that the judge likes:
// a search led by the net runs after its mistakes.
//
// Each product is rounded before it is added, which forbids fused instructions
// and so gives the same advice on every processor.
type Net struct {
	In            [NumInputs]Hidden
	Centre, Scale [NumAmounts]float32
	Out           [6]OutputWeights // by the size of the stock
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
	if int(in.Index) >= NumAmounts {
		return 1
	}
	return float32((float32(in.Amount) - n.Centre[in.Index]) * n.Scale[in.Index])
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
	excite(&h, &n.In, &levels, inputs[NumAmounts:])
	out := n.Output(inputs)
	odds = out.Bias + float32(out.Worth*levels[WorthInput])
	for i := range h {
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
