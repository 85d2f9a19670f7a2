// Package play holds a line of play, and the game that is built on one: its clock and its one result.
package play

import (
	"slices"
	"time"

	"diplomat/solitaire"
)

// Game is one attempt at a deal, with unlimited undo and redo.
type Game struct {
	id       ID
	seed     solitaire.Seed
	line     Line
	clock    Clock
	aids     Aids
	standing Standing
	origin   Origin
	played   time.Time
}

// New deals a game whose clock reads the time from now.
func New(seed solitaire.Seed, now func() time.Time) *Game {
	g := &Game{id: newID(), seed: seed, line: *NewLine(solitaire.Deal(seed)), clock: Clock{now: now}}
	g.Touch()
	return g
}

// Copy returns a game that can be played on without changing this one. Its clock is paused.
func (g *Game) Copy() *Game {
	twin := *g
	twin.line = g.line.clone()
	twin.Pause()
	return &twin
}

// ID tells this attempt from every other.
func (g *Game) ID() ID { return g.id }

// Seed returns the seed of the deal.
func (g *Game) Seed() solitaire.Seed { return g.seed }

// Position returns the table as it stands.
func (g *Game) Position() solitaire.Position { return g.line.Position() }

// Positions returns the deal and the table after each move that stands.
func (g *Game) Positions() []solitaire.Position {
	return slices.Clone(g.line.positions[:g.line.played+1])
}

// Clock returns the game's clock.
func (g *Game) Clock() *Clock { return &g.clock }

// Started reports whether a move was ever made, even if it was undone.
func (g *Game) Started() bool { return g.line.Len() > 0 }

// UnderWay reports whether the game is started and not won.
func (g *Game) UnderWay() bool { return g.Started() && !g.Position().Won() }

// AtStake reports whether giving the game up would be a loss.
func (g *Game) AtStake() bool { return g.UnderWay() && g.standing == WillCount }

// Unfinished reports whether the player would miss the game if it went. A deal without a move can be had again
// at a tap, unless a friend or a file brought it.
func (g *Game) Unfinished() bool {
	return (g.Started() || g.origin.Source != Dealt) && !g.Position().Won() && g.standing != Counted
}

// LastPlayed is when the game was last dealt, taken up or moved in. It is the zero time if that is not known.
func (g *Game) LastPlayed() time.Time { return g.played }

// SetLastPlayed dates a game whose record does not.
func (g *Game) SetLastPlayed(t time.Time) { g.played = time.UnixMilli(t.UnixMilli()) }

// Touch notes that the game is being played now.
func (g *Game) Touch() { g.SetLastPlayed(g.clock.now()) }

// Continues reports whether g is a later or the same state of another game, as on a second device.
func (g *Game) Continues(other *Game) bool {
	own := g.line.moves
	theirs := other.line.moves
	if g.id != other.id || len(own) < len(theirs) || !slices.Equal(own[:len(theirs)], theirs) {
		return false
	}
	return len(own) > len(theirs) || g.line.played >= other.line.played
}

// Play makes a move and runs the clock. A refused move changes nothing.
func (g *Game) Play(m solitaire.Move) error {
	if err := g.line.Play(m); err != nil {
		return err
	}
	if m.From.IsFoundation() {
		g.Note(TakeBack)
	}
	g.Touch()
	g.Resume()
	return nil
}

// CanUndo reports whether there is a move to take back. A win is final.
func (g *Game) CanUndo() bool { return g.line.CanUndo() && !g.Position().Won() }

// Undo takes back the last move, if it can, with all that followed by itself.
func (g *Game) Undo() {
	if g.CanUndo() {
		g.line.Undo()
		g.Note(Undo)
		g.Touch()
		g.Resume()
	}
}

// UndoAlso follows [Game.Undo]. It takes back one more move, which [Game.NextRedos] then gives back with the rest.
func (g *Game) UndoAlso() {
	if g.CanUndo() && g.CanRedo() {
		g.line.undoAlso()
	}
}

// CanRedo reports whether an undone move can be played again.
func (g *Game) CanRedo() bool { return g.line.CanRedo() }

// NextRedo returns the move that was undone last. It needs [Game.CanRedo].
func (g *Game) NextRedo() solitaire.Move { return g.NextRedos()[0] }

// NextRedos returns the moves that were last undone together, or none. Playing them is the redo.
func (g *Game) NextRedos() []solitaire.Move { return g.line.NextRedos() }

// Pause stops the clock until the next move or [Game.Resume].
func (g *Game) Pause() { g.clock.run(false) }

// Resume runs the clock again, if the game is under way.
func (g *Game) Resume() { g.clock.run(g.UnderWay()) }
