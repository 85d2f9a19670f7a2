package library

import (
	"context"
	"encoding/json"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/store"
)

const (
	chancesPrefix = "chances-"
	// chancesVersion changes when stored chances should be found anew.
	chancesVersion = 1
)

// Chances is the cache of each game's found and missed chances. Its methods may be called from any goroutine.
type Chances struct{ store *store.Store }

type storedChances struct {
	Version int    `json:"version"`
	Moves   uint32 `json:"moves"` // a checksum, since a game under way goes on
	steps.Chances
}

func (c Chances) read(game play.ID) (stored storedChances, found bool) {
	err := json.Unmarshal(c.store.Note(chancesPrefix+game.String()), &stored)
	return stored, err == nil && stored.Version == chancesVersion
}

// Load returns the chances of these very moves of a game, if they are known.
func (c Chances) Load(game play.ID, moves []solitaire.Move) (steps.Chances, bool) {
	stored, found := c.read(game)
	return stored.Chances, found && stored.Moves == checksum(moves)
}

// Find returns a game's chances, which it works out and keeps if they are not known. A practice game has the ID 0,
// and is not kept.
func (c Chances) Find(ctx context.Context, game play.ID, record solitaire.Record) (steps.Chances, error) {
	if chances, known := c.Load(game, record.Moves); known {
		return chances, nil
	}
	chances, err := steps.Review(ctx, record)
	if err != nil || game == 0 {
		return chances, err
	}
	data, err := json.Marshal(storedChances{chancesVersion, checksum(record.Moves), chances})
	if err == nil {
		c.store.KeepNote(chancesPrefix+game.String(), data)
	}
	return chances, err
}
