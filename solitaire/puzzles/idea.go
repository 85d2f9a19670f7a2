package puzzles

import (
	"cmp"
	"slices"

	"diplomat/solitaire"
)

// Idea is what makes a solution work.
type Idea struct {
	Kind IdeaKind
	// Card is the one that the idea turns on, and Other the one that it serves.
	Card, Other solitaire.Card
}

// IdeaKind is a kind of idea.
type IdeaKind uint8

// The kinds, from the least obvious to the most.
const (
	DigsOut      IdeaKind = iota // The card lay deep in the waste of an endgame.
	StaysDown                    // The card could have gone up, but was the place for the other.
	LendsRow                     // The card took an empty row, and a row came free again.
	SpendsRow                    // The card took an empty row for good.
	EmptiesFirst                 // A row was emptied, so that the run from the card could move.
	MakesPlace                   // The card was moved first, as a place for the other.
	FreesPlace                   // Moving the card uncovered the other, as a place.
	FreesCard                    // Moving the card freed the other, to move on.
	LeadsTheWay                  // The card went first, and the others followed.
	NumIdeas
)

// IdeaOf finds the idea in a line that solves a puzzle.
func IdeaOf(start solitaire.Position, line []solitaire.Move) Idea {
	tables := []solitaire.Position{start}
	for _, m := range line {
		tables = append(tables, tables[len(tables)-1].After(m))
	}
	s := solution{line, tables}
	finders := []func() (Idea, bool){s.digsOut, s.staysDown, s.usesRow, s.emptiesFirst, s.makesPlace, s.frees}
	for _, find := range finders {
		if idea, found := find(); found {
			return idea
		}
	}
	return Idea{Kind: LeadsTheWay, Card: s.moved(0)}
}

// solution is a line, with the table before each move and after the last.
type solution struct {
	line   []solitaire.Move
	tables []solitaire.Position
}

func (s solution) moved(i int) solitaire.Card {
	return s.tables[i].FromTop(s.line[i].From, s.line[i].Count)
}

// place returns the card of a row that a move lays its cards on, if there is one.
func (s solution) place(i int) (solitaire.Card, bool) {
	to := s.line[i].To
	if !to.IsRow() || s.tables[i].Len(to) == 0 {
		return 0, false
	}
	return s.tables[i].FromTop(to, 1), true
}

// digsOut names the lowest card that is buried in the waste, since a whole foundation waits for it.
func (s solution) digsOut() (Idea, bool) {
	waste := s.tables[0].Cards(solitaire.Waste)
	if len(waste) < 2 || !s.tables[len(s.line)].Won() {
		return Idea{}, false
	}
	byRank := func(a, b solitaire.Card) int { return cmp.Compare(a.Rank(), b.Rank()) }
	return Idea{Kind: DigsOut, Card: slices.MinFunc(waste[:len(waste)-1], byRank)}, true
}

func (s solution) staysDown() (Idea, bool) {
	for i, m := range s.line {
		if place, found := s.place(i); found && s.tables[i].Allows(s.tables[i].MoveUp(m.To, 1)) {
			return Idea{Kind: StaysDown, Card: place, Other: s.moved(i)}, true
		}
	}
	return Idea{}, false
}

func (s solution) usesRow() (Idea, bool) {
	for i := range s.line {
		before := s.tables[i].EmptyRows()
		if s.tables[i+1].EmptyRows() >= before {
			continue
		}
		if s.tables[len(s.line)].EmptyRows() >= before {
			return Idea{Kind: LendsRow, Card: s.moved(i)}, true
		}
		return Idea{Kind: SpendsRow, Card: s.moved(i)}, true
	}
	return Idea{}, false
}

func (s solution) emptiesFirst() (Idea, bool) {
	for i, m := range s.line {
		if m.To.IsRow() && m.Count > 1<<s.tables[0].EmptyRows() {
			return Idea{Kind: EmptiesFirst, Card: s.moved(i)}, true
		}
	}
	return Idea{}, false
}

// makesPlace looks for a card that comes out of the waste, and then takes a card from a row.
func (s solution) makesPlace() (Idea, bool) {
	for i, m := range s.line {
		for j := i + 1; j < len(s.line) && m.From == solitaire.Waste; j++ {
			if place, has := s.place(j); has && place == s.moved(i) && s.line[j].From.IsRow() {
				return Idea{Kind: MakesPlace, Card: place, Other: s.moved(j)}, true
			}
		}
	}
	return Idea{}, false
}

// frees looks for a move that uncovers a card which a later one needs. A place counts before a card that moves on.
func (s solution) frees() (idea Idea, found bool) {
	for i, m := range s.line {
		after := s.tables[i+1]
		if after.Available(m.From) == 0 {
			continue
		}
		freed := after.FromTop(m.From, 1)
		for j := i + 1; j < len(s.line); j++ {
			if place, has := s.place(j); has && place == freed {
				return Idea{Kind: FreesPlace, Card: s.moved(i), Other: freed}, true
			}
			if !found && s.tables[j].FromTop(s.line[j].From, 1) == freed {
				idea = Idea{Kind: FreesCard, Card: s.moved(i), Other: freed}
				found = true
			}
		}
	}
	return idea, found
}
