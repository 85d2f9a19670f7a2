package solitaire

import "slices"

const dealtPerRow = 4

// Deal returns the opening position of a seed. It must never change: seeds
// are shared and saved.
func Deal(seed Seed) Position {
	var deck [NumCards]Card
	for i := range deck {
		deck[i] = Card(i)
	}
	random := splitMix64(seed)
	for i := uint64(NumCards - 1); i > 0; i-- {
		j := random.next() % (i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}

	const dealt = NumRows * dealtPerRow
	var piles [NumPiles][]Card
	for i, card := range deck[:dealt] {
		piles[i%NumRows] = append(piles[i%NumRows], card)
	}
	piles[Waste], piles[Stock] = deck[dealt:dealt+1], deck[dealt+1:]
	slices.Reverse(piles[Stock])

	p := arrange(piles)
	for row := range p.down {
		p.down[row] = dealtPerRow - 1
	}
	return p
}

type splitMix64 uint64

func (s *splitMix64) next() uint64 {
	*s += 0x9E3779B97F4A7C15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}
