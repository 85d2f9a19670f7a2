package steps

import (
	"testing"
	"time"

	"diplomat/solitaire"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkHints times every hint of one game a round, from seed 1 on.
func BenchmarkHints(b *testing.B) {
	var slowest time.Duration
	var seed solitaire.Seed
	for b.Loop() {
		seed++
		var guide Guide
		for p := solitaire.Deal(seed); ; {
			began := time.Now()
			advice, found := guide.Advise(b.Context(), p.View())
			slowest = max(slowest, time.Since(began))
			if !found {
				break
			}
			p, _ = p.Play(advice.Move)
		}
	}
	b.ReportMetric(milliseconds(slowest), "ms-slowest")
}
