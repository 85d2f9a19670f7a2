package exercise

import (
	"cmp"
	"context"
	"slices"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

const (
	// latestGames is how many are analysed at a time when there is nothing to practise.
	latestGames = 5
	// lookBack is how many results are searched for those.
	lookBack = 50
)

// finder searches the library for mistakes. Its methods may be called from any goroutine.
type finder struct {
	library *library.Library
	// stuck is the game on the table if that stands at a dead end, and else 0.
	stuck       play.ID
	stuckRecord solitaire.Record
	// atStake is the seed of a game under way, into whose deal no drill may look.
	atStake solitaire.Seed
}

func newFinder(shared mode.Shared, own *play.Game, deadEnd bool) finder {
	f := finder{library: shared.Library}
	if own.AtStake() {
		f.atStake = own.Seed()
	}
	if own.AtStake() && deadEnd {
		f.stuck = own.ID()
		f.stuckRecord = own.Record()
	}
	return f
}

func (f finder) record(game play.ID) (solitaire.Record, error) {
	if game == f.stuck {
		return f.stuckRecord, nil
	}
	return f.library.Archived(game)
}

type mistake struct {
	game play.ID
	analysis.Turn
}

// nextDue returns the costliest mistake that is neither solved nor missed today.
func (f finder) nextDue(ctx context.Context, today time.Time) (next Exercise, found bool) {
	var mistakes []mistake
	for game, turns := range f.library.Analyses.All {
		if ctx.Err() != nil {
			return Exercise{}, false
		}
		for _, turn := range turns {
			if turn.IsMistake() {
				mistakes = append(mistakes, mistake{game, turn})
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	isDue := f.library.Progress.Due(today)
	for _, m := range mistakes {
		if !isDue(store.Drill(m.game, m.Move)) {
			continue
		}
		record, _ := f.record(m.game) // Without its moves, no analysis fits.
		_, fits := f.library.Analyses.Load(m.game, record.Moves)
		if fits && (m.game == f.stuck || record.Seed != f.atStake) {
			game, _ := play.Restore(record, time.Now)
			return Exercise{Game: game, Mistake: m.Turn}, true
		}
	}
	return Exercise{}, false
}

// unreviewed returns the latest finished games that have moves but no analysis.
func (f finder) unreviewed() (latest []play.ID) {
	games := []play.ID{f.stuck}
	results := f.library.Results()
	for _, r := range slices.Backward(results[max(len(results)-lookBack, 0):]) {
		games = append(games, r.ID)
	}
	for _, game := range games {
		record, err := f.record(game)
		_, analysed := f.library.Analyses.Load(game, record.Moves)
		if game != 0 && err == nil && !analysed && len(latest) < latestGames {
			latest = append(latest, game)
		}
	}
	return latest
}

// analyse analyses games, and keeps what it finds.
func (f finder) analyse(ctx context.Context, games []play.ID, report func(share float64)) {
	for i, game := range games {
		record, err := f.record(game)
		if err != nil {
			continue
		}
		turns, err := analysis.Analyse(ctx, record, func(turn analysis.Turn) {
			ofThisGame := float64(turn.End) / float64(max(len(record.Moves), 1))
			report((float64(i) + ofThisGame) / float64(len(games)))
		})
		if err == nil {
			f.library.Analyses.Keep(game, record.Moves, turns)
		}
	}
}
