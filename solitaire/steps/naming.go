package steps

import (
	"slices"

	"diplomat/solitaire"
)

// change is two tables that some moves lead between.
type change struct{ before, after *solitaire.Position }

// goal makes a goal about the card that lay at a spot before the change.
func (c change) goal(kind Kind, pile solitaire.Pile, index int, conditions Conditions) Goal {
	card := c.before.FromTop(pile, c.before.Len(pile)-index)
	return Goal{Kind: kind, Card: card.Face(), From: Spot{pile, index}, Conditions: conditions}
}

// goalAbout is goal for a card that is known by itself.
func (c change) goalAbout(kind Kind, card solitaire.Card, conditions Conditions) Goal {
	spot := find(c.before, card)
	return c.goal(kind, spot.Pile, spot.Index, conditions)
}

func find(p *solitaire.Position, card solitaire.Card) Spot {
	pile, index := p.Find(card)
	return Spot{pile, index}
}

// gains lists what a change has achieved for good, the weightiest first.
func (c change) gains() []Goal {
	if c.after.Won() {
		allUp := Conditions{CardsUp: solitaire.NumCards}
		return []Goal{{Kind: Win, From: Spot{Pile: solitaire.Stock}, Conditions: allUp}}
	}
	goals := slices.Concat(c.turnedCards(), c.wasteCards(), c.emptiedRows(), c.cardsSentUp())
	// A goal that is reached by spending an empty row would be another, and poorer, step.
	for i := range goals {
		if goals[i].Kind != EmptyRow {
			goals[i].EmptyRows = min(c.before.EmptyRows(), c.after.EmptyRows())
		}
	}
	return goals
}

func (c change) turnedCards() (goals []Goal) {
	for row := range solitaire.Pile(solitaire.NumRows) {
		if down := c.before.FaceDown(row); c.after.FaceDown(row) < down {
			conditions := Conditions{FaceDown: new(faceDown(c.after)), Row: &ShortRow{row.Index() + 1, down}}
			goals = append(goals, c.goal(TurnCard, row, down, conditions))
		}
	}
	return goals
}

func (c change) wasteCards() []Goal {
	taken := talon(c.before) - talon(c.after)
	if taken <= 0 {
		return nil
	}
	index := c.before.Len(solitaire.Waste) - taken
	card := c.before.FromTop(solitaire.Waste, taken)
	conditions := Conditions{Talon: new(talon(c.after))}
	kind := PlayFromWaste
	switch {
	case taken > 1:
		kind = DigWaste
	case find(c.after, card).Pile.IsFoundation():
		kind = UpFromWaste
		conditions.Up = c.upCondition(card)
	}
	return []Goal{c.goal(kind, solitaire.Waste, index, conditions)}
}

func (c change) emptiedRows() []Goal {
	for row := range solitaire.Pile(solitaire.NumRows) {
		if c.after.EmptyRows() > c.before.EmptyRows() && c.after.Len(row) == 0 && c.before.Len(row) > 0 {
			return []Goal{c.goal(EmptyRow, row, 0, Conditions{EmptyRows: c.after.EmptyRows()})}
		}
	}
	return nil
}

func (c change) cardsSentUp() (goals []Goal) {
	for i := range solitaire.NumFoundations {
		pile := solitaire.Foundation(i)
		if c.after.Len(pile) <= c.before.Len(pile) {
			continue
		}
		card := c.after.FromTop(pile, 1)
		conditions := Conditions{Up: c.upCondition(card), CardsUp: c.before.CardsUp() + 1}
		if find(c.before, card).Pile.IsRow() {
			goals = append(goals, c.goalAbout(SendUp, card, conditions))
		}
	}
	return goals
}

// upCondition names a card that has gone up. If its twin is up too, it names both.
func (c change) upCondition(card solitaire.Card) Cards {
	if _, lower := heights(c.after, card.Suit()); lower >= int(card.Rank()) {
		return Cards{card.Face(), card.Face()}
	}
	return Cards{card.Face()}
}

// preparations lists what a change has made ready for the moves that follow it, which are legal.
// Each is about a card that one of those moves takes, or lays a card on. The soonest comes first.
func (c change) preparations(following []solitaire.Move) (goals []Goal) {
	p := *c.after
	for _, m := range following {
		if m.From.IsRow() {
			goals = append(goals, c.uncovered(p.FromTop(m.From, 1))...)
		}
		if m.To.IsRow() && p.Len(m.To) > 0 {
			goals = append(goals, c.madeRoom(p.FromTop(m.To, 1))...)
		}
		p, _ = p.Play(m)
	}
	return goals
}

// isLastInRow reports whether a card lies at the open end of a row.
func isLastInRow(p *solitaire.Position, card solitaire.Card) bool {
	spot := find(p, card)
	return spot.Pile.IsRow() && spot.Index == p.Len(spot.Pile)-1
}

func (c change) uncovered(card solitaire.Card) []Goal {
	spot := find(c.before, card)
	if !isLastInRow(c.after, card) || isLastInRow(c.before, card) || find(c.after, card) != spot {
		return nil
	}
	return []Goal{c.goalAbout(Uncover, card, Conditions{Row: &ShortRow{spot.Pile.Index() + 1, spot.Index + 1}})}
}

func (c change) madeRoom(card solitaire.Card) []Goal {
	rank := card.Rank() - 1
	places := placesFor(c.after, rank)
	if rank == 0 || !isLastInRow(c.after, card) || isLastInRow(c.before, card) || places <= placesFor(c.before, rank) {
		return nil
	}
	return []Goal{c.goalAbout(MakeRoom, card, Conditions{Places: &Places{rank, places}})}
}

// tidyings lists what a change has made better in the rows, for cards that are yet to come.
func (c change) tidyings() []Goal {
	var soonUp, joined, room, thinned []Goal
	for row := range solitaire.Pile(solitaire.NumRows) {
		if c.after.Len(row) == 0 {
			continue
		}
		last := c.after.FromTop(row, 1)
		if isDueSoon(c.after, last) {
			soonUp = append(soonUp, c.uncovered(last)...)
		}
		if placesFor(c.before, last.Rank()-1) == 0 {
			room = append(room, c.madeRoom(last)...)
		}
		joined = append(joined, c.joinedSuits(row)...)
		length := c.after.Len(row)
		if c.after.FaceDown(row) > 0 && length < c.before.Len(row) && !c.coversFaceDown() {
			thinned = append(thinned, c.goal(ThinRow, row, length, Conditions{Row: &ShortRow{row.Index() + 1, length}}))
		}
	}
	return slices.Concat(joined, soonUp, room, thinned)
}

// coversFaceDown reports whether more cards have come to lie on some row's face-down ones.
func (c change) coversFaceDown() bool {
	for row := range solitaire.Pile(solitaire.NumRows) {
		if c.after.FaceDown(row) > 0 && c.after.Len(row) > c.before.Len(row) {
			return true
		}
	}
	return false
}

// isDueSoon reports whether a foundation needs a card next, or next but one.
func isDueSoon(p *solitaire.Position, card solitaire.Card) bool {
	higher, lower := heights(p, card.Suit())
	dueOn := func(height int) bool { return height < int(card.Rank()) && height >= int(card.Rank())-2 }
	return dueOn(higher) || dueOn(lower)
}

func (c change) joinedSuits(row solitaire.Pile) (goals []Goal) {
	for depth := 1; depth < c.after.Available(row); depth++ {
		card := c.after.FromTop(row, depth)
		under := c.after.FromTop(row, depth+1)
		run := Cards{under.Face(), card.Face()}
		if card.Suit() == under.Suit() && notInRun(c.before, run) > 0 {
			goals = append(goals, c.goalAbout(JoinSuit, card, Conditions{Run: run}))
		}
	}
	return goals
}

// shift is the goal of a single move of which nothing better can be said.
func (c change) shift(m solitaire.Move) Goal {
	left := c.before.Len(m.From) - m.Count
	if !m.From.IsRow() {
		card := c.before.FromTop(m.From, 1)
		places := &Places{card.Rank() - 1, placesFor(c.after, card.Rank()-1)}
		return c.goal(MakeRoom, m.From, left, Conditions{Places: places})
	}
	return c.goal(Shift, m.From, left, Conditions{Row: &ShortRow{m.From.Index() + 1, left}})
}
