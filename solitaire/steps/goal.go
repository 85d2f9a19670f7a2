// Package steps cuts good play into steps that a person can hold: at most six moves, with one goal that can be said
// in a sentence and seen on the table. Like the coach, it sees only what the player sees.
// docs/teacher.md gives the method and its figures.
package steps

import (
	"fmt"
	"strings"

	"diplomat/solitaire"
)

// MostMoves is the length of the longest step.
const MostMoves = 6

// Step is some moves that reach a goal. Without any one of them, or any few, the rest would not.
type Step struct {
	Moves []solitaire.Move `json:"moves"`
	Goal  Goal             `json:"goal"`
}

// Goal is what some moves are for.
type Goal struct {
	// Kind and Card are what is said of it. A lesson has words of its own, and leaves them zero.
	Kind Kind           `json:"kind"`
	Card solitaire.Card `json:"card"` // as from the first pack
	// Count is the number of cards, in the kind that names one.
	Count int `json:"count,omitempty"`
	// From is where that card lies before the first move.
	From Spot `json:"from"`
	// Conditions are what it is judged by.
	Conditions
}

// Spot is a place in a pile.
type Spot struct {
	Pile  solitaire.Pile `json:"pile"`
	Index int            `json:"index"` // from the bottom, which is 0
}

// Kind is what a goal is about. Stored goals hold its number.
type Kind uint8

// The kinds. Those up to SendUp are gains in themselves; the others prepare one.
const (
	Unnamed       Kind = iota
	Win                // the game
	TurnCard           // the face-down one under the card
	EmptyRow           // the one whose bottom card is the card
	DigWaste           // take several cards from the waste, down to and with the card
	UpFromWaste        // the card, which is the top one
	PlayFromWaste      // likewise, to a row
	SendUp             // the card, from a row
	Uncover            // the card, which lies under others in a row
	MakeRoom           // for a card one lower than the card
	JoinSuit           // lay the card on its own suit
	ThinRow            // take the card and those on it off a row with face-down cards
	Shift              // move the card out of its row
	SendCardsUp        // so many, of which the card is the last; only puzzles have it
)

// IsGain reports whether a goal of this kind is worth reaching for its own sake.
func (k Kind) IsGain() bool { return k >= Win && k <= SendUp }

// KeptRows is the number of empty rows that must be left, in a goal that is not about emptying one.
func (g Goal) KeptRows() int {
	if g.Kind == EmptyRow {
		return 0
	}
	return g.EmptyRows
}

var sentences = [...]string{
	Unnamed:       "Reach the goal",
	Win:           "Win the game",
	TurnCard:      "Turn the card under CARD",
	EmptyRow:      "Empty a row",
	DigWaste:      "Free CARD from the waste",
	UpFromWaste:   "Send CARD up from the waste",
	PlayFromWaste: "Play CARD from the waste",
	SendUp:        "Send CARD up",
	Uncover:       "Free CARD",
	MakeRoom:      "Make room for LOWER",
	JoinSuit:      "Lay CARD on its own suit",
	ThinRow:       "Move CARD off the row with face-down cards",
	Shift:         "Move CARD out of the way",
	SendCardsUp:   "Send COUNT up, such as CARD",
}

// String says the goal in English, for the command line.
func (g Goal) String() string {
	lower := "a " + rankNames[g.Card.Rank()-1]
	if lower == "a ace" || lower == "a 8" {
		lower = "an" + lower[1:]
	}
	count := "a card"
	if g.Count > 1 {
		count = fmt.Sprint(g.Count, " cards")
	}
	text := strings.NewReplacer("CARD", CardName(g.Card), "COUNT", count, "LOWER", lower).Replace(sentences[g.Kind])
	switch kept := g.KeptRows(); {
	case g.Kind == EmptyRow && g.EmptyRows > 1:
		text += fmt.Sprintf(", so that %d are empty", g.EmptyRows)
	case kept == 1:
		text += ", and keep an empty row"
	case kept > 1:
		text += fmt.Sprintf(", and keep %d empty rows", kept)
	}
	return text
}

var (
	rankNames = strings.Fields("- ace 2 3 4 5 6 7 8 9 10 jack queen king")
	suitNames = strings.Fields("clubs diamonds hearts spades")
)

// CardName names a card in English, for the command line.
func CardName(c solitaire.Card) string {
	return "the " + rankNames[c.Rank()] + " of " + suitNames[c.Suit()]
}

// CardAt returns the very card that a goal is about, given the table before the first move. A win has none.
func (g Goal) CardAt(start solitaire.Position) (card solitaire.Card, found bool) {
	if g.Kind == Win || g.Kind == Unnamed {
		return 0, false
	}
	return g.From.CardAt(start), true
}

// SourceOf returns the spot of the lowest-lying card that a move takes.
func SourceOf(p solitaire.Position, m solitaire.Move) Spot {
	return Spot{m.From, p.Len(m.From) - m.Count}
}

// CardAt returns the card that lies at the spot.
func (s Spot) CardAt(p solitaire.Position) solitaire.Card { return p.Cards(s.Pile)[s.Index] }
