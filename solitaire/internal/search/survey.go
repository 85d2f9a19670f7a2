package search

import (
	"encoding/binary"
	"math/bits"

	"diplomat/solitaire"
)

// survey is what one part of the counting hands to the next.
type survey struct {
	counts
	up, rows, waste       tally
	tops, bases           tally // the cards at the rows' two ends
	wanted                faces // by the foundations
	wasteTop, wasteSecond faces
}

// surveyor counts features. It remembers the parts of boards that it has met,
// since a search meets the same rows and piles over and over.
type surveyor struct {
	rows  [1 << 10]rowSurvey
	piles [1 << 6]pileSurvey
	digs  [1 << 6]digSurvey
}

// pileSurvey is a survey of the foundations and the waste alone.
type pileSurvey struct {
	deal    *Deal
	heights [solitaire.NumFoundations]uint8
	inWaste Waste
	survey
}

func (b *Board) pilesHash() uint64 {
	return mix(binary.LittleEndian.Uint64(b.up[:]) ^ b.waste[0]*31 ^ b.waste[1]<<48)
}

func (sv *surveyor) take(s *survey, d *Deal, b *Board) {
	piles := &sv.piles[b.pilesHash()%uint64(len(sv.piles))]
	if piles.deal != d || piles.heights != b.up || piles.inWaste != b.waste {
		*piles = pileSurvey{deal: d, heights: b.up, inWaste: b.waste}
		piles.foundations(b)
		piles.wastePile(d, b)
	}
	*s = piles.survey
	sv.tableau(s, b)

	topRanks := s.tops.once.ranks()
	s.counts[wasteTopLands], s.counts[wasteLanders] = count(s.wasteTop<<1&topRanks != 0), s.waste.among(topRanks>>1)
	s.counts[wasteSecondLands] = count(s.wasteSecond<<1&(topRanks|s.wasteTop.ranks()) != 0)
	s.counts[wasteSpares] = s.waste.among(s.rows.once | s.up.once)

	seen := s.seen()
	unseen := func(among faces) int32 { return (among &^ seen.once).size() + (among &^ seen.twice).size() }
	if total := unseen(all); total > 0 {
		s.counts[landingChance] = 16 * unseen(topRanks>>1&all) / total
		s.counts[suitedChance] = 16 * unseen((s.tops.once>>1|s.wanted)&all) / total
		s.counts[freeingCards] = 16 * unseen(s.bases.once.ranks()<<1&all) / total
	}
	if s.counts[emptyRows] == 0 {
		s.counts[cloggedLanding], s.counts[cloggedDown] = s.counts[landingChance], s.counts[faceDownCards]
	}
	// A carry runs from each wanted card through the cards that follow it.
	s.counts[withinReach] = (s.rows.once &^ (s.rows.once + s.wanted&s.rows.once)).size()
}

func (s *survey) seen() tally { return s.up.plus(s.rows).plus(s.waste) }

func (s *survey) foundations(b *Board) {
	c, lowest := &s.counts, uint8(13)
	for i, height := range b.up {
		next := b.foundationTop(i).bit() << 1
		s.wanted |= next
		s.up.add(next - 2<<(i/2*16))
		c[cardsUp] += int32(height)
		c[lowCardsUp] += int32(min(height, 4))
		c[unevenPairs] += max(int32(height)-int32(b.up[i^1]), 0)
		lowest = min(lowest, height)
	}
	c[lowestHeight] = int32(lowest)
}

func (s *survey) wastePile(d *Deal, b *Board) {
	c, size := &s.counts, int32(b.wasteSize())
	depth, beneath := size, int32(15)
	for half, mask := range b.waste {
		for ; mask != 0; mask &= mask - 1 {
			f := d.talon[64*half+bits.TrailingZeros64(mask)]
			rank, card := int32(f.rank()), f.bit()
			s.wasteSecond, s.wasteTop, depth = s.wasteTop, card, depth-1
			c[wasteLowness] += 13 - rank
			c[wasteBlockers] += count(s.waste.once&(card-card>>rank) != 0)
			c[wasteRises] += count(rank > beneath)
			c[wasteRuns] += count(rank == beneath+1)
			c[wasteBurial] += depth * count(rank <= 5)
			s.waste.add(card)
			beneath = rank
		}
	}
	among := s.waste.among
	c[wasteCards], c[longWaste] = size, max(size-12, 0)
	c[wasteLowness], c[wasteBurial] = c[wasteLowness]/4, c[wasteBurial]/4
	c[wasteTwosThrees], c[wasteKings] = among(everySuit*0xe), among(everySuit<<13)
	c[wasteReady], c[wasteNear] = (s.waste.once & s.wanted).size(), (s.waste.once & (s.wanted<<1 | s.wanted<<2)).size()
	c[wasteTwins] = s.waste.twice.size()
	c[lockedCards] = (ranksAbove(s.waste.twice).size() + ranksAbove(s.waste.once).size()) / 4
}
