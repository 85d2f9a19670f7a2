package spoken

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/words"
)

// destination says where a move goes: "up", or "to row 3".
func (t Table) destination(m solitaire.Move) string {
	switch {
	case m.To.IsFoundation():
		return t.words.Get("speech.up")
	case t.position.Len(m.To) == 0:
		return t.words.Fill("speech.to_empty", words.With{"Place": t.place(m.To)})
	}
	return t.words.Fill("speech.to", words.With{"Place": t.place(m.To)})
}

// Advise says a legal move with both its ends, so that the player can make it.
func (t Table) Advise(m solitaire.Move) string {
	if m == solitaire.Draw() {
		return t.words.Get("speech.draw")
	}
	return t.words.Fill("speech.advice", words.With{
		"Cards": t.top(m.From, m.Count), "Place": t.place(m.From), "Where": t.destination(m),
	})
}

// Moved says a move that was made on this table, and what it brought.
func (t Table) Moved(m solitaire.Move, result solitaire.View) string {
	after := Of(t.words, result)
	if m == solitaire.Draw() {
		return Sentences(after.top(solitaire.Waste, 1), after.stockIfLow())
	}
	move := t.top(m.From, m.Count) + " " + t.destination(m)
	switch {
	case after.position.Won():
		return Sentences(move)
	case m.From.IsRow() && after.position.FaceDown(m.From) < t.position.FaceDown(m.From):
		return Sentences(move, t.words.Fill("speech.turned", words.With{"Card": after.top(m.From, 1)}))
	case after.position.Len(solitaire.Stock) < t.position.Len(solitaire.Stock):
		return Sentences(move, t.words.Fill("speech.drawn", words.With{"Card": after.top(solitaire.Waste, 1)}))
	}
	return Sentences(move, after.Top(m.From))
}

// stockIfLow warns of the last cards.
func (t Table) stockIfLow() string {
	const low = 5
	if t.position.Len(solitaire.Stock) > low {
		return ""
	}
	return t.Top(solitaire.Stock)
}

// ChangesTo says how another table differs at the tops of its piles, unless that is too much to take in.
func (t Table) ChangesTo(other solitaire.View) string {
	const mostSaid = 4
	after := Of(t.words, other)
	var tops []string
	for pile := range solitaire.Stock {
		if t.position.Len(pile) != after.position.Len(pile) || t.Top(pile) != after.Top(pile) {
			tops = append(tops, after.Top(pile))
		}
	}
	if len(tops) > mostSaid {
		return ""
	}
	return Sentences(tops...)
}

// usefulMoves leaves out the draw, and all but the first of the moves that take the same cards up or to an empty row.
// A whole row gains nothing in an empty one.
func (t Table) usefulMoves() (moves []solitaire.Move) {
	p := t.position
	toEmptyRow := func(m solitaire.Move) bool { return m.To.IsRow() && p.Len(m.To) == 0 }
	for _, m := range p.LegalMoves() {
		isTwin := func(other solitaire.Move) bool {
			alike := toEmptyRow(m) && toEmptyRow(other) || m.To.IsFoundation() && other.To.IsFoundation()
			return alike && m.From == other.From && m.Count == other.Count
		}
		wholeRow := m.From.IsRow() && m.Count == p.Len(m.From) && toEmptyRow(m)
		sideways := m.From.IsFoundation() && m.To.IsFoundation()
		if m != solitaire.Draw() && !wholeRow && !sideways && !slices.ContainsFunc(moves, isTwin) {
			moves = append(moves, m)
		}
	}
	return moves
}

// Moves lists the legal moves by the cards that they take, with those that can go up first. It ends with whether there
// are other kinds.
func (t Table) Moves() string {
	var up, named []solitaire.Move
	var toEmpty, takeBack string
	for _, m := range t.usefulMoves() {
		switch {
		case m.From.IsFoundation():
			takeBack = t.words.Get("speech.can_take_back")
		case m.To.IsFoundation():
			up = append(up, m)
		case t.position.Len(m.To) == 0 && !t.turnsCard(m):
			toEmpty = t.words.Fill("speech.can_fill", words.With{"Place": t.place(m.To)})
		default:
			named = append(named, m)
		}
	}
	named = slices.Concat(up, named)
	var sentences []string
	for len(named) > 0 {
		first := named[0]
		sameCards := func(m solitaire.Move) bool { return m.From == first.From && m.Count == first.Count }
		parts := []string{t.Advise(first)}
		for _, m := range named[1:] {
			if sameCards(m) {
				parts = append(parts, t.words.Fill("speech.or", words.With{"Where": t.destination(m)}))
			}
		}
		if t.turnsCard(first) {
			parts = append(parts, t.words.Get("speech.turns"))
		}
		sentences = append(sentences, list(parts))
		named = slices.DeleteFunc(named, sameCards)
	}
	if len(sentences) == 0 {
		sentences = append(sentences, t.words.Get("speech.no_moves"))
	}
	return Sentences(append(sentences, toEmpty, takeBack)...)
}

func (t Table) turnsCard(m solitaire.Move) bool {
	return m.From.IsRow() && t.position.FaceDown(m.From) > 0 && m.Count == t.position.Available(m.From)
}

// Held says so many cards from the top of a pile, and where they can go.
// If the number is left open, a move of fewer cards counts too.
func (t Table) Held(pile solitaire.Pile, count int, open bool) string {
	var places []string
	for _, m := range t.usefulMoves() {
		switch {
		case m.From != pile:
		case m.Count == count:
			places = append(places, t.destination(m))
		case open && (m.To.IsFoundation() && m.Count == 1 || m.To.IsRow() && t.isWhatKeysMove(m)):
			places = append(places, t.top(pile, m.Count)+" "+t.destination(m))
		}
	}
	held := t.top(pile, count) + ", " + t.place(pile)
	if len(places) == 0 {
		return Sentences(held, t.words.Get("speech.nowhere"))
	}
	return Sentences(held, t.words.Fill("speech.can_go", words.With{"Places": list(places)}))
}

// isWhatKeysMove reports whether a move to a row is the one that its two keys make. An empty row gets all that can go.
func (t Table) isWhatKeysMove(m solitaire.Move) bool {
	return t.position.Len(m.To) > 0 || m.Count == min(t.position.Available(m.From), t.position.RunLimit(m.To))
}
