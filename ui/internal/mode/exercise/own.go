package exercise

import (
	"context"
	"slices"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/library"
)

// The search for the next set is bounded, so that it never keeps the player waiting.
const (
	// latestGames is how far back it goes.
	latestGames = 200
	// mostReviewed is how many games without a stored review it goes through. The next search goes on from there.
	mostReviewed = 8
)

// ownSlips finds the slips that the reviews of the player's games list, from the newest game back.
type ownSlips struct {
	library *library.Library
	// games are those that are yet to be looked into, the newest last.
	games []play.ID
	// stuck is the game on the table, if that stands at a dead end and so is as good as lost.
	stuck *solitaire.Record
	own   play.ID
	// atStake are the seeds of the games under way, into whose deals no exercise may look.
	atStake []solitaire.Seed

	queue []Exercise
	// served holds the tables of the slips so far, since a second try at a deal may have the same slip again.
	served map[solitaire.Position]bool
}

// OwnSlips is the source of the player's own slips. It tells the help rule if the game on the table is among its games.
func OwnSlips(shelf *library.Library, own *play.Game, deadEnd bool) Source {
	o := &ownSlips{library: shelf, own: own.ID(), served: map[solitaire.Position]bool{}}
	results := shelf.Results()
	for _, result := range results[max(len(results)-latestGames, 0):] {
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
	return o.nextSet
}

func (o *ownSlips) nextSet(ctx context.Context, today time.Time) []Exercise {
	for reviewed := 0; len(o.queue) < SetSize && len(o.games) > 0 && reviewed < mostReviewed && ctx.Err() == nil; {
		id := o.games[len(o.games)-1]
		o.games = o.games[:len(o.games)-1]
		record, usable := o.record(id)
		if !usable {
			continue
		}
		review := o.library.Cache.Known(id, record.Moves)
		if !review.Weighed {
			reviewed++
			review = o.library.Cache.Weighed(ctx, id, record)
		}
		o.enqueue(id, record, review, today)
	}
	set := o.queue[:min(len(o.queue), SetSize)]
	o.queue = o.queue[len(set):]
	return slices.Clip(set)
}

func (o *ownSlips) record(game play.ID) (record solitaire.Record, usable bool) {
	if game == o.own && o.stuck != nil {
		return *o.stuck, true
	}
	record, err := o.library.Archived(game)
	return record, err == nil && !slices.Contains(o.atStake, record.Seed)
}

// enqueue takes a game's slips that are neither solved nor put off.
func (o *ownSlips) enqueue(id play.ID, record solitaire.Record, review teacher.Review, today time.Time) {
	game, _ := play.Restore(record, time.Now) // The archive has checked its moves.
	for _, i := range review.Listed {
		turn := review.Turns[i]
		table := game.Positions()[turn.Slip.Move]
		due := !o.served[table]
		o.served[table] = true
		// Earlier versions stored the progress under other moves of the turn.
		for move := turn.Move; move < turn.End; move++ {
			due = due && o.library.Progress.IsDue(store.Drill(id, move), today)
		}
		if due {
			e := OfSlip(game, *turn.Slip)
			e.Item = store.Drill(id, turn.Slip.Move)
			o.queue = append(o.queue, e)
		}
	}
}
