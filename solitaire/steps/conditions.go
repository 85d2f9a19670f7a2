package steps

import (
	"strings"

	"diplomat/solitaire"
)

// Conditions say when a goal is reached: all must hold at once. Each one's zero value asks nothing.
// None depends on a card that the player has not seen.
type Conditions struct {
	// EmptyRows and CardsUp are the least numbers of empty rows, and of cards on the foundations.
	EmptyRows int `json:"empty_rows,omitempty" toml:"empty_rows"`
	CardsUp   int `json:"cards_up,omitempty" toml:"cards_up"`
	// These are the most cards that may lie face down in the rows, in stock and waste together, and in each.
	FaceDown *int `json:"face_down,omitempty" toml:"face_down"`
	Talon    *int `json:"talon,omitempty"`
	Waste    *int `json:"waste,omitempty"`
	Stock    *int `json:"stock,omitempty"`
	// Up are cards that are on the foundations. A second card of a suit means that suit's lower foundation.
	Up Cards `json:"up,omitempty"`
	// Run are cards that lie on one another in a row, the bottom card first.
	Run Cards `json:"run,omitempty"`
	// Row is a row that has become short enough.
	Row *ShortRow `json:"row,omitempty"`
	// Places are rows that end in a card on which a rank can be laid.
	Places *Places `json:"places,omitempty"`
}

// ShortRow is a row, numbered from 1, that holds at most so many cards, face down or up.
type ShortRow struct {
	Number int `json:"number"`
	Cards  int `json:"cards"`
}

// Places asks for at least so many rows whose last card takes a rank.
type Places struct {
	For   solitaire.Rank `json:"for"`
	Count int            `json:"count"`
}

// Cards are faces. As text they are written "9S 8H".
type Cards []solitaire.Card

// MarshalText implements [encoding.TextMarshaler].
func (c Cards) MarshalText() ([]byte, error) {
	names := make([]string, len(c))
	for i, card := range c {
		names[i] = card.String()
	}
	return []byte(strings.Join(names, " ")), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Cards) UnmarshalText(text []byte) error {
	*c = nil
	for name := range strings.FieldsSeq(string(text)) {
		card, err := solitaire.ParseCard(name)
		if err != nil {
			return err
		}
		*c = append(*c, card)
	}
	return nil
}

// Lack is what a table still lacks of some conditions. Each figure is a number of cards or rows.
type Lack struct {
	EmptyRows int // more are needed
	CardsUp   int // more must go up
	FaceDown  int // must still be turned
	Talon     int // must still leave the stock or the waste
	InRun     int // are missing from the run
	OffRow    int // must still leave the row
	Places    int // more are needed
}

// Total is 0 if nothing is lacking, and else roughly the number of moves that are.
func (l Lack) Total() int {
	return l.EmptyRows + l.CardsUp + l.FaceDown + l.Talon + l.InRun + l.OffRow + l.Places
}

// HoldAt reports whether a table meets the conditions.
func (c Conditions) HoldAt(p *solitaire.Position) bool { return c.LackAt(p).Total() == 0 }

// LackAt returns what a table lacks.
func (c Conditions) LackAt(p *solitaire.Position) Lack {
	waste := p.Len(solitaire.Waste)
	stock := p.Len(solitaire.Stock)
	lack := Lack{
		EmptyRows: max(c.EmptyRows-p.EmptyRows(), 0),
		CardsUp:   max(c.CardsUp-p.CardsUp(), notUp(p, c.Up)),
		FaceDown:  excess(faceDown(p), c.FaceDown),
		Talon:     excess(waste+stock, c.Talon) + excess(waste, c.Waste) + excess(stock, c.Stock),
		InRun:     notInRun(p, c.Run),
	}
	if c.Row != nil {
		lack.OffRow = excess(p.Len(solitaire.Row(c.Row.Number-1)), &c.Row.Cards)
	}
	if c.Places != nil {
		lack.Places = max(c.Places.Count-placesFor(p, c.Places.For), 0)
	}
	return lack
}

func excess(count int, most *int) int {
	if most == nil {
		return 0
	}
	return max(count-*most, 0)
}

func faceDown(p *solitaire.Position) (cards int) {
	for row := range solitaire.Pile(solitaire.NumRows) {
		cards += p.FaceDown(row)
	}
	return cards
}

func talon(p *solitaire.Position) int { return p.Len(solitaire.Waste) + p.Len(solitaire.Stock) }

func placesFor(p *solitaire.Position, rank solitaire.Rank) (places int) {
	for row := range solitaire.Pile(solitaire.NumRows) {
		if p.Len(row) > 0 && p.FromTop(row, 1).Rank() == rank+1 {
			places++
		}
	}
	return places
}

// heights returns how far a suit's two foundations are built.
func heights(p *solitaire.Position, suit solitaire.Suit) (higher, lower int) {
	i := 0
	for solitaire.Foundation(i).Suit() != suit {
		i += 2
	}
	left := p.Len(solitaire.Foundation(i))
	right := p.Len(solitaire.Foundation(i + 1))
	return max(left, right), min(left, right)
}

// notUp counts the cards that must still go up for the wanted ones to be on the foundations.
func notUp(p *solitaire.Position, wanted Cards) (missing int) {
	var named [solitaire.Spades + 1]bool
	for _, card := range wanted {
		height, lower := heights(p, card.Suit())
		if named[card.Suit()] {
			height = lower
		}
		named[card.Suit()] = true
		missing += max(int(card.Rank())-height, 0)
	}
	return missing
}

// notInRun counts the cards of a run that the row with most of its start lacks.
func notInRun(p *solitaire.Position, run Cards) int {
	if len(run) == 0 {
		return 0
	}
	longest := 0
	for row := range solitaire.Pile(solitaire.NumRows) {
		length := 0
		for depth := p.Available(row); depth > 0 && length < len(run); depth-- {
			if p.FromTop(row, depth).Face() == run[length] {
				length++
			} else if length > 0 {
				break
			}
		}
		longest = max(longest, length)
	}
	return len(run) - longest
}
