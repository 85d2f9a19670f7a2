package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const (
	sampleRate = 48000
	channels   = 2
)

// wave is a sound's samples, where 1 is full scale.
type wave []float64

// source gives the next sample of an endless sound.
type source func() float64

func tone(hertz, level float64) source {
	phase := 0.0
	return func() float64 {
		phase += 2 * math.Pi * hertz / sampleRate
		return level * math.Sin(phase)
	}
}

// rustle is noise between two pitches, the same at every launch.
func rustle(lowHertz, highHertz float64) source {
	random := rand.New(rand.NewPCG(1, 2))
	rumble := lowPass(lowHertz)
	soft := lowPass(highHertz)
	softer := lowPass(highHertz)
	softest := lowPass(highHertz)
	return func() float64 {
		noise := softest(softer(soft(2 * random.NormFloat64())))
		return noise - rumble(noise)
	}
}

func lowPass(hertz float64) func(float64) float64 {
	share := 1 - math.Exp(-2*math.Pi*hertz/sampleRate)
	level := 0.0
	return func(sample float64) float64 {
		level += share * (sample - level)
		return level
	}
}

// shaped swells from silence and dies away to it, so that neither end clicks.
// Its times are in seconds.
func (next source) shaped(attack, length float64) wave {
	w := make(wave, int(length*sampleRate))
	for i := range w {
		t := float64(i) / sampleRate
		swell := math.Sin(math.Pi / 2 * min(t/attack, 1))
		remaining := 1 - t/length
		w[i] = next() * swell * swell * remaining * remaining * remaining
	}
	return w
}

func (w wave) after(seconds float64) wave { return append(make(wave, int(seconds*sampleRate)), w...) }

// mix adds waves and scales the sum to the given peak.
func mix(peak float64, parts ...wave) (sum wave) {
	for _, part := range parts {
		sum = append(sum, make(wave, max(len(part)-len(sum), 0))...)
		for i, sample := range part {
			sum[i] += sample
		}
	}
	scale := peak / sum.peak()
	for i := range sum {
		sum[i] *= scale
	}
	return sum
}

func (w wave) peak() (peak float64) {
	for _, sample := range w {
		peak = max(peak, math.Abs(sample))
	}
	return peak
}

// pcm encodes the wave as signed 16-bit samples, the same in each channel.
func (w wave) pcm() []byte {
	data := make([]byte, 0, 2*channels*len(w))
	for _, sample := range w {
		for range channels {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(sample*math.MaxInt16)))
		}
	}
	return data
}
