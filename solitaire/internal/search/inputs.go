package search

import "math/bits"

// Input is one thing that the [Net] is told about a board.
type Input struct {
	Index  uint16
	Amount int16
}

// The judge's counts are the first inputs. From NumAmounts on, each stands for
// a fact, and is given only if it is true. Each line starts a group of them.
const (
	// WorthInput is the judge's score, in 16ths.
	WorthInput = int(NumFeatures)
	stockInput = WorthInput + 1
	// NumAmounts is the number of inputs that every board has.
	NumAmounts = stockInput + 1

	stockFacts = NumAmounts
	// empty rows, size of the waste
	roomFacts = stockFacts + fullStock + 1
	// for each row: face-down cards, top rank, length
	rowTopFacts = roomFacts + 5*16
	// face-down cards, base rank, changes of suit
	rowBaseFacts = rowTopFacts + 4*14*6
	// for each waste card: depth, rank, whether a row takes it
	depthFacts = rowBaseFacts + 4*14*4
	// which copy it is, rank, unseen and deeper cards that it waits for
	waitFacts = depthFacts + 10*14*2
	// for each rank: cards unseen, cards in the rows
	rankFacts = waitFacts + 3*4*4*3
	// for each suit: its two heights
	heightFacts = rankFacts + 13*5*5
	// for each foundation: the first card that the rows lack, and if it is seen
	gapFacts = heightFacts + 14*14
	// for each rank: rows that take it, runs that start with it, cards unseen
	landingFacts = gapFacts + 2*15*2
	// for each rank: cards in the waste, cards in the rows that take it
	burialFacts = landingFacts + 13*3*3*5
	// for each row: if it hides cards, length, cards unseen and in the waste that it waits for
	clearingFacts = burialFacts + 13*5*5
	// for each row: if it hides cards, length, cards unseen and to spare that take it, empty rows
	moveFacts = clearingFacts + 2*4*6*4
	// for each depth of the waste: the crowd, if it were dug to now
	nowFacts = moveFacts + 2*4*5*3*3
	// for some numbers of rows: how deep they let it be dug
	reachFacts = nowFacts + 8*16*6
	// for each waste card: the crowd, if it is dug to at the end
	lastFacts = reachFacts + 4*14
	// the cards in the first of those crowds, size of the stock
	lastTopFacts = lastFacts + 16*12
	// the worst of them, size of the stock
	worstFacts = lastTopFacts + 20*9
	// NumInputs is the number of different inputs.
	NumInputs = worstFacts + (16+12)*9
)

type inputs []Input

func (in *inputs) fact(index int) { *in = append(*in, Input{uint16(index), 1}) }

// Inputs appends what the net needs to know of a board that was reached.
func (e *Explorer) Inputs(list []Input, id NodeID) []Input {
	in, b, s := inputs(list), e.Board(id), &e.survey
	e.surveyor.take(s, e.Deal, b)
	for i, amount := range s.counts[:NumFeatures] {
		in = append(in, Input{uint16(i), int16(amount)})
	}
	in = append(in, Input{uint16(WorthInput), int16(e.nodes[id].worth / 16)}, Input{uint16(stockInput), int16(b.stock)})
	in.fact(stockFacts + min(b.Stock(), fullStock))
	in.fact(roomFacts + int(min(s.counts[emptyRows], 4)*16+min(s.counts[wasteCards]/2, 15)))

	seen, atHand := s.seen(), s.up.plus(s.rows)
	in.rows(s, b, seen, atHand.once)
	in.wasteTop(e.Deal, *b, s.tops.once.ranks())
	in = append(in, e.surveyor.dig(s, e.Deal, b)...)
	for rank := range 13 {
		cards := everySuit << (rank + 1)
		unseen := int(9-seen.among(cards)) / 2
		in.fact(rankFacts + (rank*5+unseen)*5 + int(min(s.rows.among(cards), 4)))
		takers := int(min(s.tops.among(cards<<1), 2))
		runs := int(min(s.bases.among(cards), 2))
		in.fact(landingFacts + ((rank*3+takers)*3+runs)*5 + unseen)
		in.fact(burialFacts + (rank*5+int(min(s.waste.among(cards), 4)))*5 + int(min(s.rows.among(cards<<1), 4)))
	}
	for suit := range 4 {
		low, high := b.heights(suit)
		in.fact(heightFacts + high*14 + low)
		for second, t := range [...]struct{ atHand, seen faces }{{atHand.once, seen.once}, {atHand.twice, seen.twice}} {
			gap := bits.TrailingZeros16(^uint16(t.atHand>>(16*suit) | 1))
			in.fact(gapFacts + (second*15+gap)*2 + int(t.seen>>(16*suit+gap)&1))
		}
	}
	return in
}

func (b *Board) heights(suit int) (low, high int) {
	return int(min(b.up[2*suit], b.up[2*suit+1])), int(max(b.up[2*suit], b.up[2*suit+1]))
}

func (in *inputs) rows(s *survey, b *Board, seen tally, atHand faces) {
	for _, r := range b.rows {
		if r != 0 {
			in.fact(rowTopFacts + (r.down()*14+r.top())*6 + min(r.length(), 5))
		}
		if r.length() > 0 {
			suits := uint64(r >> suitsShift)
			changes := (suits ^ suits>>2) & (1<<(2*r.length()-2) - 1)
			suitChanges := min(bits.OnesCount64((changes|changes>>1)&0x555555), 3)
			in.fact(rowBaseFacts + (r.down()*14+r.top()+r.length()-1)*4 + suitChanges)

			var awaited faces
			for depth := range r.length() {
				f := r.card(depth)
				awaited |= f.bit() - f.bit()>>(f.rank()-1)
			}
			unseen, buried := int((awaited &^ seen.once).size()), int((awaited & seen.once &^ atHand).size())
			shape := min(r.down(), 1)*4 + min(r.length()-1, 3)
			in.fact(clearingFacts + (shape*6+min(unseen, 5))*4 + min(buried, 3))
			if takers := everySuit << (r.top() + r.length()); takers&all != 0 {
				spare := min(max(s.rows.among(takers)-s.rows.among(takers>>1)+1, 0), 2)
				unseenTakers := (9 - seen.among(takers)) / 2
				in.fact(moveFacts + int(((int32(shape)*5+unseenTakers)*3+spare)*3+min(s.counts[emptyRows], 2)))
			}
		}
	}
}

// nearDepth is how many cards of the waste are near enough for the rows' ends to matter.
const nearDepth = 4

func (in *inputs) wasteTop(d *Deal, b Board, topRanks faces) {
	for depth := range min(b.wasteSize(), nearDepth) {
		f := d.talon[b.takeFromWaste()]
		in.fact(depthFacts + (depth*14+f.rank())*2 + int(count(f.bit()<<1&topRanks != 0)))
	}
}
