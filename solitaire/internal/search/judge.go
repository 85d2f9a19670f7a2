package search

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

const fullStock = 71

// Weight is what one feature is worth with a full stock and with an empty one.
type Weight struct {
	Name        string
	Early, Late int32
}

// Weights has a weight for each feature. As text it is a line for each.
type Weights [NumFeatures]Weight

// ParseWeights reads what [Weights.String] wrote. It panics on other text,
// since all weights are built in.
func ParseWeights(text string) (w Weights) {
	source := strings.NewReader(text)
	for i := range w {
		if _, err := fmt.Fscan(source, &w[i].Name, &w[i].Early, &w[i].Late); err != nil {
			panic(err)
		}
	}
	return w
}

func (w Weights) String() (text string) {
	for _, weight := range w {
		text += fmt.Sprintf("%-16s %5d %5d\n", weight.Name, weight.Early, weight.Late)
	}
	return text
}

//go:generate go run ../../cmd/train -o weights.txt judge
//go:embed weights.txt
var trainedWeights string

// Trained returns the judge with the built-in weights.
var Trained = sync.OnceValue(func() *Judge { return NewJudge(ParseWeights(trainedWeights)) })

// Judge scores boards. It counts in whole numbers, so that advice is the same
// on every processor.
type Judge struct{ byStock [fullStock + 1]counts }

// NewJudge blends the weights for each size of the stock.
func NewJudge(w Weights) *Judge {
	j := new(Judge)
	for stock := range int32(len(j.byStock)) {
		for i, weight := range w {
			j.byStock[stock][i] = (weight.Early*stock + weight.Late*(fullStock-stock)) / fullStock
		}
	}
	return j
}

func (j *Judge) score(c *counts, stock uint8) Score { return dot(&j.byStock[min(stock, fullStock)], c) }
