package search

import "math/bits"

// feature is something about a board that can be counted. None depends on a
// card that the player has not seen.
type feature int

// The order is that of the lines in weights.txt.
const (
	cardsUp       feature = iota
	lowCardsUp            // up to the 4s
	lowestHeight          // of the foundations
	unevenPairs           // how far each suit's two foundations are apart
	faceDownCards         // less one that is about to turn
	faceDownRows
	coveringCards // face up, on rows with face-down cards
	coveringKings
	firstEmptyRow
	secondEmptyRow
	thirdEmptyRow
	emptyRows
	suitedPairs    // neighbours of one suit in a run
	lowSuitedPairs // those under the 7s
	oneSuitRows
	longMixedRows // cards beyond the second in a row of several suits
	loneCards     // rows of one card
	kingRows      // built on a king that lies on the felt
	baseRanks     // the sum of the ranks that lie on the felt
	movableRows   // whose whole run has a card to go on
	joinableRows  // whose whole run could go on a card somewhere in a row
	differentTops // ranks at the rows' ends
	landingChance // that the next unknown card has a row to go on, in 16ths
	suitedChance  // that it goes on its own suit, or up
	lowTops       // rows that end in a 3 or less
	readyTops     // cards at the rows' ends that could go up
	nearTops      // that wait for one card
	buriedReady   // covered cards in rows that could go up
	twinsInRows   // cards with their twin in the rows too
	wasteCards
	longWaste       // cards beyond the 12th
	wasteLowness    // the sum of how far below a king they are, in 4ths
	wasteTwosThrees // and aces
	wasteKings
	wasteReady       // cards in it that could go up
	wasteNear        // that wait for one or two
	wasteTwins       // cards with their twin in it too
	wasteSpares      // cards with their twin in the rows or up
	wasteBlockers    // cards above a lower one of their suit
	wasteRises       // cards right above a lower one
	wasteRuns        // cards right above the rank that goes on them
	wasteBurial      // the sum of the depths of those under the 6s, in 4ths
	wasteTopLands    // its top card has a row to go on
	lastFaceDown     // rows with just one face-down card
	fewestFaceDown   // in any row that no king blocks
	rowsNeeded       // to hold the face-up cards, were they packed perfectly
	freeingCards     // the chance that it could take a whole run
	cloggedLanding   // landingChance, if no row is empty
	cloggedDown      // faceDownCards, likewise
	withinReach      // cards in rows that could go up without another card
	lockedCards      // cards that must wait for one in the waste, in 4ths
	wasteLanders     // cards in the waste with a row to go on
	wasteSecondLands // the second card has a row, or the top card, to go on
	// NumFeatures is the number of things counted.
	NumFeatures
)

type counts [NumFeatures]int32

// faces is a set of cards: bit 16×suit + rank.
type faces uint64

const (
	everySuit faces = 0x0001_0001_0001_0001
	all             = everySuit * 0x3ffe
)

// ranksAbove returns, suit by suit, the cards above the lowest in a set.
func ranksAbove(s faces) faces {
	s |= everySuit << 15
	return ^(s ^ (s - everySuit)) & all
}

func (f face) bit() faces { return 1 << ((16*f.suit() + f.rank()) & 63) }

func (s faces) size() int32 { return int32(bits.OnesCount64(uint64(s))) }

// ranks returns the set with each of its ranks in all four suits.
func (s faces) ranks() faces { return (s | s>>16 | s>>32 | s>>48) & 0xffff * everySuit }

// tally counts the copies of each card, up to two.
type tally struct{ once, twice faces }

func (t *tally) add(s faces) { t.once, t.twice = t.once|s, t.twice|t.once&s }

func (t tally) plus(other tally) tally {
	t.add(other.once)
	t.add(other.twice)
	return t
}

func (t tally) among(s faces) int32 { return (t.once & s).size() + (t.twice & s).size() }

func count(fact bool) int32 {
	if fact {
		return 1
	}
	return 0
}

// survey is what one part of the counting hands to the next.
type survey struct {
	counts
	up, rows, waste     tally
	wanted, tops, bases faces // the cards that the foundations take next; those at the rows' two ends
}

func (s *survey) take(d *Deal, b *Board) {
	s.foundations(b)
	s.tableau(b)
	s.wastePile(d, b)

	seen := s.seen()
	unseen := func(among faces) int32 { return (among &^ seen.once).size() + (among &^ seen.twice).size() }
	if total := unseen(all); total > 0 {
		s.counts[landingChance] = 16 * unseen(s.tops.ranks()>>1&all) / total
		s.counts[suitedChance] = 16 * unseen((s.tops>>1|s.wanted)&all) / total
		s.counts[freeingCards] = 16 * unseen(s.bases.ranks()<<1&all) / total
	}
	if s.counts[emptyRows] == 0 {
		s.counts[cloggedLanding], s.counts[cloggedDown] = s.counts[landingChance], s.counts[faceDownCards]
	}
	// A carry runs from each wanted card through the cards that follow it.
	s.counts[withinReach] = (s.rows.once &^ (s.rows.once + s.wanted&s.rows.once)).size()
	s.counts[lockedCards] = (ranksAbove(s.waste.twice).size() + ranksAbove(s.waste.once).size()) / 4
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

func (s *survey) tableau(b *Board) {
	c := &s.counts
	var covered faces
	var byRank [16]int8
	c[fewestFaceDown] = 4
	for _, r := range b.rows {
		length, down := int32(r.length()), int32(r.down())
		c[emptyRows] += count(r == 0)
		c[lastFaceDown] += count(down == 1+count(length == 0))
		if r.top()+r.length() <= 13 {
			c[fewestFaceDown] = min(c[fewestFaceDown], max(down-count(length == 0), 0))
		}
		if length == 0 {
			c[faceDownCards] += max(down-1, 0)
			c[faceDownRows] += count(down > 1)
			continue
		}
		top := r.card(0).bit()
		cards := top
		for depth := 1; depth < int(length); depth++ {
			cards |= r.card(depth).bit()
		}
		s.rows.add(cards)
		s.tops, covered = s.tops|top, covered|cards&^top
		suited, base := cards&(cards>>1), int32(r.top())+length-1
		s.bases |= r.card(int(length) - 1).bit()
		byRank[base&15]++ // a run that ends just above another's base can take it
		byRank[(r.top()-1)&15]--
		c[suitedPairs] += suited.size()
		c[lowSuitedPairs] += (suited & (everySuit * 0x3e)).size()
		c[lowTops] += count(r.top() <= 3)
		c[readyTops] += count(top&s.wanted != 0)
		c[nearTops] += count(top&(s.wanted<<1) != 0)
		if suited.size() < length-1 {
			c[longMixedRows] += length - 2
		} else if down == 0 {
			c[oneSuitRows]++
		}
		if down > 0 {
			c[faceDownCards] += down
			c[faceDownRows]++
			c[coveringCards] += length
			c[coveringKings] += count(base == 13)
		} else {
			c[loneCards] += count(length == 1)
			c[kingRows] += count(base == 13)
			c[baseRanks] += base
		}
	}
	for _, surplus := range byRank[1:14] {
		c[rowsNeeded] += int32(max(surplus, 0))
	}
	topRanks, rowRanks := s.tops.ranks(), s.rows.once.ranks()
	for _, r := range b.rows {
		if above := r.top() + r.length(); r.length() > 0 {
			c[movableRows] += int32(topRanks >> above & 1)
			c[joinableRows] += int32(rowRanks >> above & 1)
		}
	}
	c[firstEmptyRow], c[secondEmptyRow], c[thirdEmptyRow] = count(c[emptyRows] >= 1), count(c[emptyRows] >= 2), count(c[emptyRows] >= 3)
	c[differentTops], c[buriedReady], c[twinsInRows] = topRanks.size()/4, (covered & s.wanted).size(), s.rows.twice.size()
}

func (s *survey) wastePile(d *Deal, b *Board) {
	c, size := &s.counts, int32(b.wasteSize())
	depth, beneath := size, int32(15)
	var card, second faces
	for half, mask := range b.waste {
		for ; mask != 0; mask &= mask - 1 {
			f := d.talon[64*half+bits.TrailingZeros64(mask)]
			rank := int32(f.rank())
			second, card, depth = card, f.bit(), depth-1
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
	c[wasteTwins], c[wasteSpares] = s.waste.twice.size(), among(s.rows.once|s.up.once)
	c[wasteTopLands], c[wasteLanders] = count(card<<1&s.tops.ranks() != 0), among(s.tops.ranks()>>1)
	c[wasteSecondLands] = count(second<<1&(s.tops|card).ranks() != 0)
}
