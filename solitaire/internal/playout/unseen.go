package playout

import (
	"math/rand/v2"
	"slices"

	"diplomat/solitaire"
)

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
		orders[i] = slices.Clone(unseen)
		if len(unseen) > 1 {
			cards, first := orders[i], (i*len(unseen)+offset)/n
			cards[0], cards[first] = cards[first], cards[0]
			random.Shuffle(len(cards)-1, func(a, b int) { cards[a+1], cards[b+1] = cards[b+1], cards[a+1] })
		}
	}
	return orders
}
