package library

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
)

const analysisPrefix = "analysis-"

// Analyses is the cache of analysed games. Nothing in it is earned, so any of it may be thrown away and made again.
// Its methods may be called from any goroutine.
type Analyses struct{ store *store.Store }

// storedAnalysis is an analysis as its note holds it.
type storedAnalysis struct {
	Version int             `json:"version"`
	Moves   uint32          `json:"moves"` // a checksum, since a game under way goes on
	Turns   []analysis.Turn `json:"turns"`
}

func checksum(moves []solitaire.Move) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, moves)) }

func (a Analyses) read(game play.ID) (stored storedAnalysis, found bool) {
	err := json.Unmarshal(a.store.Note(analysisPrefix+game.String()), &stored)
	return stored, err == nil && stored.Version == analysis.Version
}

// Load returns a game's analysis, if there is one of these very moves and of today's version.
func (a Analyses) Load(game play.ID, moves []solitaire.Move) (turns []analysis.Turn, found bool) {
	stored, found := a.read(game)
	if !found || stored.Moves != checksum(moves) {
		return nil, false
	}
	return stored.Turns, true
}

// Keep stores the analysis of a game's moves.
func (a Analyses) Keep(game play.ID, moves []solitaire.Move, turns []analysis.Turn) {
	data, err := json.Marshal(storedAnalysis{Version: analysis.Version, Moves: checksum(moves), Turns: turns})
	if err == nil {
		a.store.KeepNote(analysisPrefix+game.String(), data)
	}
}

// All yields the turns of every analysed game. They may be of fewer moves than the game went on to have.
func (a Analyses) All(yield func(play.ID, []analysis.Turn) bool) {
	for _, name := range a.store.NoteNames(analysisPrefix) {
		game, _ := play.ParseID(strings.TrimPrefix(name, analysisPrefix))
		if stored, found := a.read(game); found && !yield(game, stored.Turns) {
			return
		}
	}
}
