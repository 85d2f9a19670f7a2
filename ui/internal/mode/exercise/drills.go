package exercise

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Phase is what a series of drills is doing.
type Phase uint8

// The phases.
const (
	Searching Phase = iota // for the next mistake
	Drilling
	Exhausted // No mistake is due.
	Analysing // the latest games, to find more
)

// Drills serves the player's own mistakes as exercises, one after another.
type Drills struct {
	*Mode
	own        *play.Game
	finder     finder
	phase      Phase
	served     int
	decided    bool // The first verdict on this drill is kept.
	unreviewed []play.ID
	progress   float64
	searching  *work.Task
}

// NewDrills starts looking for a mistake. The player's own game stays on the table meanwhile.
// At a dead end that game is as good as lost, so its mistakes are served too.
func NewDrills(shared mode.Shared, own *play.Game, deadEnd bool) *Drills {
	waiting := Exercise{Game: own}
	waiting.Mistake.Move = own.Position().Moves()
	d := &Drills{Mode: New(shared, waiting), own: own, finder: newFinder(shared, own, deadEnd)}
	d.searching = d.Work.NewTask()
	d.Listen(func(mode.Event) { d.keepFirstVerdict() })
	d.Next()
	return d
}

// Phase returns what the series is doing, and how far an analysis has come, from 0 to 1.
func (d *Drills) Phase() (Phase, float64) { return d.phase, d.progress }

// Served is the number of drills so far.
func (d *Drills) Served() int { return d.served }

// Unreviewed is the number of games in which [Drills.AnalyseLatest] would look for more.
func (d *Drills) Unreviewed() int { return len(d.unreviewed) }

// Play implements [mode.Mode].
func (d *Drills) Play(move solitaire.Move) {
	if d.phase == Drilling {
		d.Mode.Play(move)
	}
}

// Next looks for the next mistake that is due.
func (d *Drills) Next() {
	today := d.Work.Now()
	var next Exercise
	var found bool
	var unreviewed []play.ID
	d.searching.Start(func(ctx context.Context) {
		next, found = d.finder.nextDue(ctx, today)
		if !found {
			unreviewed = d.finder.unreviewed()
		}
	}, func() {
		if found {
			d.serve(next)
			return
		}
		d.unreviewed = unreviewed
		d.enter(Exhausted)
	})
	d.StopShow()
	d.enter(Searching)
}

func (d *Drills) enter(phase Phase) {
	d.phase = phase
	d.Changed()
}

func (d *Drills) serve(e Exercise) {
	if e.Game.ID() == d.own.ID() {
		d.Library.Witness(library.DeadEndReviewed, d.own)
	}
	d.served++
	d.lay(e, mode.Dealt{})
	d.decided = false
	d.enter(Drilling)
}

// Postpone puts the drill off until another day, and goes on to the next.
func (d *Drills) Postpone() {
	d.decide(Shown)
	d.Next()
}

func (d *Drills) keepFirstVerdict() {
	if d.phase != Drilling || d.decided || d.verdict < Passed {
		return
	}
	d.decided = true
	drill := store.Drill(d.exercise.Game.ID(), d.exercise.Mistake.Move)
	if d.verdict == Passed {
		d.Library.Progress.Solve(drill)
	} else {
		d.Library.Progress.Miss(drill, d.Work.Now())
	}
}

// AnalyseLatest looks for mistakes in the latest games that have no analysis.
func (d *Drills) AnalyseLatest() {
	games := d.unreviewed
	d.progress = 0
	d.searching.Start(func(ctx context.Context) {
		d.finder.analyse(ctx, games, func(share float64) {
			d.searching.Report(ctx, func() {
				d.progress = share
				d.Changed()
			})
		})
	}, d.Next)
	d.enter(Analysing)
}
