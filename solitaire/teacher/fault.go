package teacher

import (
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

// Fault is what the player did, in the words of the game's strategy.
type Fault struct {
	Kind FaultKind `json:"kind"`
	// Card is the one concerned, as from the first pack, and From is where it lies at the slip.
	Card solitaire.Card `json:"card"`
	From steps.Spot     `json:"from"`
}

// FaultKind is a kind of fault.
type FaultKind uint8

// The kinds. The first are harmful moves, and the others things that were left undone.
const (
	NoFault       FaultKind = iota
	FilledOnlyRow           // The card went into the only empty row.
	FilledRow               // The card went into one of several.
	WrongPlace              // The card was laid where it stood in the way.
	UpTooSoon               // The card went up, but was of use in the rows.
	WrongTwin               // The card went up, where its twin should have.
	DrewOver                // The card was covered in the waste, though it could be played.
	LeftInWaste             // The card could have been got out of the waste.
	MissedRow               // A row could have been emptied.
	MissedTurn              // The face-down card under the card could have been turned.
	MissedUp                // The card could have gone up.
	LeftUntidy              // The rows could have been put in better order.
	NumFaults
)

var faultPhrases = [NumFaults]string{
	NoFault:       "none",
	FilledOnlyRow: "put CARD in the only empty row",
	FilledRow:     "spent an empty row on CARD",
	WrongPlace:    "laid CARD where it was in the way",
	UpTooSoon:     "sent CARD up too soon",
	WrongTwin:     "sent up CARD instead of its twin",
	DrewOver:      "drew over CARD",
	LeftInWaste:   "left CARD in the waste",
	MissedRow:     "could have emptied a row",
	MissedTurn:    "could have turned the card under CARD",
	MissedUp:      "could have sent CARD up",
	LeftUntidy:    "could have tidied the rows first",
}

// String says the fault in English, for the command line.
func (f Fault) String() string {
	return strings.ReplaceAll(faultPhrases[f.Kind], "CARD", steps.CardName(f.Card))
}

// faultOf names the player's move at a fork if that spent a row or blocked the better line,
// and else what that line does. It returns no fault where nothing true and plain can be said.
func faultOf(from alternative, better solitaire.Position, goal steps.Goal) Fault {
	p := from.table
	m := from.rest[0]
	end := p.After(from.rest...)
	moved := func(kind FaultKind) Fault {
		spot := steps.SourceOf(p, m)
		return Fault{Kind: kind, Card: spot.CardAt(p).Face(), From: spot}
	}
	spendsRow := m.To.IsRow() && p.After(m).EmptyRows() < p.EmptyRows()
	keptFewer := end.EmptyRows() < min(better.EmptyRows(), p.EmptyRows())
	line := steps.MovesOf(from.steps)
	afterBoth := p.After(m).After(line...)
	// A longer line can mostly be played in some other way.
	isShort := len(line) > 0 && len(line) <= steps.MostMoves
	blocks := isShort && !p.EndsTurn(p.After(m)) && !goal.HoldAt(&afterBoth)
	switch {
	case spendsRow && keptFewer && p.EmptyRows() == 1:
		return moved(FilledOnlyRow)
	case spendsRow && keptFewer:
		return moved(FilledRow)
	case keptFewer: // A later move spent the row, so this is not the place to say so.
		return Fault{}
	case blocks && m.To.IsFoundation() && better.Len(m.To) > p.Len(m.To):
		return moved(WrongTwin)
	case blocks && m.To.IsFoundation():
		return moved(UpTooSoon)
	case blocks:
		return moved(WrongPlace)
	case goal.Kind.IsGain() || m == solitaire.Draw():
		return Fault{Kind: leftUndone(p, m, goal), Card: goal.Card, From: goal.From}
	}
	return Fault{}
}

func leftUndone(p solitaire.Position, played solitaire.Move, goal steps.Goal) FaultKind {
	switch goal.Kind {
	case steps.TurnCard:
		return MissedTurn
	case steps.EmptyRow:
		return MissedRow
	case steps.SendUp, steps.Win:
		return MissedUp
	case steps.DigWaste:
		return LeftInWaste
	case steps.UpFromWaste, steps.PlayFromWaste:
		fits := func(m solitaire.Move) bool {
			return m.From == solitaire.Waste && (m.To.IsFoundation() || p.Len(m.To) > 0)
		}
		if played == solitaire.Draw() && slices.ContainsFunc(p.LegalMoves(), fits) {
			return DrewOver
		}
		return LeftInWaste
	}
	return LeftUntidy
}

// isLike reports whether two faults would teach the same.
func (f Fault) isLike(other Fault) bool {
	spendsRow := func(kind FaultKind) bool { return kind == FilledOnlyRow || kind == FilledRow }
	sameCard := f.Card == other.Card && f.From == other.From
	return f.Kind == other.Kind || spendsRow(f.Kind) && spendsRow(other.Kind) || sameCard
}
