package library

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/solitaire/teacher"
)

// storedReview is a review as its note holds it.
type storedReview struct {
	Version int    `json:"version"`
	Moves   uint32 `json:"moves"` // a checksum, since a game under way goes on
	teacher.Review
}

func checksum(moves []solitaire.Move) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, moves)) }

// Cache holds the reviews of games. Nothing in it is earned, so any of it may be thrown away and made again.
// Its methods read files, and so belong in the background. A practice game has the ID 0, and is not kept.
type Cache struct{ store *store.Store }

// Known returns what is stored of these very moves of a game. That has no turns if nothing is.
func (c Cache) Known(game play.ID, moves []solitaire.Move) teacher.Review {
	var stored storedReview
	err := json.Unmarshal(c.store.Note(store.AnalysisPrefix+game.String()), &stored)
	if err != nil || stored.Version != teacher.Version || stored.Moves != checksum(moves) || !stored.Fits(moves) {
		return teacher.Review{}
	}
	return stored.Review
}

func (c Cache) keep(ctx context.Context, game play.ID, moves []solitaire.Move, review teacher.Review) {
	data, err := json.Marshal(storedReview{teacher.Version, checksum(moves), review})
	if err == nil && game != 0 && ctx.Err() == nil {
		c.store.KeepNote(store.AnalysisPrefix+game.String(), data)
	}
}

// Judged returns the verdicts on a game, which it works out if they are not known.
func (c Cache) Judged(ctx context.Context, game play.ID, record solitaire.Record) teacher.Review {
	review := c.Known(game, record.Moves)
	if review.Turns == nil {
		review = teacher.JudgeGame(ctx, record)
		c.keep(ctx, game, record.Moves, review)
	}
	return review
}

// Weighed is [Cache.Judged] with the slips weighed and listed.
func (c Cache) Weighed(ctx context.Context, game play.ID, record solitaire.Record) teacher.Review {
	review := c.Judged(ctx, game, record)
	if !review.Weighed {
		review = review.Weigh(ctx, record)
		c.keep(ctx, game, record.Moves, review)
	}
	return review
}
