package steps

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/weak"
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

// BenchmarkReview finds the chances of one of the novice's games a round.
func BenchmarkReview(b *testing.B) {
	var slowest time.Duration
	var seed solitaire.Seed
	for b.Loop() {
		seed++
		game, _ := weak.Novice(seed)
		began := time.Now()
		_, err := Review(b.Context(), game)
		require.NoError(b, err)
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(milliseconds(slowest), "ms-slowest")
}

// BenchmarkTutor times the verdict on every draw in one of the novice's games a round.
func BenchmarkTutor(b *testing.B) {
	var times []time.Duration
	var seed solitaire.Seed
	for b.Loop() {
		seed++
		game, _ := weak.Novice(seed)
		p := solitaire.Deal(seed)
		for _, m := range game.Moves {
			if m == solitaire.Draw() {
				began := time.Now()
				MissedBy(b.Context(), p.View(), m)
				times = append(times, time.Since(began))
			}
			p, _ = p.Play(m)
		}
	}
	slices.Sort(times)
	b.ReportMetric(milliseconds(times[len(times)*99/100]), "ms-99th")
}

// BenchmarkWeakPlayers has each weak player play one fresh deal a round: alone, and taking the chances that it
// would have missed. It reports both win rates, and the share of its own losses that have a missed chance.
func BenchmarkWeakPlayers(b *testing.B) {
	const firstSeed = 830_000_000
	players := map[string]func(solitaire.Seed) weak.Player{"novice": weak.NovicePlayer, "careless": weak.CarelessPlayer}
	for name, player := range players {
		b.Run(name, func(b *testing.B) {
			var games, alone, taught, lossesWithChance float64
			for b.Loop() {
				games++
				seed := firstSeed + solitaire.Seed(games)
				game, won := player(seed).Play(seed)
				if won {
					alone++
				} else if chances, _ := Review(b.Context(), game); len(chances.Missed) > 0 {
					lossesWithChance++
				}
				if _, won := takingChances(b, player(seed)).Play(seed); won {
					taught++
				}
			}
			b.ReportMetric(100*alone/games, "%-alone")
			b.ReportMetric(100*taught/games, "%-taught")
			b.ReportMetric(100*lossesWithChance/(games-alone), "%-losses-with-chance")
		})
	}
}

// takingChances heeds the tutor: it takes a chance instead of the move that would miss it.
func takingChances(b *testing.B, player weak.Player) weak.Player {
	const mostInATurn = 4 // The player may undo a step by its own rules.
	taken := map[int]int{}
	return func(p solitaire.Position) []solitaire.Move {
		line := player(p)
		for i, m := range line {
			if chance, missed := MissedBy(b.Context(), p.View(), m); missed && taken[p.Hidden()] < mostInATurn {
				taken[p.Hidden()]++
				return slices.Concat(line[:i], chance.Moves)
			}
			p, _ = p.Play(m)
		}
		return line
	}
}
