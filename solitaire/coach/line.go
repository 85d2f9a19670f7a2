package coach

import "diplomat/solitaire"

// line is some legal moves, with the table before each and after the last.
type line struct {
	moves  []solitaire.Move
	tables []solitaire.Position
}

// follow plays moves until one is illegal or has shown an unknown card.
func follow(p solitaire.Position, moves []solitaire.Move) line {
	l := line{tables: append(make([]solitaire.Position, 0, len(moves)+1), p)}
	for _, m := range moves {
		if !l.add(m) {
			break
		}
	}
	return l
}

// add plays one more move, if it is legal and no unknown card has shown.
func (l *line) add(m solitaire.Move) bool {
	p := l.end()
	if !p.Allows(m) || hidden(p) < hidden(l.tables[0]) {
		return false
	}
	p, _ = p.Play(m)
	l.moves, l.tables = append(l.moves, m), append(l.tables, p)
	return true
}

// safeFirst ends a line with a card that no row could need going up, in place of a draw past it.
// The net often sees little between the two, and a person would only wonder.
func (l line) safeFirst() line {
	last := len(l.moves) - 1
	if up, found := l.tables[last].SafeMove(); found && l.moves[last] == solitaire.Draw() {
		return follow(l.tables[0], append(l.moves[:last], up))
	}
	return l
}

func (l line) end() solitaire.Position { return l.tables[len(l.moves)] }

// carried returns the deepest card that a move takes.
func (l line) carried(i int) solitaire.Card {
	return l.tables[i].FromTop(l.moves[i].From, l.moves[i].Count)
}

func hidden(p solitaire.Position) int {
	n := p.Len(solitaire.Stock)
	for i := range solitaire.NumRows {
		n += p.FaceDown(solitaire.Row(i))
	}
	return n
}
