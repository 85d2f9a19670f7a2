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

// counts is padded to whole vectors of eight.
type counts [(NumFeatures + 7) &^ 7]int32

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
