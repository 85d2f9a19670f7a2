package steps

import "diplomat/solitaire"

// Advice is a move, and what it is for.
type Advice struct {
	Move solitaire.Move
	// Step has only this move, and no goal, if the move is a draw.
	Step Step
	// Aim is where the goal's card lies before the move.
	Aim Spot
	// MoveNumber counts the step's moves from 1. StepNumber counts the plan's steps, of which there are Steps.
	MoveNumber, StepNumber, Steps int
	// Long says that the plan is one that no person would be expected to find.
	Long bool
	// Reason says why an empty row is spent or kept, or why a draw passes a move by.
	Reason Reason
	// Declined is the card that such a draw leaves.
	Declined Spot
}

// Reason is what speaks for a move that looks wrong.
type Reason uint8

// The reasons for filling an empty row, or for doing without it.
const (
	NoReason     Reason = iota
	BorrowsRow          // It is empty again before the turn ends.
	SavesLowCard        // from the waste
	SparesRow           // Another one stays empty.
	RowForTurn          // The last one goes, for a face-down card.
	RowForWaste         // The last one goes, for cards that would be buried.
	RowForOrder         // The last one goes, for a better order in the rows.
	GoesRoundRow        // The step takes more moves, and so does without the row.
)

// The reasons for a draw, which leaves a card where it is.
const (
	KeepsRowFromHighCard Reason = iota + GoesRoundRow + 1
	KeepsRow                    // though the card is a low one
	KeepsLastPlace              // for its rank
	KeepsRowShort               // that it would lie on
	KeepsCardDown               // since a lower card can still be laid on it
)

// Explain returns the advice for each move of some steps.
func Explain(start solitaire.Position, steps []Step) (all []Advice) {
	p := start
	line := MovesOf(steps)
	for i, step := range steps {
		card, hasCard := step.Goal.CardAt(p)
		for j, m := range step.Moves {
			advice := Advice{Move: m, Step: step, MoveNumber: j + 1, StepNumber: i + 1, Steps: len(steps)}
			if hasCard {
				advice.Aim = find(&p, card)
			}
			advice.Reason = reasonToFill(p, line[len(all):])
			if j == 0 && goesRoundRow(p, step) {
				advice.Reason = GoesRoundRow
			}
			all = append(all, advice)
			p = p.After(m)
		}
	}
	return all
}

func goesRoundRow(p solitaire.Position, step Step) bool {
	empty := p.EmptyRows()
	for _, m := range step.Moves {
		p = p.After(m)
		if p.EmptyRows() < empty {
			return false
		}
	}
	return len(step.Moves) > 1 && step.Goal.KeptRows() > 0
}

// reasonToFill says why the first move of a line takes an empty row, if it does.
func reasonToFill(p solitaire.Position, line []solitaire.Move) Reason {
	m := line[0]
	end := p.After(m)
	if !m.To.IsRow() || p.Len(m.To) > 0 || end.EmptyRows() == p.EmptyRows() {
		return NoReason
	}
	for _, later := range line[1:] {
		end = end.After(later)
		if end.EmptyRows() >= p.EmptyRows() {
			return BorrowsRow
		}
	}
	switch {
	case m.From == solitaire.Waste && p.FromTop(m.From, 1).Rank() <= lowCard:
		return SavesLowCard
	case end.EmptyRows() > 0:
		return SparesRow
	case faceDown(&end) < faceDown(&p):
		return RowForTurn
	case talon(&end) < talon(&p):
		return RowForWaste
	}
	return RowForOrder
}

// adviseDraw looks for what a player would be tempted to do first, and says what speaks against it.
func adviseDraw(p solitaire.Position) Advice {
	draw := solitaire.Draw()
	advice := Advice{Move: draw, Step: Step{Moves: []solitaire.Move{draw}}, MoveNumber: 1, StepNumber: 1, Steps: 1}
	var m solitaire.Move
	for _, other := range p.LegalMoves() {
		if temptation(&p, other) > temptation(&p, m) {
			m = other
		}
	}
	if m.Count == 0 {
		return advice
	}
	advice.Declined = SourceOf(p, m)
	rank := p.FromTop(m.From, m.Count).Rank()
	switch {
	case m.To.IsFoundation():
		advice.Reason = KeepsCardDown
	case p.Len(m.To) == 0 && rank > lowCard:
		advice.Reason = KeepsRowFromHighCard
	case p.Len(m.To) == 0:
		advice.Reason = KeepsRow
	case placesFor(&p, rank) == 1:
		advice.Reason = KeepsLastPlace
	default:
		advice.Reason = KeepsRowShort
	}
	return advice
}

// temptation ranks the moves that the lessons would make. The waste's card is the one that a draw buries.
func temptation(p *solitaire.Position, m solitaire.Move) int {
	if m.Count == 0 || m == solitaire.Draw() || m.From.IsFoundation() {
		return 0
	}
	ontoCard := m.To.IsFoundation() || p.Len(m.To) > 0
	switch {
	case m.From == solitaire.Waste && ontoCard:
		return 3
	case m.From == solitaire.Waste:
		return 2
	case m.To.IsFoundation() && m.Count == 1 || ontoCard && m.Count == p.Available(m.From):
		return 1
	}
	return 0
}
