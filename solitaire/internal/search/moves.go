package search

import (
	"math/bits"
	"slices"

	"diplomat/solitaire"
)

// move is a [solitaire.Move] in three bytes.
type move struct {
	from, to solitaire.Pile
	count    uint8
}

func (m move) public() solitaire.Move {
	return solitaire.Move{From: m.from, To: m.to, Count: int(m.count)}
}

// play makes a legal move. It turns a row's card if the deal knows it, but
// leaves drawing to the caller.
func (d *Deal) play(b *Board, m move) {
	var run row
	switch {
	case m.from.IsRow():
		b.rows[m.from], run = b.rows[m.from].split(int(m.count))
		d.turn(b, int(m.from))
	case m.from == solitaire.Waste:
		run = single(d.talon[b.takeFromWaste()])
	default:
		run = single(b.foundationTop(m.from.Index()))
		b.up[m.from.Index()]--
	}
	if m.to.IsRow() {
		b.rows[m.to] = b.rows[m.to].under(run)
	} else {
		b.up[m.to.Index()] += m.count
	}
}

func (d *Deal) turn(b *Board, i int) {
	if r := b.rows[i]; r.length() == 0 && r.down() > 0 {
		card := d.down[i][r.down()-1]
		b.turning = card == 0
		if !b.turning {
			b.rows[i] = row(r.down() - 1).under(single(card))
		}
	}
}

// Draw turns a card from the stock.
func (d *Deal) Draw(b *Board) {
	next := d.size - int(b.stock)
	b.waste[next/64] |= 1 << (next % 64)
	b.stock--
}

func (b *Board) foundationTop(i int) face { return face(b.up[i])<<2 | face(i/2) }

// foundationFor returns the leftmost foundation that takes a card.
func (b *Board) foundationFor(f face) (solitaire.Pile, bool) {
	i := 2 * f.suit()
	if int(b.up[i])+1 != f.rank() {
		i++
	}
	return solitaire.Foundation(i), int(b.up[i])+1 == f.rank()
}

// moves appends the moves worth trying, draws aside.
//
// With complete set, they reach every position that the rules do, up to
// [Board.normal], with one exception: an ace goes up at once and stays there.
// That loses no win. Nothing can lie on an ace and its foundation is always
// free, so any winning line still works with that ace's other moves struck
// out: it only leaves a card uncovered, or a row empty, sooner. If it empties
// the waste, the automatic draw lays open the very card that the line's next
// draw would have, and hides nothing.
//
// Without it, any card that no row could need goes up at once. That is not
// proved for two packs, so it serves only to find wins.
func (d *Deal) moves(b *Board, complete bool, list []move) []move {
	if complete {
		return d.movesAbove(int(solitaire.Ace), b, true, list)
	}
	return d.movesAbove(int(slices.Min(b.up[:]))+2, b, false, list)
}

// movesAbove leaves no choice about the cards up to a safe rank. Take-backs come last.
func (d *Deal) movesAbove(safe int, b *Board, backToEmpty bool, list []move) []move {
	var tops [16]uint8 // by rank: the rows that show it
	firstEmpty, empties := -1, 0
	for i, r := range slices.Backward(b.rows[:]) {
		tops[r.top()] |= 1 << i
		if r == 0 {
			firstEmpty, empties = i, empties+1
		}
	}
	toRows := func(from solitaire.Pile, rank, count int, intoEmpty bool) {
		for rows := tops[rank+1]; rows != 0; rows &= rows - 1 {
			list = append(list, move{from, solitaire.Row(bits.TrailingZeros8(rows)), uint8(count)})
		}
		if intoEmpty && empties > 0 && count <= 1<<(empties-1) {
			list = append(list, move{from, solitaire.Row(firstEmpty), uint8(count)})
		}
	}
	goesUpAtOnce := func(from solitaire.Pile, card face) bool {
		to, fits := b.foundationFor(card)
		if fits {
			list = append(list, move{from, to, 1})
		}
		return fits && card.rank() <= safe
	}

	if top := b.wasteTop(); top >= 0 {
		if goesUpAtOnce(solitaire.Waste, d.talon[top]) {
			return list[len(list)-1:]
		}
		toRows(solitaire.Waste, d.talon[top].rank(), 1, true)
	}
	for i, r := range b.rows {
		if r != 0 && goesUpAtOnce(solitaire.Row(i), r.card(0)) {
			return list[len(list)-1:]
		}
		for count := 1; count <= min(r.length(), 1<<empties); count++ {
			toRows(solitaire.Row(i), r.top()+count-1, count, count < r.length() || r.down() > 0)
		}
	}
	for i, height := range b.up {
		if int(height) > safe && (i%2 == 0 || height != b.up[i-1]) {
			toRows(solitaire.Foundation(i), int(height), 1, backToEmpty)
		}
	}
	return list
}
