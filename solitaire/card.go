// Package solitaire holds the rules of Diplomat: the deal, the moves, what
// happens by itself, and the notation. docs/rules.md is its contract.
//
// A [Position] is a small comparable value. Playing a [Move] gives a new
// position or a [Refusal], so undo is keeping the old value, and a whole game
// is a [Record]: a [Seed] and its moves.
package solitaire

// Suit is one of the four suits, in the order of an unshuffled pack.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Rank runs from Ace (1) to King (13).
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// NumCards is the size of the two packs together.
const NumCards = 104

// Card is a card's place in the two unshuffled packs, 0 to 103. Twins are
// different values, which lets a picture follow each card around the table.
type Card uint8

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c%13) + Ace }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c % 52 / 13) }

// Face returns the card of the first pack that looks like c, so that twins are equal.
func (c Card) Face() Card { return c % (NumCards / 2) }

// String returns the card's notation, such as "TH".
func (c Card) String() string { return c.Rank().String() + c.Suit().String() }

func (r Rank) String() string { return string("-A23456789TJQK"[r]) }

func (s Suit) String() string { return string("CDHS"[s]) }
