package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/solver"
)

const mostSurveyed = 10_000_000

// trial is how one deal went.
type trial struct {
	won, impossible  bool
	moves, takeBacks int
	longPlans        int
	took             time.Duration
}

func (c console) survey(args []string) error {
	flags := flag.NewFlagSet("survey", flag.ContinueOnError)
	first := solitaire.Seed(1)
	flags.Func("from", "", func(text string) (err error) {
		first, err = solitaire.ParseSeed(text)
		return err
	})
	count := flags.Int("count", 1000, "")
	limit := limitFlag(flags)
	chosen := playerFlags(flags)
	who, err := operand(flags, args)
	if err != nil {
		return err
	}
	attempt, known := map[string]func(solitaire.Seed) trial{
		"solve": func(seed solitaire.Seed) trial {
			verdict, line := solveWithin(*limit, solitaire.Deal(seed))
			return trial{won: verdict == solver.Winnable, impossible: verdict == solver.Impossible, moves: len(line)}
		},
		"play": func(seed solitaire.Seed) trial {
			game := chosen.play(seed)
			t := trial{won: game.Won, moves: len(game.Moves), longPlans: game.LongPlans}
			for _, m := range game.Moves {
				if m.From.IsFoundation() {
					t.takeBacks++
				}
			}
			return t
		},
	}[who]
	if !known {
		return usageError{errors.New("survey what: solve or play?")}
	}
	if who == "solve" && *chosen != (player{}) {
		return usageError{errors.New("-steps, -hints or -no-takebacks is for play, not solve")}
	}
	if err := chosen.check(); err != nil {
		return err
	}
	if most := min(mostSurveyed, int(solitaire.MaxSeed-first)+1); *count < 1 || *count > most {
		return usageError{fmt.Errorf("-count must be from 1 to %d", most)}
	}

	bar := progressbar.NewOptions(*count, progressbar.OptionSetWriter(c.err), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish())
	trials := parallel.Map(*count, func(i int) trial {
		began := time.Now()
		t := attempt(first + solitaire.Seed(i))
		t.took = time.Since(began)
		_ = bar.Add(1) // it only draws
		return t
	})
	fmt.Fprintf(c.out, "seeds       %v to %v\n", first, first+solitaire.Seed(*count-1))
	if err := c.report(trials, who == "solve"); err != nil || !chosen.byHints {
		return err
	}
	longPlans := 0
	for _, t := range trials {
		longPlans += t.longPlans
	}
	_, err = fmt.Fprintf(c.out, "long plans  mean %.2f in a game\n", float64(longPlans)/float64(len(trials)))
	return err
}

func (c console) report(trials []trial, withVerdicts bool) error {
	var won, impossible, moves, takeBacks int
	var total time.Duration
	for _, t := range trials {
		total, takeBacks = total+t.took, takeBacks+t.takeBacks
		if t.won {
			won, moves = won+1, moves+t.moves
		} else if t.impossible {
			impossible++
		}
	}
	n := len(trials)
	low, high := wilson(won, n)
	fmt.Fprintf(c.out, "won         %d of %d: %.2f%% (95%% interval %.2f%% to %.2f%%)\n",
		won, n, 100*float64(won)/float64(n), 100*low, 100*high)
	if withVerdicts {
		fmt.Fprintf(c.out, "impossible  %d\nunknown     %d\n", impossible, n-won-impossible)
	}
	if won > 0 {
		fmt.Fprintf(c.out, "moves       mean %d in a win\n", (moves+won/2)/won)
	}
	if !withVerdicts {
		fmt.Fprintf(c.out, "take-backs  mean %.2f in a game\n", float64(takeBacks)/float64(n))
	}
	slices.SortFunc(trials, func(a, b trial) int { return cmp.Compare(a.took, b.took) })
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	_, err := fmt.Fprintf(c.out, "time        median %.1f ms, mean %.1f ms, slowest %.1f ms\n",
		ms(trials[n/2].took), ms(total)/float64(n), ms(trials[n-1].took))
	return err
}

// wilson returns the 95% interval of a rate. Unlike the usual one it holds near 100%.
func wilson(wins, trials int) (low, high float64) {
	const z = 1.96
	n, w := float64(trials), float64(wins)
	middle, half := (w+z*z/2)/(n+z*z), z/(n+z*z)*math.Sqrt(w*(n-w)/n+z*z/4)
	return max(middle-half, 0), min(middle+half, 1)
}
