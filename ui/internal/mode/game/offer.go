package game

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/store"
)

const tutorOffer store.Topic = "tutor"

// passesBeforeOffer is more than a player who holds cards back on purpose is likely to pass without another move.
const passesBeforeOffer = 5

// IsOffered reports whether the player is being asked to turn the tutor on. That happens only once.
func (t *Tutor) IsOffered() bool { return t.offering && !t.IsOn() }

// EndOffer follows the player's answer.
func (t *Tutor) EndOffer() {
	t.offering = false
	t.mode.Changed()
}

// considerOffer precedes a move by the player. It goes only by what anyone can see, so the offer is no help.
func (t *Tutor) considerOffer(move solitaire.Move) {
	if move != solitaire.Draw() || t.IsOn() || !hasPlayableCard(t.mode.Position()) {
		return
	}
	t.passedOver++
	progress := t.mode.Library.Progress
	if t.passedOver >= passesBeforeOffer && !progress.WasTold(tutorOffer) {
		progress.MarkTold(tutorOffer)
		t.offering = true
	}
}

// forgetDraws ends a run of draws. The offer outlasts further draws, or quick taps would take it away unread.
func (t *Tutor) forgetDraws() {
	t.passedOver = 0
	t.offering = false
}

// hasPlayableCard reports whether a card can safely go up, or the waste's card has a place other than an empty row.
func hasPlayableCard(p solitaire.Position) bool {
	return hasSafeMove(p) || slices.ContainsFunc(p.LegalMoves(), func(m solitaire.Move) bool {
		return m.From == solitaire.Waste && (m.To.IsFoundation() || p.Len(m.To) > 0)
	})
}
