package library

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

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

// Load returns a game's analysis, if there is one of these very moves and of today's version.
func (a Analyses) Load(game play.ID, moves []solitaire.Move) (turns []analysis.Turn, found bool) {
	var stored storedAnalysis
	err := json.Unmarshal(a.store.Note(analysisPrefix+game.String()), &stored)
	if err != nil || stored.Version != analysis.Version || stored.Moves != checksum(moves) {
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
