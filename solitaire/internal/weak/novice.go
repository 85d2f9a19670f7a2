package weak

import (
	"slices"

	"diplomat/solitaire"
)

// NovicePlayer plays by the original's advice, with a list of priorities and one move of preparation. It shares no
// code with the search, never looks at a face-down card, and plays every deal alike.
func NovicePlayer(solitaire.Seed) Player { return noviceLine }

func noviceLine(p solitaire.Position) []solitaire.Move {
	moves := p.LegalMoves()
	priorities := []func(solitaire.Position, solitaire.Move) bool{
		goesUp, clearsRow, joinsSuit, leavesWaste, opensRow,
	}
	for _, wanted := range priorities {
		if i := slices.IndexFunc(moves, func(m solitaire.Move) bool { return wanted(p, m) }); i >= 0 {
			return moves[i : i+1]
		}
	}
	for _, first := range moves {
		if !first.From.IsRow() || !first.To.IsRow() || first.Count == p.Available(first.From) {
			continue
		}
		next, _ := p.Play(first)
		for _, second := range next.LegalMoves() {
			if goesUp(next, second) ||
				next.EmptyRows() == p.EmptyRows() && (clearsRow(next, second) || leavesWaste(next, second)) {
				return []solitaire.Move{first, second}
			}
		}
	}
	for _, m := range moves {
		if m.From == solitaire.Waste && worthARow(p) || m == solitaire.Draw() {
			return []solitaire.Move{m}
		}
	}
	return nil
}

func goesUp(_ solitaire.Position, m solitaire.Move) bool { return m.To.IsFoundation() }

func ontoCard(p solitaire.Position, m solitaire.Move) bool { return m.To.IsRow() && p.Len(m.To) > 0 }

func clearsRow(p solitaire.Position, m solitaire.Move) bool {
	return m.From.IsRow() && m.Count == p.Available(m.From) && ontoCard(p, m)
}

func joinsSuit(p solitaire.Position, m solitaire.Move) bool {
	if !m.From.IsRow() || !ontoCard(p, m) || m.Count == p.Available(m.From) {
		return false
	}
	suit := p.FromTop(m.From, m.Count).Suit()
	return p.FromTop(m.To, 1).Suit() == suit && p.FromTop(m.From, m.Count+1).Suit() != suit
}

func leavesWaste(p solitaire.Position, m solitaire.Move) bool {
	return m.From == solitaire.Waste && ontoCard(p, m)
}

func opensRow(p solitaire.Position, m solitaire.Move) bool {
	return m.From.IsRow() && m.Count == p.Available(m.From) && p.FaceDown(m.From) > 0
}

// worthARow: with two empty rows lay out a 2 to a 5, with one only a 2 or a 3.
func worthARow(p solitaire.Position) bool {
	rank, empty := p.FromTop(solitaire.Waste, 1).Rank(), p.EmptyRows()
	return rank <= 3 || empty >= 2 && rank <= 5 || empty >= 3 || p.Len(solitaire.Stock) == 0
}
