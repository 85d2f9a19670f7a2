package library

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
)

// WithoutHelp leaves out the games in which the coach or the solver had a part.
func WithoutHelp(results []play.Result) []play.Result {
	return slices.DeleteFunc(slices.Clone(results), func(r play.Result) bool { return r.Aids.Has(play.Hint) })
}

// HasResult reports whether a game is among the results.
func (l *Library) HasResult(game play.ID) bool { return indexOf(game, l.Results()) >= 0 }

func indexOf(game play.ID, results []play.Result) int {
	return slices.IndexFunc(results, func(r play.Result) bool { return r.ID == game })
}

// Honours is what a win has brought.
type Honours struct {
	First, Clean, BestTime, FewestMoves bool
	Streak                              int
}

// HonoursOf tells of a game's win. A first win beats no record.
func HonoursOf(game play.ID, results []play.Result) Honours {
	i := indexOf(game, results)
	if i < 0 {
		return Honours{}
	}
	before := store.Summarize(results[:i])
	after := store.Summarize(results[:i+1])
	return Honours{
		First:       !slices.ContainsFunc(results[:i], func(r play.Result) bool { return r.Won }),
		Clean:       results[i].Clean(),
		BestTime:    after.BestTime < before.BestTime,
		FewestMoves: after.FewestMoves < before.FewestMoves,
		Streak:      after.Streak,
	}
}

// Mark is how far the player has come with a deal.
type Mark uint8

// The marks.
const (
	Untried Mark = iota
	Tried
	Won
	WonCleanly
)

// Marks derives the best mark of each deal from the results, and from the unfinished games.
func Marks(results []play.Result, unfinished []*play.Game) map[solitaire.Seed]Mark {
	marks := map[solitaire.Seed]Mark{}
	for _, g := range unfinished {
		if g.AtStake() {
			marks[g.Seed()] = Tried
		}
	}
	for _, r := range results {
		mark := Tried
		switch {
		case r.Clean():
			mark = WonCleanly
		case r.Won:
			mark = Won
		}
		marks[r.Seed] = max(marks[r.Seed], mark)
	}
	return marks
}
