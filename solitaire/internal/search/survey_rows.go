package search

import "encoding/binary"

// rowFeatures are sums over the rows of what each row tells alone.
var rowFeatures = [...]feature{
	lastFaceDown, faceDownCards, faceDownRows, coveringCards, coveringKings, suitedPairs, lowSuitedPairs,
	lowTops, longMixedRows, oneSuitRows, loneCards, kingRows, baseRanks,
}

// rowSurvey is what one row tells alone.
type rowSurvey struct {
	row               row
	cards, top, base  faces
	counts            [16]uint8 // of rowFeatures; in bytes, so that eight add up at a time
	topRank, baseRank uint8
	toTurn            uint8 // face-down cards; 4 if a king blocks them
}

func surveyRow(r row) rowSurvey {
	var c counts
	length, down := int32(r.length()), int32(r.down())
	if length == 0 {
		down-- // it is about to turn
	}
	s := rowSurvey{row: r, toTurn: uint8(down)}
	c[lastFaceDown], c[faceDownCards], c[faceDownRows] = count(down == 1), down, count(down > 0)
	if length > 0 {
		for depth := range r.length() {
			s.base = r.card(depth).bit()
			s.cards |= s.base
		}
		suited, base := s.cards&(s.cards>>1), int32(r.top())+length-1
		s.top, s.topRank, s.baseRank = r.card(0).bit(), uint8(r.top()), uint8(base)
		c[suitedPairs], c[lowSuitedPairs] = suited.size(), (suited & (everySuit * 0x3e)).size()
		c[lowTops] = count(r.top() <= 3)
		if suited.size() < length-1 {
			c[longMixedRows] = length - 2
		} else {
			c[oneSuitRows] = count(down == 0)
		}
		if down > 0 {
			c[coveringCards], c[coveringKings] = length, count(base == 13)
		} else {
			c[loneCards], c[kingRows], c[baseRanks] = count(length == 1), count(base == 13), base
		}
		if base == 13 {
			s.toTurn = 4
		}
	}
	for i, f := range rowFeatures {
		s.counts[i] = uint8(c[f])
	}
	return s
}

func (sv *surveyor) tableau(s *survey, b *Board) {
	var rows, tops, bases tally
	var covered faces
	var low, high uint64
	var byRank [16]int8
	empty, fewest := int32(0), uint8(4)
	for _, r := range &b.rows {
		if r == 0 {
			empty, fewest = empty+1, 0
			continue
		}
		known := &sv.rows[uint64(r)*0x9E3779B97F4A7C15>>32%uint64(len(sv.rows))]
		if known.row != r {
			*known = surveyRow(r)
		}
		low, high = low+binary.LittleEndian.Uint64(known.counts[:]), high+binary.LittleEndian.Uint64(known.counts[8:])
		rows.add(known.cards)
		tops.add(known.top)
		bases.add(known.base)
		covered, fewest = covered|known.cards&^known.top, min(fewest, known.toTurn)
		byRank[known.baseRank&15]++ // a run that ends just above another's base can take it
		byRank[(known.topRank-1)&15]--
	}
	c := &s.counts
	for _, f := range rowFeatures[:8] {
		c[f], low = int32(low&0xff), low>>8
	}
	for _, f := range rowFeatures[8:] {
		c[f], high = int32(high&0xff), high>>8
	}
	needed := int32(0)
	for _, surplus := range byRank[1:14] {
		needed += max(int32(surplus), 0)
	}
	s.rows, s.tops, s.bases = rows, tops, bases
	c[rowsNeeded], c[emptyRows], c[fewestFaceDown] = needed, empty, int32(fewest)
	c[firstEmptyRow], c[secondEmptyRow], c[thirdEmptyRow] = count(empty >= 1), count(empty >= 2), count(empty >= 3)
	c[readyTops], c[nearTops] = tops.among(s.wanted), tops.among(s.wanted<<1)
	c[movableRows], c[joinableRows] = bases.among(tops.once.ranks()>>1), bases.among(rows.once.ranks()>>1)
	c[differentTops] = tops.once.ranks().size() / 4
	c[buriedReady] = (covered & s.wanted).size()
	c[twinsInRows] = rows.twice.size()
}
