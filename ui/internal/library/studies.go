package library

import (
	"context"
	"maps"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/teacher"
)

// Conclude records a game's result, if it has one to give, and has it judged in the background.
func (l *Library) Conclude(g *play.Game) {
	counts := g.Standing() == play.WillCount && g.Started()
	l.store.Conclude(g)
	if counts {
		l.Study([]play.ID{g.ID()}, func() {})
	}
}

// Study judges finished games in the background, one after another, and then calls done.
func (l *Library) Study(games []play.ID, done func()) {
	found := map[play.ID]*teacher.Review{}
	l.work.NewTask().Start(func(ctx context.Context) {
		for _, game := range games {
			found[game] = nil
			if record, err := l.Archived(game); err == nil && ctx.Err() == nil {
				found[game] = new(l.Cache.Judged(ctx, game, record))
			}
		}
	}, func() {
		maps.Copy(l.studied, found)
		l.OnChange()
		done()
	})
}

// AccuracyOf returns that of a finished game, if it has been studied and is long enough to have one.
func (l *Library) AccuracyOf(game play.ID) (accuracy int, known bool) {
	if review := l.studied[game]; review != nil {
		return review.Accuracy()
	}
	return 0, false
}

// LacksMoves reports whether a finished game is known to have no moves in the archive.
func (l *Library) LacksMoves(game play.ID) bool {
	review, studied := l.studied[game]
	return studied && review == nil
}

// Fetch reads a finished game in the background, and then calls done.
func (l *Library) Fetch(game play.ID, done func(solitaire.Record, error)) {
	var record solitaire.Record
	var err error
	l.work.NewTask().Start(func(context.Context) { record, err = l.Archived(game) }, func() { done(record, err) })
}

// Form is how the player has played in some finished games.
type Form struct {
	// Accuracies come in the order of the results, and Helped counts those among them that had help.
	Accuracies []int
	Helped     int
	// Faults counts the slips of each kind.
	Faults [teacher.NumFaults]int
	// Unknown are the games that are yet to be studied.
	Unknown []play.ID
}

// FormIn looks up some results. It reads no file.
func (l *Library) FormIn(results []play.Result) (form Form) {
	for _, r := range results {
		review, studied := l.studied[r.ID]
		if !studied {
			form.Unknown = append(form.Unknown, r.ID)
		}
		if review == nil {
			continue
		}
		for _, turn := range review.Turns {
			if turn.Slip != nil {
				form.Faults[turn.Slip.Fault.Kind]++
			}
		}
		if accuracy, telling := review.Accuracy(); telling {
			form.Accuracies = append(form.Accuracies, accuracy)
			if r.Aids.Has(play.Hint) {
				form.Helped++
			}
		}
	}
	return form
}

// CommonestFault returns [teacher.NoFault] if there was no slip.
func (f Form) CommonestFault() teacher.FaultKind {
	return teacher.FaultKind(slices.Index(f.Faults[:], slices.Max(f.Faults[:])))
}
