// Package play holds the game in progress: its history, its clock and its one
// result.
package play

import (
	"errors"
	"slices"
	"time"

	"diplomat/solitaire"
)

// ErrTooLong refuses a move that no record would have room for.
var ErrTooLong = errors.New("a game has at most 100,000 moves")

// Game is one attempt at a deal, with unlimited undo and redo.
type Game struct {
	id        ID
	seed      solitaire.Seed
	moves     []solitaire.Move     // played, then undone
	positions []solitaire.Position // the deal, then one after each move that stands
	// joined holds, in falling order, the places in moves of those that were undone together with the move before.
	joined   []int
	clock    Clock
	aids     Aids
	standing Standing
}

// New deals a game whose clock reads the time from now.
func New(seed solitaire.Seed, now func() time.Time) *Game {
	return &Game{
		id:        newID(),
		seed:      seed,
		positions: []solitaire.Position{solitaire.Deal(seed)},
		clock:     Clock{now: now},
	}
}

// ID tells this attempt from every other.
func (g *Game) ID() ID { return g.id }

// Seed returns the seed of the deal.
func (g *Game) Seed() solitaire.Seed { return g.seed }

// Position returns the table as it stands.
func (g *Game) Position() solitaire.Position { return g.positions[g.played()] }

// Positions returns the deal and the table after each move that stands.
func (g *Game) Positions() []solitaire.Position { return slices.Clone(g.positions) }

func (g *Game) played() int { return len(g.positions) - 1 }

// Clock returns the game's clock.
func (g *Game) Clock() *Clock { return &g.clock }

// Started reports whether a move was ever made, even if it was undone.
func (g *Game) Started() bool { return len(g.moves) > 0 }

// UnderWay reports whether the game is started and not won.
func (g *Game) UnderWay() bool { return g.Started() && !g.Position().Won() }

// Continues reports whether g is a later or the same state of another game, as on a second device.
func (g *Game) Continues(other *Game) bool {
	further := len(g.moves) > len(other.moves) || len(g.moves) == len(other.moves) && g.played() >= other.played()
	return g.id == other.id && further && slices.Equal(g.moves[:len(other.moves)], other.moves)
}

// Play makes a move and runs the clock. A refused move changes nothing.
func (g *Game) Play(m solitaire.Move) error {
	next, err := g.Position().Play(m)
	if err != nil {
		return err
	}
	if g.played() == solitaire.MaxMoves {
		return ErrTooLong
	}
	if !g.CanRedo() || g.moves[g.played()] != m {
		g.moves = append(g.moves[:g.played()], m)
		g.joined = nil
	}
	if last := len(g.joined) - 1; last >= 0 && g.joined[last] == g.played() {
		g.joined = g.joined[:last]
	}
	g.positions = append(g.positions, next)
	if m.From.IsFoundation() {
		g.Note(TakeBack)
	}
	g.clock.run(!next.Won())
	return nil
}

// CanUndo reports whether there is a move to take back. A win is final.
func (g *Game) CanUndo() bool { return g.played() > 0 && !g.Position().Won() }

// Undo takes back the last move, if it can, with all that followed by itself.
func (g *Game) Undo() {
	if g.CanUndo() {
		g.positions = g.positions[:g.played()]
		g.Note(Undo)
		g.Resume()
	}
}

// UndoAlso follows [Game.Undo]. It takes back one more move, which [Game.NextRedos] then gives back with the rest.
func (g *Game) UndoAlso() {
	if g.CanUndo() && g.CanRedo() {
		g.joined = append(g.joined, g.played())
		g.Undo()
	}
}

// NextRedos returns the moves that were last undone together, or none.
func (g *Game) NextRedos() []solitaire.Move {
	end := min(g.played()+1, len(g.moves))
	for slices.Contains(g.joined, end) {
		end++
	}
	return slices.Clone(g.moves[g.played():end])
}

// CanRedo reports whether an undone move can be played again.
func (g *Game) CanRedo() bool { return g.played() < len(g.moves) }

// NextRedo returns the move that was undone last; playing it is the redo.
// It needs [Game.CanRedo].
func (g *Game) NextRedo() solitaire.Move { return g.moves[g.played()] }

// Pause stops the clock until the next move or [Game.Resume].
func (g *Game) Pause() { g.clock.run(false) }

// Resume runs the clock again, if the game is under way.
func (g *Game) Resume() { g.clock.run(g.UnderWay()) }
