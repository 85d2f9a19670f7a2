package library

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/steps"
)

// Conclude records a game's result, if it has one to give, and has its chances worked out in the background.
func (l *Library) Conclude(g *play.Game) {
	counts := g.Standing() == play.WillCount && g.Started()
	l.store.Conclude(g)
	if counts {
		l.WorkOutChances([]play.ID{g.ID()}, func() {})
	}
}

// WorkOutChances finds the chances of finished games in the background, one game after another, and then calls done.
func (l *Library) WorkOutChances(games []play.ID, done func()) {
	found := map[play.ID]*steps.Chances{}
	l.work.NewTask().Start(func(ctx context.Context) {
		for _, game := range games {
			found[game] = nil
			if record, err := l.Archived(game); err == nil && ctx.Err() == nil {
				chances, _ := l.Cache.Chances(ctx, game, record) // It fails only if it is stopped.
				found[game] = &chances
			}
		}
	}, func() {
		maps.Copy(l.studied, found)
		l.OnChange()
		done()
	})
}

// ChancesOf returns those of a finished game, or nil unless they have been worked out. It reads no file.
func (l *Library) ChancesOf(game play.ID) *steps.Chances { return l.studied[game] }

// LacksMoves reports whether a finished game is known to have no moves in the archive.
func (l *Library) LacksMoves(game play.ID) bool {
	chances, studied := l.studied[game]
	return studied && chances == nil
}

// Fetch reads a finished game in the background, and then calls done.
func (l *Library) Fetch(game play.ID, done func(solitaire.Record, error)) {
	var record solitaire.Record
	var err error
	l.work.NewTask().Start(func(context.Context) { record, err = l.Archived(game) }, func() { done(record, err) })
}

// Tallies is what is known of the chances in some finished games.
type Tallies struct {
	// Known holds the games' chances, in the order of the results.
	Known []steps.Chances
	// Helped counts those among them that were played with help.
	Helped int
	// Unknown are the games whose chances are yet to be worked out.
	Unknown []play.ID
}

// TalliesOf looks up the chances of some results. It reads no file.
func (l *Library) TalliesOf(results []play.Result) (t Tallies) {
	for _, r := range results {
		switch chances, studied := l.studied[r.ID]; {
		case !studied:
			t.Unknown = append(t.Unknown, r.ID)
		case chances != nil:
			t.Known = append(t.Known, *chances)
			if r.Aids.Has(play.Hint) && chances.Total() > 0 {
				t.Helped++
			}
		}
	}
	return t
}

// Weakness is a kind of chance, and how often it was missed.
type Weakness struct {
	Theme  puzzles.Theme
	Missed int
}

// Weaknesses lists the kinds of chance that were missed, the commonest first.
func (t Tallies) Weaknesses() (all []Weakness) {
	missed := map[puzzles.Theme]int{}
	for _, game := range t.Known {
		for _, m := range game.Missed {
			if !m.AtEnd {
				missed[puzzles.ThemeOf(m.Goal.Kind)]++
			}
		}
	}
	for _, theme := range slices.Sorted(maps.Keys(missed)) {
		all = append(all, Weakness{theme, missed[theme]})
	}
	slices.SortStableFunc(all, func(a, b Weakness) int { return cmp.Compare(b.Missed, a.Missed) })
	return all
}
