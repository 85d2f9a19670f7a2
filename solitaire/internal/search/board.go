// Package search is the engine under the solver and the coach: a packed form of
// the table, a quick and a learned estimate of its worth, and a best-first
// search. Nothing that it finds is trusted until the rules core has replayed it.
package search

import (
	"math/bits"
	"slices"

	"diplomat/solitaire"
)

const numRows = solitaire.NumRows

// face is a card without its pack: rank<<2 | suit. The suit counts as the
// foundations do, so that those of suit s are 2s and 2s+1. Zero is unknown.
type face uint8

func faceOf(c solitaire.Card) face {
	suits := [...]face{solitaire.Spades: 0, solitaire.Hearts: 1, solitaire.Clubs: 2, solitaire.Diamonds: 3}
	return face(c.Rank())<<2 | suits[c.Suit()]
}

func (f face) rank() int { return int(f >> 2) }
func (f face) suit() int { return int(f & 3) }

// row packs a row in one word. Its face-up cards are always a run, so it needs
// only, from bit 0: face-down count (2), length (4), top rank (4), and the
// suits, top card first (2 each).
type row uint64

const suitsShift = 10

func makeRow(down, length, top int, suits row) row {
	if length == 0 {
		return row(down)
	}
	return row(down|length<<2|top<<6) | suits<<suitsShift
}

func (r row) down() int   { return int(r & 3) }
func (r row) length() int { return int(r >> 2 & 15) }
func (r row) top() int    { return int(r >> 6 & 15) }

// card returns the face-up card that lies under depth others.
func (r row) card(depth int) face { return face((r.top()+depth)<<2) | face(r>>(suitsShift+2*depth)&3) }

func single(f face) row { return makeRow(0, 1, f.rank(), row(f.suit())) }

// split parts the top n cards from the rest.
func (r row) split(n int) (rest, run row) {
	suits := r >> suitsShift
	return makeRow(r.down(), r.length()-n, r.top()+n, suits>>(2*n)), makeRow(0, n, r.top(), suits&(1<<(2*n)-1))
}

func (r row) under(run row) row {
	return makeRow(r.down(), r.length()+run.length(), run.top(), r>>suitsShift<<(2*run.length())|run>>suitsShift)
}

// Deal is the part of a game that no move changes. In a coach's deal the cards
// that the player has not seen are unknown.
type Deal struct {
	talon [solitaire.NumCards]face // the waste from the bottom up, then the stock
	size  int
	down  [numRows][3]face
}

// Waste says, a bit for each, which cards of the talon lie in the waste.
type Waste [2]uint64

// Board is the part of a game that moves change.
type Board struct {
	rows  [numRows]row
	waste Waste
	up    [solitaire.NumFoundations]uint8
	stock uint8
	// turning says that a row's last face-up card is gone and the next unknown.
	turning bool
}

// Seen packs what a player can see.
func Seen(v solitaire.View) (*Deal, Board) {
	d, b := &Deal{size: len(v.Waste) + v.Stock}, Board{stock: uint8(v.Stock)}
	for i, card := range v.Waste {
		d.talon[i] = faceOf(card)
		b.waste[i/64] |= 1 << (i % 64)
	}
	for i, r := range v.Rows {
		b.rows[i], b.up[i] = row(r.Down), uint8(v.Foundations[i])
		for _, card := range r.Up {
			b.rows[i] = b.rows[i].under(single(faceOf(card)))
		}
	}
	return d, b
}

// Known packs a position with every card known.
func Known(p solitaire.Position) (*Deal, Board) {
	d, b := Seen(p.View())
	for i, card := range p.Cards(solitaire.Stock) {
		d.talon[d.size-1-i] = faceOf(card)
	}
	for i := range numRows {
		for j, card := range p.Cards(solitaire.Row(i))[:b.rows[i].down()] {
			d.down[i][j] = faceOf(card)
		}
	}
	return d, b
}

// Stock returns the number of cards in the stock.
func (b *Board) Stock() int { return int(b.stock) }

// Waste returns the cards in the waste.
func (b *Board) Waste() Waste { return b.waste }

func (b *Board) wasteSize() int { return bits.OnesCount64(b.waste[0]) + bits.OnesCount64(b.waste[1]) }

// wasteTop returns the top card's place in the talon, or -1.
func (b *Board) wasteTop() int {
	if b.waste[1] != 0 {
		return 63 + bits.Len64(b.waste[1])
	}
	return bits.Len64(b.waste[0]) - 1
}

// takeFromWaste removes the top card and returns its place in the talon.
func (b *Board) takeFromWaste() int {
	top := b.wasteTop()
	b.waste[top/64] &^= 1 << (top % 64)
	return top
}

func (b *Board) faceDown() (n int) {
	for _, r := range b.rows {
		n += r.down()
	}
	return n
}

// Won reports whether the automatic finish takes over.
func (b *Board) Won() bool {
	return b.stock == 0 && b.wasteTop() < 0 && !b.turning && b.faceDown() == 0
}

// waits reports whether a card must be turned or drawn before any other move.
func (b *Board) waits() bool { return b.turning || b.stock > 0 && b.wasteTop() < 0 }

// normal returns the board without the differences that cannot matter: the
// order of rows with nothing face down, and of a suit's two foundations.
func (b Board) normal() Board {
	for i, r := range b.rows {
		b.rows[i] = r.placed(i)
	}
	slices.Sort(b.rows[:])
	for i := 0; i < len(b.up); i += 2 {
		b.up[i], b.up[i+1] = min(b.up[i], b.up[i+1]), max(b.up[i], b.up[i+1])
	}
	return b
}

// placed ties a row to its place for as long as cards lie face down there.
func (r row) placed(index int) row {
	if r.down() > 0 {
		return r | row(index)<<40
	}
	return r
}

// hash is equal for boards with the same normal form. The foundations need no
// part in it: they hold the cards that are nowhere else.
func (b *Board) hash() uint64 {
	h := mix(b.waste[0] ^ mix(b.waste[1]+uint64(b.stock)<<48+1))
	for i, r := range b.rows {
		h += mix(uint64(r.placed(i)))
	}
	return h
}

func mix(z uint64) uint64 {
	high, low := bits.Mul64(z^0x9E3779B97F4A7C15, z*0xBF58476D1CE4E5B9^0x94D049BB133111EB)
	return high ^ low
}
