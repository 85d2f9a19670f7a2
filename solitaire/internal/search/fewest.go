package search

import "diplomat/solitaire"

// Counts is what a goal can count on a board.
type Counts struct {
	EmptyRows, CardsUp, FaceDown, Talon int
}

func (b *Board) counts() (c Counts) {
	if b.Won() { // The automatic finish follows.
		return Counts{EmptyRows: numRows, CardsUp: solitaire.NumCards}
	}
	for i, r := range b.rows {
		c.CardsUp += int(b.up[i])
		if r == 0 {
			c.EmptyRows++
		}
	}
	c.FaceDown = b.faceDown()
	c.Talon = b.Stock() + b.wasteSize()
	return c
}

// NoneWithin reports whether it is proved that no line of at most so many moves reaches a goal. It tries every legal
// move with every card known, draws and take-backs too, and gives up past a number of boards.
func NoneWithin(p solitaire.Position, moves int, reached func(Counts) bool, limit int) bool {
	deal, start := Known(p)
	seen := map[Board]bool{start.normal(): true}
	frontier := []Board{start}
	for depth := 1; depth <= moves; depth++ {
		var next []Board
		for _, from := range frontier {
			for _, b := range deal.successors(from) {
				if reached(b.counts()) || len(seen) > limit {
					return false
				}
				if depth == moves { // Nothing follows from here, so the board need not be kept.
					continue
				}
				if normal := b.normal(); !seen[normal] {
					seen[normal] = true
					next = append(next, b)
				}
			}
		}
		frontier = next
	}
	return true
}

// successors returns the board after each legal move, up to the order of the rows and of a suit's foundations.
func (d *Deal) successors(from Board) (all []Board) {
	for _, m := range from.withRunsUp(d.movesAbove(0, &from, true, nil)) {
		b := from
		d.play(&b, m)
		if b.waits() {
			d.Draw(&b)
		}
		all = append(all, b)
	}
	if from.stock > 0 {
		d.Draw(&from)
		all = append(all, from)
	}
	return all
}
