package analysis

import (
	"slices"
	"strings"

	"diplomat/solitaire"
)

// Fault is the plainest difference between a mistake and the better line.
type Fault struct {
	Kind FaultKind `json:"kind"`
	// Card is the card concerned, as from the first pack, for the kinds that name one.
	Card solitaire.Card `json:"card"`
}

// FaultKind is what was wrong with a turn. Stored analyses hold its number.
type FaultKind uint8

// The kinds of fault.
const (
	NoFault       FaultKind = iota
	GotStuck                // it left no way on
	DrewOver                // it drew over the card, which could have been played
	MissedPlace             // it drew over the card, for which a place could have been made
	MissedDig               // it could have played from the waste as far down as the card
	LeftInWaste             // it turned a row's card with the card still in the waste
	GaveUpOnlyRow           // it filled the only empty row
	FilledRow               // it filled an empty row that was better kept
	MissedRow               // it could have ended with one more empty row
	MissedTurn              // it could have turned the card under the card
	MissedUp                // the card could have gone up
	UpTooSoon               // the card went up, but was of more use in the rows
	TookFromWaste           // the card was better left in the waste
	Arrangement             // the same cards could lie better in the rows
)

// String describes the fault in English, for logs and the command line.
func (f Fault) String() string {
	return strings.ReplaceAll([...]string{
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
	}[f.Kind], "CARD", f.Card.String())
}

// faultOf compares where two lines end. Whatever it says holds on the table,
// though it may not be all that made the better line better.
func faultOf(start solitaire.Position, played, better line) Fault {
	if !played.finished {
		return Fault{Kind: GotStuck}
	}
	mine, best, drew := played.seen(), better.seen(), played.last() == solitaire.Draw()
	rows, bestRows := emptyRows(mine), emptyRows(best)
	missed, hasMissed := lowestUp(best, mine)
	hasty, isHasty := lowestUp(mine, best)
	switch {
	case rows < bestRows && rows == 0 && start.EmptyRows() == 1:
		return Fault{Kind: GaveUpOnlyRow}
	case rows < bestRows && rows < start.EmptyRows():
		return Fault{Kind: FilledRow}
	case len(mine.Waste) > len(best.Waste) && drew:
		return wasteFault(played, mine.Waste[len(best.Waste):], bestRows < rows)
	case rows < bestRows:
		return Fault{Kind: MissedRow}
	case drew && better.last().From.IsRow():
		return Fault{MissedTurn, start.View().Rows[better.last().From].Up[0]}
	case len(mine.Waste) > len(best.Waste):
		return wasteFault(played, mine.Waste[len(best.Waste):], bestRows < rows)
	case len(mine.Waste) < len(best.Waste):
		return Fault{TookFromWaste, best.Waste[len(best.Waste)-1]}
	case hasMissed:
		return Fault{MissedUp, missed}
	case isHasty:
		return Fault{UpTooSoon, hasty}
	}
	return Fault{Kind: Arrangement}
}

// wasteFault speaks of cards, top last, that the better line takes from the waste and the played one leaves.
// An empty row counts as a place only if the better line spends one.
func wasteFault(played line, left []solitaire.Card, spendsRow bool) Fault {
	top := left[len(left)-1]
	fits := slices.ContainsFunc(played.table.LegalMoves(), func(m solitaire.Move) bool {
		return m.From == solitaire.Waste && (spendsRow || m.To.IsFoundation() || played.table.Len(m.To) > 0)
	})
	switch drew := played.last() == solitaire.Draw(); {
	case drew && fits:
		return Fault{DrewOver, top}
	case len(left) > 1:
		return Fault{MissedDig, left[0]}
	case drew:
		return Fault{MissedPlace, top}
	}
	return Fault{LeftInWaste, top}
}

// seen is the table at the end of a finished line, without the card that comes.
func (l line) seen() solitaire.View {
	v := l.after().View()
	switch from := l.last().From; {
	case v.Stock < l.table.Len(solitaire.Stock):
		v.Waste = v.Waste[:len(v.Waste)-1]
	case from.IsRow() && l.table.FaceDown(from) > 0:
		v.Rows[from] = solitaire.RowView{Down: l.table.FaceDown(from)}
	}
	return v
}

func emptyRows(v solitaire.View) (n int) {
	for _, row := range v.Rows {
		if row.Down+len(row.Up) == 0 {
			n++
		}
	}
	return n
}

// lowestUp returns the lowest card that is on the foundations in a but not in b.
func lowestUp(a, b solitaire.View) (solitaire.Card, bool) {
	const ranks = int(solitaire.King)
	for below := range ranks {
		for i := 0; i < solitaire.NumFoundations; i += 2 {
			copies := func(v solitaire.View) int {
				return min(max(v.Foundations[i]-below, 0), 1) + min(max(v.Foundations[i+1]-below, 0), 1)
			}
			if copies(a) > copies(b) {
				return solitaire.Card(int(solitaire.Foundation(i).Suit())*ranks + below), true
			}
		}
	}
	return 0, false
}
