package solitaire

import (
	"fmt"
	"math/bits"
)

// Reason is the rule that a move breaks.
type Reason uint8

// The reasons for refusing a move.
const (
	AlreadyWon Reason = iota
	StockEmpty
	NoSuchCards
	NoSuchDestination
	BetweenFoundations
	WrongSuit
	WrongRank
	TooFewEmptyRows
)

func (r Reason) String() string {
	return [...]string{
		AlreadyWon:         "already won",
		StockEmpty:         "stock empty",
		NoSuchCards:        "no such cards",
		NoSuchDestination:  "no such destination",
		BetweenFoundations: "foundation to foundation",
		WrongSuit:          "wrong suit",
		WrongRank:          "wrong rank",
		TooFewEmptyRows:    "too few empty rows",
	}[r]
}

// Refusal is the error for an illegal move.
type Refusal struct {
	Move   Move
	Reason Reason
	// With TooFewEmptyRows: how many cards can move there now, and how many
	// empty rows, the destination aside, the whole run needs.
	Limit, RowsNeeded int
}

func (r Refusal) Error() string {
	text := fmt.Sprintf("%v: %v", r.Move, r.Reason)
	if r.Reason == TooFewEmptyRows {
		text += fmt.Sprintf(" (%d can move; %d cards need %d spare)", r.Limit, r.Move.Count, r.RowsNeeded)
	}
	return text
}

// Check is the one judge of moves. It returns nil or a [Refusal].
func (p Position) Check(m Move) error {
	reason, broken := p.brokenRule(m)
	if !broken {
		return nil
	}
	refusal := Refusal{Move: m, Reason: reason}
	if reason == TooFewEmptyRows {
		refusal.Limit, refusal.RowsNeeded = p.RunLimit(m.To), bits.Len(uint(m.Count-1))
	}
	return refusal
}

// Allows reports whether [Position.Check] accepts m.
func (p Position) Allows(m Move) bool {
	_, broken := p.brokenRule(m)
	return !broken
}

func (p *Position) brokenRule(m Move) (Reason, bool) {
	switch {
	case p.Won():
		return AlreadyWon, true
	case m == Draw():
		return StockEmpty, p.Len(Stock) == 0
	case m.From >= Stock || m.Count < 1 || m.Count > p.Available(m.From):
		return NoSuchCards, true
	case m.To >= Waste || m.To == m.From:
		return NoSuchDestination, true
	case m.To.IsRow():
		if p.Len(m.To) > 0 && p.FromTop(m.To, 1).Rank() != p.FromTop(m.From, m.Count).Rank()+1 {
			return WrongRank, true
		}
		return TooFewEmptyRows, m.Count > p.RunLimit(m.To)
	case m.From.IsFoundation():
		return BetweenFoundations, true
	}
	for n := 1; n <= m.Count; n++ {
		if p.FromTop(m.From, n).Suit() != m.To.Suit() {
			return WrongSuit, true
		}
	}
	return WrongRank, int(p.FromTop(m.From, 1).Rank()) != p.Len(m.To)+1
}

// RunLimit returns how many cards can move as one to the given row.
func (p Position) RunLimit(to Pile) int {
	spares := p.EmptyRows()
	if p.Len(to) == 0 {
		spares--
	}
	return 1 << spares
}

// LegalMoves returns every differently written legal move.
func (p Position) LegalMoves() []Move {
	var moves []Move
	for from := range Pile(NumPiles) {
		for count := 1; count <= p.Available(from); count++ {
			for to := range Stock {
				if m := (Move{From: from, To: to, Count: count}); p.Allows(m) {
					moves = append(moves, m)
				}
			}
		}
	}
	return moves
}
