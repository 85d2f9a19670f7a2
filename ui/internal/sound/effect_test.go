package sound

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEffectsAreShortSoftAndFreeOfClicks(t *testing.T) {
	for effect, seconds := range [numEffects]float64{Move: 0.1, Draw: 0.2, Up: 0.25, Refusal: 0.25, Win: 1.2} {
		w := Effect(effect).wave()
		steps := wave{}
		for i := 1; i < len(w); i++ {
			steps = append(steps, w[i]-w[i-1])
		}
		assert.LessOrEqual(t, float64(len(w))/sampleRate, seconds, "length of %d", effect)
		assert.InDelta(t, 0.125, w.peak(), 0.075, "peak of %d", effect)
		assert.Less(t, steps.peak(), 0.04, "steepest step of %d", effect)
		assert.Less(t, w[:10].peak(), 0.002, "start of %d", effect)
		assert.Less(t, w[len(w)-10:].peak(), 0.002, "end of %d", effect)
	}
}
