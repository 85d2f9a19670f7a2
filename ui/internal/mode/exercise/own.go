package exercise

import (
	"context"
	"slices"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
)

// mostPerGame keeps one careless game from filling many sets.
const mostPerGame = 5

// OwnChances is the [Source] of the chances that the player has missed, from the newest game back.
type OwnChances struct {
	library *library.Library
	// games are those that are yet to be looked into, the newest last.
	games []play.ID
	// stuck is the game on the table, if that stands at a dead end and so is as good as lost.
	stuck *solitaire.Record
	own   play.ID
	// atStake are the seeds of the games under way, into whose deals no exercise may look.
	atStake []solitaire.Seed

	queue  []ownChance
	served []steps.Step // of the game that the queue is from, and of others of its deal
	seed   solitaire.Seed
	last   store.Exercise
}

type ownChance struct {
	Exercise
	item store.Exercise
}

// NewOwnChances makes the source. It tells the help rule if the game on the table is among its games.
func NewOwnChances(shelf *library.Library, own *play.Game, deadEnd bool) *OwnChances {
	o := &OwnChances{library: shelf, own: own.ID()}
	for _, result := range shelf.Results() {
		o.games = append(o.games, result.ID)
	}
	if own.AtStake() {
		o.atStake = append(o.atStake, own.Seed())
	}
	for _, waiting := range shelf.Waiting() {
		if waiting.AtStake() {
			o.atStake = append(o.atStake, waiting.Seed())
		}
	}
	if own.AtStake() && deadEnd {
		shelf.Witness(library.DeadEndReviewed, own)
		o.stuck = new(own.Record())
		o.games = append(o.games, own.ID())
	}
	return o
}

// Next implements [Source].
func (o *OwnChances) Next(ctx context.Context, today time.Time) (Exercise, bool) {
	for len(o.queue) == 0 && len(o.games) > 0 && ctx.Err() == nil {
		newest := len(o.games) - 1
		o.queue = o.dueIn(ctx, o.games[newest], today)
		o.games = o.games[:newest]
	}
	if len(o.queue) == 0 {
		return Exercise{}, false
	}
	next := o.queue[0]
	o.queue = o.queue[1:]
	o.last = next.item
	return next.Exercise, true
}

func (o *OwnChances) record(game play.ID) (record solitaire.Record, usable bool) {
	if game == o.own && o.stuck != nil {
		return *o.stuck, true
	}
	record, err := o.library.Archived(game)
	return record, err == nil && !slices.Contains(o.atStake, record.Seed)
}

// dueIn returns a game's foremost missed chances that are neither solved nor put off. It leaves out the twin of one
// that is served already, as a second try at the same deal gives.
func (o *OwnChances) dueIn(ctx context.Context, id play.ID, today time.Time) (due []ownChance) {
	record, usable := o.record(id)
	if !usable {
		return nil
	}
	chances, err := o.library.Cache.Chances(ctx, id, record)
	if err != nil {
		return nil
	}
	if record.Seed != o.seed {
		o.seed = record.Seed
		o.served = nil
	}
	game, _ := play.Restore(record, time.Now) // The archive has checked its moves.
	for _, missed := range chances.Foremost(mostPerGame) {
		item := store.Drill(id, missed.Move)
		isTwin := slices.ContainsFunc(o.served, func(earlier steps.Step) bool { return areTwins(earlier, missed.Step) })
		o.served = append(o.served, missed.Step)
		if !isTwin && o.library.Progress.IsDue(item, today) {
			due = append(due, ownChance{Exercise{Game: game, At: missed.Move, Steps: []steps.Step{missed.Step}}, item})
		}
	}
	return due
}

// areTwins is true of two steps with one goal, and of two single moves of one kind, which teach the same.
func areTwins(a, b steps.Step) bool {
	return a.Goal.Same(b.Goal) || a.Goal.Kind == b.Goal.Kind && len(a.Moves) == 1 && len(b.Moves) == 1
}

// Keep implements [Source].
func (o *OwnChances) Keep(outcome Outcome, today time.Time) {
	if outcome == Unsolved {
		o.library.Progress.Miss(o.last, today)
	} else {
		o.library.Progress.Solve(o.last)
	}
}
