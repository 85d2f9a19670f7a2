package analysis

import (
	"slices"
	"strings"

	"diplomat/solitaire"
)

// Fault is the plainest difference between a turn that does not pass and the better line.
type Fault struct {
	Kind FaultKind `json:"kind"`
	// Card is the card concerned, for the kinds that name one. Only its rank and suit matter.
	Card solitaire.Card `json:"card"`
}

// FaultKind is what was wrong with a turn. Stored analyses hold its number, so new kinds go at the end.
type FaultKind uint8

// These are the kinds of fault. "The card" is [Fault.Card].
const (
	NoFault       FaultKind = iota
	GotStuck                // The turn left no way on.
	DrewOver                // It drew over the card, which could have been played.
	MissedPlace             // It drew over the card, for which a place could have been made.
	MissedDig               // It could have played from the waste as far down as the card.
	LeftInWaste             // It turned a row's card while the card was still in the waste.
	GaveUpOnlyRow           // It filled the only empty row.
	FilledRow               // It filled an empty row that was better kept.
	MissedRow               // It could have ended with one more empty row.
	MissedTurn              // It could have turned the face-down card under the card.
	MissedUp                // The card could have gone to a foundation.
	UpTooSoon               // The card went to a foundation, but was of more use in the rows.
	TookFromWaste           // The card was better left in the waste.
	Arrangement             // The same cards could lie better in the rows.
)

// faultPhrases describes each kind of fault. CARD stands for the fault's card.
var faultPhrases = [...]string{
	NoFault:       "none",
	GotStuck:      "left no way on",
	DrewOver:      "drew over CARD",
	MissedPlace:   "could have made a place for CARD",
	MissedDig:     "could have played the waste down to CARD",
	LeftInWaste:   "left CARD in the waste",
	GaveUpOnlyRow: "gave up the only empty row",
	FilledRow:     "used up an empty row",
	MissedRow:     "could have emptied a row",
	MissedTurn:    "could have turned the card under CARD",
	MissedUp:      "could have played CARD to a foundation",
	UpTooSoon:     "played CARD to a foundation too soon",
	TookFromWaste: "should have left CARD in the waste",
	Arrangement:   "could have arranged the rows better",
}

// String describes the fault in English, for logs and the command line.
func (f Fault) String() string {
	return strings.ReplaceAll(faultPhrases[f.Kind], "CARD", f.Card.String())
}

// faultOf compares the ends of two lines, and names the first difference that it
// finds. What it names is always true of the table, though it may not be all
// that makes the better line better.
func faultOf(start solitaire.Position, played, better line) Fault {
	if !played.finished {
		return Fault{Kind: GotStuck}
	}
	playedEnd := played.endView()
	betterEnd := better.endView()
	playedEmpty := emptyRows(playedEnd)
	betterEmpty := emptyRows(betterEnd)

	fewerEmptyRows := playedEmpty < betterEmpty
	betterUsesRow := betterEmpty < playedEmpty
	longerWaste := len(playedEnd.Waste) > len(betterEnd.Waste)

	// The order of the cases decides which difference is named when there are several.
	switch {
	case fewerEmptyRows && playedEmpty == 0 && start.EmptyRows() == 1:
		return Fault{Kind: GaveUpOnlyRow}
	case fewerEmptyRows && playedEmpty < start.EmptyRows():
		return Fault{Kind: FilledRow}
	case longerWaste && played.endsWithDraw():
		return wasteFault(played, playedEnd.Waste[len(betterEnd.Waste):], betterUsesRow)
	case fewerEmptyRows:
		return Fault{Kind: MissedRow}
	case played.endsWithDraw() && better.lastMove().From.IsRow():
		row := start.View().Rows[better.lastMove().From]
		return Fault{Kind: MissedTurn, Card: row.Up[0]}
	case longerWaste:
		return wasteFault(played, playedEnd.Waste[len(betterEnd.Waste):], betterUsesRow)
	case len(playedEnd.Waste) < len(betterEnd.Waste):
		return Fault{Kind: TookFromWaste, Card: betterEnd.Waste[len(betterEnd.Waste)-1]}
	}
	if card, found := lowestExtraFoundationCard(betterEnd, playedEnd); found {
		return Fault{Kind: MissedUp, Card: card}
	}
	if card, found := lowestExtraFoundationCard(playedEnd, betterEnd); found {
		return Fault{Kind: UpTooSoon, Card: card}
	}
	return Fault{Kind: Arrangement}
}

// wasteFault names the fault of a line that left cards in the waste which the
// better line plays. The top card is the last of left.
func wasteFault(played line, left []solitaire.Card, betterUsesRow bool) Fault {
	top := left[len(left)-1]
	switch {
	case played.endsWithDraw() && wasteCardFits(played.table, betterUsesRow):
		return Fault{Kind: DrewOver, Card: top}
	case len(left) > 1:
		return Fault{Kind: MissedDig, Card: left[0]}
	case played.endsWithDraw():
		return Fault{Kind: MissedPlace, Card: top}
	}
	return Fault{Kind: LeftInWaste, Card: top}
}

// wasteCardFits reports whether the top card of the waste can be played. Any
// card fits an empty row, so such a move counts only if mayUseEmptyRow is set.
func wasteCardFits(table solitaire.Position, mayUseEmptyRow bool) bool {
	return slices.ContainsFunc(table.LegalMoves(), func(move solitaire.Move) bool {
		if move.From != solitaire.Waste {
			return false
		}
		return mayUseEmptyRow || move.To.IsFoundation() || table.Len(move.To) > 0
	})
}

func emptyRows(view solitaire.View) int {
	count := 0
	for _, row := range view.Rows {
		if row.Down+len(row.Up) == 0 {
			count++
		}
	}
	return count
}

// lowestExtraFoundationCard returns the lowest card of which view has more
// copies on the foundations than other has.
func lowestExtraFoundationCard(view, other solitaire.View) (solitaire.Card, bool) {
	const ranksInSuit = int(solitaire.King)
	for rank := 1; rank <= ranksInSuit; rank++ {
		// The two foundations of a suit are neighbours.
		for first := 0; first < solitaire.NumFoundations; first += 2 {
			if copiesOnFoundations(view, first, rank) > copiesOnFoundations(other, first, rank) {
				suit := solitaire.Foundation(first).Suit()
				return solitaire.Card(int(suit)*ranksInSuit + rank - 1), true
			}
		}
	}
	return 0, false
}

// copiesOnFoundations counts how many of the foundations first and first+1 have reached the rank.
func copiesOnFoundations(view solitaire.View, first, rank int) int {
	copies := 0
	for _, height := range view.Foundations[first : first+2] {
		if height >= rank {
			copies++
		}
	}
	return copies
}
