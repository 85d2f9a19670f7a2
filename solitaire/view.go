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
