package library

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/store"
)

const cachePrefix = "analysis-"

// Study is what is worked out from a game's moves. Either part is nil until it is known.
type Study struct {
	Chances *steps.Chances  `json:"chances"`
	Turns   []analysis.Turn `json:"turns"`
}

// storedStudy is a study as its note holds it.
type storedStudy struct {
	Version int    `json:"version"`
	Moves   uint32 `json:"moves"` // a checksum, since a game under way goes on
	Study
}

func checksum(moves []solitaire.Move) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, moves)) }

// Cache holds the studies of games. Nothing in it is earned, so any of it may be thrown away and made again.
// Its methods read files, and so belong in the background. A practice game has the ID 0, and is not kept.
type Cache struct {
	store   *store.Store
	writing sync.Mutex
}

// Load returns what is known of these very moves of a game.
func (c *Cache) Load(game play.ID, moves []solitaire.Move) Study {
	var stored storedStudy
	err := json.Unmarshal(c.store.Note(cachePrefix+game.String()), &stored)
	if err != nil || stored.Version != analysis.Version || stored.Moves != checksum(moves) {
		return Study{}
	}
	return stored.Study
}

// Keep adds to what is known of a game's moves.
func (c *Cache) Keep(game play.ID, moves []solitaire.Move, news Study) {
	c.writing.Lock()
	defer c.writing.Unlock()
	known := c.Load(game, moves)
	known.Chances = cmp.Or(news.Chances, known.Chances)
	if news.Turns != nil {
		known.Turns = news.Turns
	}
	data, err := json.Marshal(storedStudy{Version: analysis.Version, Moves: checksum(moves), Study: known})
	if err == nil && game != 0 {
		c.store.KeepNote(cachePrefix+game.String(), data)
	}
}

// Chances returns a game's chances, which it works out if they are not known.
func (c *Cache) Chances(ctx context.Context, game play.ID, record solitaire.Record) (steps.Chances, error) {
	if known := c.Load(game, record.Moves).Chances; known != nil {
		return *known, nil
	}
	chances, err := steps.Review(ctx, record)
	if err == nil {
		c.Keep(game, record.Moves, Study{Chances: &chances})
	}
	return chances, err
}
