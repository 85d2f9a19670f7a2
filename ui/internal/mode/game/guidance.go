package game

import (
	"diplomat/solitaire"
	"diplomat/solitaire/store"
)

// The tips of a guided game.
const (
	HintTip     store.Topic = "hint"
	SendUpTip   store.Topic = "send-up"
	SignTip     store.Topic = "sign"
	UndoTip     store.Topic = "undo"
	WasteTip    store.Topic = "waste"
	CountersTip store.Topic = "counters"
)

// deepWaste is a number of cards at which the player can no longer be expected to remember them.
const deepWaste = 6

// tips says when each tip matters. Those whose moment soon passes stand before those that can wait.
var tips = []struct {
	topic   store.Topic
	matters func(solitaire.Position) bool
}{
	{HintTip, func(solitaire.Position) bool { return true }},
	{SendUpTip, hasSafeMove},
	{SignTip, func(p solitaire.Position) bool { return p.EmptyRows() > 0 }},
	{UndoTip, func(p solitaire.Position) bool { return p.Moves() > 0 }},
	{WasteTip, func(p solitaire.Position) bool { return p.Len(solitaire.Waste) >= deepWaste }},
	{CountersTip, func(p solitaire.Position) bool { return p.Moves() != p.SingleMoves() }},
}

func hasSafeMove(p solitaire.Position) bool {
	_, found := p.SafeMove()
	return found
}

// Guidance makes a game a guided one: the tutor is at work whatever the setting says, and tips introduce the controls.
type Guidance struct {
	mode *Mode
	// resting holds the next tip back until the cards have moved, so that tips never come in a heap.
	resting bool
}

// IsOn reports whether the game on the table is guided.
func (g *Guidance) IsOn() bool { return g.mode.Library.Progress.IsGuided(g.mode.game.ID()) }

// Begin guides the game on the table.
func (g *Guidance) Begin() {
	g.mode.Library.Progress.SetGuided(g.mode.game.ID(), true)
	g.mode.Changed()
}

// End lets the game go on as an ordinary one.
func (g *Guidance) End() {
	g.mode.Library.Progress.SetGuided(g.mode.game.ID(), false)
	g.mode.Cancel()
}

// Tip returns the tip that matters now, if there is one that the player has yet to take in.
func (g *Guidance) Tip() (store.Topic, bool) {
	if !g.IsOn() || g.resting {
		return "", false
	}
	for _, tip := range tips {
		if !g.mode.Library.Progress.WasTold(tip.topic) && tip.matters(g.mode.Position()) {
			return tip.topic, true
		}
	}
	return "", false
}

// Dismiss retires the tip that shows.
func (g *Guidance) Dismiss() {
	topic, shown := g.Tip()
	if shown {
		g.retire(topic)
		g.resting = true
		g.mode.Changed()
	}
}

// retire drops a tip for good. A player who has used a control needs no introduction to it.
func (g *Guidance) retire(topic store.Topic) {
	if g.IsOn() {
		g.mode.Library.Progress.MarkTold(topic)
	}
}
