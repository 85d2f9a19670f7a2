// Package playout plays on from the end of a turn, with guesses at the unknown
// cards. Its player is the coach with far less patience, and never peeks.
package playout

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// Player is how hard and how far a playout looks.
type Player struct {
	Patience  int // boards beyond the best that it has found
	Shortlist int // plans that the net weighs
	Cards     int // unknown cards to play through, before the net has the last word
	// Sure is the log-odds, for or against, at which it stops sooner.
	Sure float32
}

// Won is the log-odds of a game that is won, and its negative of one that is lost.
const Won float32 = 30

const (
	thrift = 60
	// firstFactor widens the first search, which must find all that a careless player left for later.
	firstFactor = 4
	limitFactor = 40
)

var explorers = sync.Pool{New: func() any { return &search.Explorer{Judge: search.Trained(), Thrift: thrift} }}

// Odds returns the net's log-odds of a win from a pause.
func Odds(p search.Pause) float32 {
	if p.Board.Won() {
		return Won
	}
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	e.Deal = p.Deal
	e.Start()
	e.Add(p.Board)
	return e.Odds(search.TrainedNet(), 0)
}

// Play returns the log-odds of a win where the player stops, if the unknown cards lie as given.
func (pl Player) Play(ctx context.Context, from search.Pause, unseen []solitaire.Card) (odds float32) {
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	guess, b := from.Guess(unseen), from.Board
	e.Deal = guess.Blind
	for card, factor := 0, firstFactor; card < pl.Cards && max(odds, -odds) < pl.Sure; card, factor = card+1, 1 {
		if !b.Won() {
			guess.Reveal(&b)
		}
		if b.Won() {
			return Won
		}
		e.NoTakeBacks = b.Stock() > 0
		goal := e.Plan(ctx, b, factor*pl.Patience, limitFactor*factor*pl.Patience)
		switch {
		case goal == search.NoNode:
			return -Won
		case e.Board(goal).Won():
			return Won
		}
		best := e.Shortlist(search.TrainedNet(), search.FullTrust, goal, factor*pl.Shortlist)[0]
		b, odds = *e.Board(best.ID), best.Odds
	}
	return odds
}

// Unseen lists the cards that a view does not show, by rank.
func Unseen(v solitaire.View) (unseen []solitaire.Card) {
	const pack, ranks = solitaire.NumCards / 2, int(solitaire.King)
	var seen [pack]int
	shown := slices.Clone(v.Waste)
	for i, row := range v.Rows {
		shown = append(shown, row.Up...)
		for height := range v.Foundations[i] {
			seen[int(solitaire.Foundation(i).Suit())*ranks+height]++
		}
	}
	for _, card := range shown {
		seen[card]++
	}
	for i := range pack {
		card := i%4*ranks + i/4
		for range 2 - seen[card] {
			unseen = append(unseen, solitaire.Card(card))
		}
	}
	return unseen
}

// Shuffles returns n orders of the unseen cards. Their first cards are spread
// evenly over the list, since the next card matters most.
func Shuffles(unseen []solitaire.Card, n int, random *rand.Rand) [][]solitaire.Card {
	orders, offset := make([][]solitaire.Card, n), random.IntN(max(len(unseen), 1))
	for i := range orders {
		if orders[i] = slices.Clone(unseen); len(unseen) > 1 {
			cards, first := orders[i], (i*len(unseen)+offset)/n
			cards[0], cards[first] = cards[first], cards[0]
			random.Shuffle(len(cards)-1, func(a, b int) { cards[a+1], cards[b+1] = cards[b+1], cards[a+1] })
		}
	}
	return orders
}
