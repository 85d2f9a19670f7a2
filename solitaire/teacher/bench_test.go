package teacher

import (
	"context"
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/steps"
)

// firstSeed begins the deals of the benchmarks. The limits were tuned on those from 1.
var firstSeed = flag.Int("seed", 860_000_000, "the seed before the benchmarks' first deal")

// eachDeal plays one deal a round, on all cores. Run these benchmarks with -benchtime 300x or so.
func eachDeal[T any](b *testing.B, play func(solitaire.Seed) T) []T {
	var seeds []solitaire.Seed
	for b.Loop() {
		seeds = append(seeds, solitaire.Seed(*firstSeed+len(seeds)+1))
	}
	b.ReportMetric(0, "ns/op")
	return parallel.Map(len(seeds), func(i int) T { return play(seeds[i]) })
}

func percent[T any](all []T, holds func(T) bool) float64 {
	count := len(slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !holds(t) }))
	return 100 * float64(count) / float64(max(len(all), 1))
}

func hasSlip(r Review) bool {
	return slices.ContainsFunc(r.Turns, func(v Verdict) bool { return v.Slip != nil })
}

func BenchmarkHintedGames(b *testing.B) {
	type outcome struct{ won, faulty bool }
	all := eachDeal(b, func(seed solitaire.Seed) outcome {
		game := new(steps.Guide).Play(seed)
		_, err := solitaire.Record{Seed: seed, Moves: steps.MovesOf(game.Steps)}.Replay()
		return outcome{game.Won, err != nil || hasSlip(JudgeGame(b.Context(), game.Record))}
	})
	b.ReportMetric(percent(all, func(o outcome) bool { return o.won }), "%-won")
	b.ReportMetric(percent(all, func(o outcome) bool { return o.faulty }), "%-faulty")
}

var weakPlayers = map[string]func(solitaire.Seed) weak.Player{
	"novice": weak.NovicePlayer, "careless": weak.CarelessPlayer,
}

// BenchmarkLosses reports the share of a weak player's losses that have a slip listed.
func BenchmarkLosses(b *testing.B) {
	for name, player := range weakPlayers {
		b.Run(name, func(b *testing.B) {
			all := eachDeal(b, func(seed solitaire.Seed) []Review {
				if game, won := player(seed).Play(seed); !won {
					return []Review{JudgeGame(b.Context(), game).Weigh(b.Context(), game)}
				}
				return nil
			})
			b.ReportMetric(percent(slices.Concat(all...), func(r Review) bool { return len(r.Listed) > 0 }), "%-listed")
		})
	}
}

// BenchmarkListedSlips tries each listed slip in fresh playouts, which go further than the review's.
func BenchmarkListedSlips(b *testing.B) {
	further := playouter
	further.Cards = 10
	type trial struct{ claimed, found float64 }
	all := slices.Concat(eachDeal(b, func(seed solitaire.Seed) (trials []trial) {
		game, _ := weakPlayers[[]string{"novice", "careless"}[seed%2]](seed).Play(seed)
		r := JudgeGame(b.Context(), game).Weigh(b.Context(), game)
		for _, turn := range r.Listed {
			slip := *r.Turns[turn].Slip
			trials = append(trials, trial{slip.Cost, costOf(b.Context(), turnsOf(game)[turn], slip, further, 400)})
		}
		return trials
	})...)
	var claimed, found float64
	for _, t := range all {
		claimed += 100 * t.claimed / float64(len(all))
		found += 100 * t.found / float64(len(all))
	}
	b.ReportMetric(float64(len(all)), "slips")
	b.ReportMetric(claimed, "points-claimed")
	b.ReportMetric(found, "points-found")
	b.ReportMetric(percent(all, func(t trial) bool { return t.found < -0.03 }), "%-worse")
}

// BenchmarkTaught has a weak player play alone, and with each slip put right.
func BenchmarkTaught(b *testing.B) {
	for name, player := range weakPlayers {
		b.Run(name, func(b *testing.B) {
			type outcome struct {
				alone, taught bool
				stops         int
			}
			all := eachDeal(b, func(seed solitaire.Seed) (o outcome) {
				_, o.alone = player(seed).Play(seed)
				_, o.taught = tutored(b.Context(), player(seed), &o.stops).Play(seed)
				return o
			})
			var stops float64
			for _, o := range all {
				stops += float64(o.stops) / float64(len(all))
			}
			b.ReportMetric(percent(all, func(o outcome) bool { return o.alone }), "%-alone")
			b.ReportMetric(percent(all, func(o outcome) bool { return o.taught }), "%-taught")
			b.ReportMetric(stops, "stops")
		})
	}
}

// tutored plays whole turns, and ends one that has a slip with the better line instead.
func tutored(ctx context.Context, player weak.Player, stops *int) weak.Player {
	return func(start solitaire.Position) (turn []solitaire.Move) {
		for p := start; !start.EndsTurn(p); {
			line := player(p)
			if len(line) == 0 {
				return turn
			}
			for _, m := range line {
				if !start.EndsTurn(p) {
					turn = append(turn, m)
					p = p.After(m)
				}
			}
		}
		if slip := Judge(ctx, start, turn).Slip; slip != nil {
			*stops++
			turn = turn[:slip.Move-start.Moves()]
			return append(turn, slip.BetterTurn(start.After(turn...))...)
		}
		return turn
	}
}

// BenchmarkAccuracy has six players of different strength, the weakest first.
func BenchmarkAccuracy(b *testing.B) {
	const never = 1 << 30
	looker := func(patience, lapseEvery int) func(solitaire.Seed) (solitaire.Record, bool) {
		return func(seed solitaire.Seed) (solitaire.Record, bool) {
			return weak.Looker(seed, patience, lapseEvery).Play(seed)
		}
	}
	hints := func(seed solitaire.Seed) (solitaire.Record, bool) {
		game := new(steps.Guide).Play(seed)
		return game.Record, game.Won
	}
	names := []string{"distracted", "novice", "quick", "patient", "coach-no-takebacks", "hints"}
	for i, play := range []func(solitaire.Seed) (solitaire.Record, bool){
		looker(20, 3), weak.NovicePlayer(0).Play, looker(100, never), looker(800, never),
		coach.Coach{NoTakeBacks: true}.Play, hints,
	} {
		b.Run(names[i], func(b *testing.B) {
			type outcome struct {
				won      bool
				accuracy int
			}
			all := eachDeal(b, func(seed solitaire.Seed) outcome {
				game, won := play(seed)
				accuracy, _ := JudgeGame(b.Context(), game).Accuracy()
				return outcome{won, accuracy}
			})
			sums := map[bool]float64{}
			games := map[bool]float64{}
			for _, o := range all {
				sums[o.won] += float64(o.accuracy)
				games[o.won]++
			}
			b.ReportMetric(100*games[true]/float64(len(all)), "%-won")
			b.ReportMetric((sums[true]+sums[false])/float64(len(all)), "accuracy")
			b.ReportMetric(sums[true]/max(games[true], 1), "in-wins")
			b.ReportMetric(sums[false]/max(games[false], 1), "in-losses")
		})
	}
}

// BenchmarkTimes judges one game of a weak player a round, as a whole and turn by turn.
func BenchmarkTimes(b *testing.B) {
	var games, turns []time.Duration
	for seed := solitaire.Seed(*firstSeed + 1); b.Loop(); seed++ {
		game, _ := weakPlayers[[]string{"novice", "careless"}[seed%2]](seed).Play(seed)
		began := time.Now()
		JudgeGame(b.Context(), game)
		games = append(games, time.Since(began))
		for _, turn := range turnsOf(game) {
			began = time.Now()
			Judge(b.Context(), turn.start, turn.moves)
			turns = append(turns, time.Since(began))
		}
	}
	slices.Sort(games)
	slices.Sort(turns)
	b.ReportMetric(1000*games[len(games)/2].Seconds(), "ms-accuracy-median")
	b.ReportMetric(1000*games[len(games)-1].Seconds(), "ms-accuracy-slowest")
	b.ReportMetric(1000*turns[len(turns)*99/100].Seconds(), "ms-tutor-99th")
}

func BenchmarkLongLines(b *testing.B) {
	game := readGame(b, "long-lines")
	for b.Loop() {
		require.True(b, JudgeGame(b.Context(), game).Weigh(b.Context(), game).Weighed)
	}
}
