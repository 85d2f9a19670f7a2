package solitaire

import "strconv"

// Pile names a place on the table.
type Pile uint8

// How many piles there are.
const (
	NumRows        = 8
	NumFoundations = 8
	NumPiles       = NumRows + NumFoundations + 2
)

// The piles after the rows and the foundations.
const (
	Waste Pile = NumRows + NumFoundations + iota
	Stock
)

// Row returns the row with index i, counted from 0.
func Row(i int) Pile { return Pile(i) }

// Foundation returns the foundation with index i, counted from 0.
func Foundation(i int) Pile { return Pile(NumRows + i) }

// IsRow reports whether p is one of the rows.
func (p Pile) IsRow() bool { return p < NumRows }

// IsFoundation reports whether p is one of the foundations.
func (p Pile) IsFoundation() bool { return p >= NumRows && p < Waste }

// Index returns the place of a row or foundation among its kind, from 0.
func (p Pile) Index() int { return int(p % NumRows) }

// Suit returns the suit that a foundation builds.
func (p Pile) Suit() Suit { return [...]Suit{Spades, Hearts, Clubs, Diamonds}[p.Index()/2] }

// String returns the pile's notation, such as "r3".
func (p Pile) String() string {
	switch {
	case p.IsRow():
		return "r" + strconv.Itoa(p.Index()+1)
	case p.IsFoundation():
		return "f" + strconv.Itoa(p.Index()+1)
	case p == Waste:
		return "w"
	}
	return "stock"
}
