// Package modetest gives the modes' tests a library, a loop that they can step, and a game that is analysed already.
package modetest

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/loop/looptest"
	"diplomat/ui/internal/mode"
)

var (
	//go:embed testdata/lost.diplomat
	lostRecord []byte
	//go:embed testdata/lost.json
	lostAnalysis []byte
)

// Rig is what a mode runs in.
type Rig struct {
	mode.Shared
	Time *looptest.Loop
}

// NewRig opens a library in a folder.
func NewRig(t testing.TB, dir string) Rig {
	loop := &looptest.Loop{}
	shelf, _ := library.Open(loop, dir)
	t.Cleanup(func() { require.NoError(t, shelf.Close()) })
	return Rig{mode.Shared{Loop: loop, Library: shelf, Pace: new(mode.Pace)}, loop}
}

// Settle lets background work finish.
func (r Rig) Settle() { r.Time.Advance(time.Second) }

// Lost is a novice's game that ends at a dead end, with its analysis.
type Lost struct {
	solitaire.Record
	Turns []analysis.Turn
}

// LostGame reads that game.
func LostGame(t testing.TB) (lost Lost) {
	var err error
	lost.Record, err = solitaire.ReadRecord(bytes.NewReader(lostRecord))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(lostAnalysis, &lost.Turns))
	return lost
}

// Mistakes returns the turns that are mistakes, in order.
func (l Lost) Mistakes() []analysis.Turn {
	return slices.DeleteFunc(slices.Clone(l.Turns), func(turn analysis.Turn) bool { return !turn.IsMistake() })
}

// PlayIn plays the game as the player's own, and puts its analysis into a library.
func (l Lost) PlayIn(t testing.TB, shelf *library.Library) *play.Game {
	g := play.New(l.Seed, time.Now)
	for _, m := range l.Moves {
		require.NoError(t, g.Play(m))
	}
	g.Pause()
	shelf.Cache.Keep(g.ID(), l.Moves, library.Study{Turns: l.Turns})
	return g
}

// Do runs a command that must be enabled.
func Do(t testing.TB, m mode.Mode, c mode.Command) {
	t.Helper()
	action := m.Action(c)
	require.True(t, action.Enabled, "command %d", c)
	action.Do()
}
