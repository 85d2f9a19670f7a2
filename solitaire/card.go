// Package solitaire holds the rules of Diplomat: the deal, the moves, what
// happens by itself, and the notation. docs/players/rules.md is its contract.
//
// A [Position] is a small comparable value. Playing a [Move] gives a new
// position or a [Refusal], so undo is keeping the old value, and a whole game
// is a [Record]: a [Seed] and its moves.
package solitaire

import (
	"fmt"
	"strings"
)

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

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
)

func (r Rank) String() string { return string(("-" + rankLetters)[r]) }

func (s Suit) String() string { return string(suitLetters[s]) }

// ParseCard reads a card's notation, such as "TH". It returns the card of the first pack.
func ParseCard(name string) (Card, error) {
	if len(name) == 2 {
		rank := strings.IndexByte(rankLetters, name[0])
		suit := strings.IndexByte(suitLetters, name[1])
		if rank >= 0 && suit >= 0 {
			return Card(suit*len(rankLetters) + rank), nil
		}
	}
	return 0, fmt.Errorf("%q is not a card", name)
}
