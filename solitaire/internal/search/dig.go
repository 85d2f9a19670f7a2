package search

// crowd is how many rows it takes to hold the cards that cannot go up yet, were
// they packed perfectly. Most games are lost to a place in the waste where it passes eight.
type crowd struct {
	alone  int
	linked int // with cards that could go up kept back, to join runs
	cards  int
}

// crowdOf packs the cards at hand. Those that are up stay there.
func crowdOf(atHand, up tally) (c crowd) {
	stuck := tally{ranksAbove(all&^atHand.once) & atHand.once, ranksAbove(all&^atHand.twice) & atHand.twice}
	spare := tally{atHand.once &^ up.once, atHand.twice &^ up.twice}
	alone, linked := 0, 0 // runs that reach the rank above
	for cards := everySuit << 13; cards > everySuit<<1; cards >>= 1 {
		n := int(stuck.among(cards))
		c.alone, c.linked, c.cards = c.alone+max(n-alone, 0), c.linked+max(n-linked, 0), c.cards+n
		alone, linked = n, max(n, min(linked, int(spare.among(cards))))
	}
	c.alone, c.linked = min(c.alone, 15), min(c.linked, 11)
	return c
}

// digSurvey holds the facts about digging out one waste, which many boards of a search share.
type digSurvey struct {
	deal    *Deal
	inWaste Waste
	up      tally
	seen    tally
	facts   inputs
}

func (sv *surveyor) dig(s *survey, d *Deal, b *Board) inputs {
	known := &sv.digs[b.pilesHash()%uint64(len(sv.digs))]
	if seen := s.seen(); known.deal != d || known.inWaste != b.waste || known.up != s.up || known.seen != seen {
		*known = digSurvey{d, b.waste, s.up, seen, known.facts[:0]}
		known.facts.waits(s, d, *b)
		known.facts.digNow(s, d, *b)
		known.facts.digLast(s, d, *b)
	}
	return known.facts
}

// waits goes down the waste, taking each card to be at hand for those beneath it.
func (in *inputs) waits(s *survey, d *Deal, b Board) {
	seen, atHand := s.seen(), s.up.plus(s.rows)
	for depth := 0; b.wasteTop() >= 0; depth++ {
		f := d.talon[b.takeFromWaste()]
		card := f.bit()
		if depth >= nearDepth {
			in.fact(depthFacts + (min(nearDepth+(depth-nearDepth)/3, 9)*14+f.rank())*2)
		}

		// The first copy to come to hand goes on the higher foundation.
		height, high := b.heights(f.suit())
		which, known, had := 0, seen.twice, atHand.twice
		if atHand.once&card == 0 {
			height, which, known, had = high, 1+int(count(seen.twice&card != 0)), seen.once, atHand.once
		}
		awaited := card - card>>(f.rank()-height-1)
		unseen, deeper := int((awaited &^ known).size()), int((awaited & known &^ had).size())
		in.fact(waitFacts + ((which*4+min((f.rank()-1)/3, 3))*4+min(unseen, 3))*3 + min(deeper, 2))
		atHand.add(card)
	}
}

// digNow follows the crowd down the waste, with no cards but those that are seen.
func (in *inputs) digNow(s *survey, d *Deal, b Board) {
	atHand, peak := s.up.plus(s.rows), 0
	var reach [4]int // how deep five rows go, and six, seven and eight
	for depth := range 13 {
		c := crowdOf(atHand, s.up)
		if depth < 8 {
			in.fact(nowFacts + (depth*16+c.alone)*6 + min(c.alone-c.linked, 5))
		}
		peak = max(peak, c.linked)
		for i := max(peak-5, 0); i < len(reach); i++ {
			reach[i]++
		}
		if b.wasteTop() >= 0 {
			atHand.add(d.talon[b.takeFromWaste()].bit())
		}
	}
	for i, depth := range reach {
		in.fact(reachFacts + i*14 + depth)
	}
}

// digLast follows the crowd down the waste at the end of the game, with every other card out.
func (in *inputs) digLast(s *survey, d *Deal, b Board) {
	atHand, stock := tally{all &^ s.waste.twice, all &^ s.waste.once}, min((b.Stock()+7)/8, 8)
	worst := crowdOf(atHand, s.up)
	in.fact(lastTopFacts + min(worst.cards/4, 19)*9 + stock)
	for b.wasteTop() >= 0 {
		c := crowdOf(atHand, s.up)
		in.fact(lastFacts + c.alone*12 + c.linked)
		worst.alone, worst.linked = max(worst.alone, c.alone), max(worst.linked, c.linked)
		atHand.add(d.talon[b.takeFromWaste()].bit())
	}
	in.fact(worstFacts + worst.alone*9 + stock)
	in.fact(worstFacts + (16+worst.linked)*9 + stock)
}
