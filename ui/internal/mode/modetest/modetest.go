// Package modetest gives the modes' tests a library, a loop that they can step, and a lost game.
package modetest

import (
	"bytes"
	_ "embed"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/loop/looptest"
	"diplomat/ui/internal/mode"
)

//go:embed testdata/lost.diplomat
var lostRecord []byte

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

// Lost is a novice's game that ends at a dead end.
type Lost struct{ solitaire.Record }

// LostGame reads that game.
func LostGame(t testing.TB) Lost {
	record, err := solitaire.ReadRecord(bytes.NewReader(lostRecord))
	require.NoError(t, err)
	return Lost{record}
}

// Slips returns those that its review lists.
func (l Lost) Slips(t testing.TB) []teacher.Slip {
	return teacher.JudgeGame(t.Context(), l.Record).Weigh(t.Context(), l.Record).Slips()
}

// Play plays the game as the player's own.
func (l Lost) Play(t testing.TB) *play.Game {
	g := play.New(l.Seed, time.Now)
	for _, m := range l.Moves {
		require.NoError(t, g.Play(m))
	}
	g.Pause()
	return g
}

// Do runs a command that must be enabled.
func Do(t testing.TB, m mode.Mode, c mode.Command) {
	t.Helper()
	action := m.Action(c)
	require.True(t, action.Enabled, "command %d", c)
	action.Do()
}
