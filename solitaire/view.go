package solitaire

// View is what a player has seen of a position: no face-down card and no seed.
// Its cards all count as from the first pack.
type View struct {
	Rows        [NumRows]RowView
	Foundations [NumFoundations]int
	Waste       []Card // bottom card first
	Stock       int
}

// RowView is one row of a [View].
type RowView struct {
	Down int
	Up   []Card // bottom card first
}

// View hides all that a player cannot know.
func (p Position) View() View {
	seen := func(pile Pile) (cards []Card) {
		for _, card := range p.Cards(pile)[p.FaceDown(pile):] {
			cards = append(cards, card.Face())
		}
		return cards
	}
	v := View{Waste: seen(Waste), Stock: p.Len(Stock)}
	for i := range NumRows {
		v.Rows[i], v.Foundations[i] = RowView{Down: p.FaceDown(Row(i)), Up: seen(Row(i))}, p.Len(Foundation(i))
	}
	return v
}

// StandIn returns a position that looks like v, so that moves can be played on it.
// The unseen cards lie in pack order.
func (v View) StandIn() (Position, error) {
	const pack = NumCards / 2
	var seen [pack]int
	names := func(cards []Card) (list []string) {
		for _, card := range cards {
			seen[card.Face()]++
			list = append(list, card.String())
		}
		return list
	}
	s := State{Foundations: v.Foundations, Waste: names(v.Waste)}
	for i, row := range v.Rows {
		s.Rows[i].Up = names(row.Up)
		for height := range min(v.Foundations[i], int(King)) {
			seen[int(Foundation(i).Suit())*int(King)+height]++
		}
	}
	for card, copies := range seen {
		for range 2 - copies {
			s.Stock = append(s.Stock, Card(card).String())
		}
	}
	for i, row := range v.Rows {
		down := min(row.Down, len(s.Stock))
		s.Rows[i].Down, s.Stock = s.Stock[:down], s.Stock[down:]
	}
	return s.Position()
}
