package steps

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

// Advice is a move, and the step that it belongs to.
type Advice struct {
	Move solitaire.Move
	// Step has only this move, and no goal, if the move is a draw.
	Step Step
	// MoveNumber counts the step's moves from 1. StepNumber counts the plan's steps, of which there are Steps.
	MoveNumber, StepNumber, Steps int
	// Long says that the plan is one that no person would be expected to find.
	Long bool
	// Then is the next gain of the plan, if this step only prepares it.
	Then Goal
	// Aim is where the goal's card lies, unless the move takes it.
	Aim coach.Aim
	// Declined is set for a draw that passes by a move which the lessons would make.
	Declined Declined
}

// Explain returns the advice for each move of some steps.
func Explain(start solitaire.Position, steps []Step) (all []Advice) {
	p := start
	for i, step := range steps {
		card, hasCard := step.Goal.CardAt(p)
		for j, m := range step.Moves {
			advice := Advice{Move: m, Step: step, MoveNumber: j + 1, StepNumber: i + 1, Steps: len(steps)}
			if gain := slices.IndexFunc(steps[i:], func(s Step) bool { return s.Goal.Kind.IsGain() }); gain > 0 {
				advice.Then = steps[i+gain].Goal
			}
			if hasCard && len(step.Moves) > 1 {
				advice.Aim = aimAt(&p, card, m, len(step.Moves)-j-1)
			}
			all = append(all, advice)
			p, _ = p.Play(m)
		}
	}
	return all
}

// CardAt returns the very card that a goal is about, given the table before the first move. A win has none.
func (g Goal) CardAt(start solitaire.Position) (card solitaire.Card, found bool) {
	if g.Kind == Win || g.Kind == Unnamed {
		return 0, false
	}
	return start.Cards(g.From.Pile)[g.From.Index], true
}

// AimAt says where a card lies.
func AimAt(p solitaire.Position, card solitaire.Card) coach.Aim {
	spot := find(&p, card)
	return coach.Aim{Pile: spot.Pile, Depth: p.Len(spot.Pile) - spot.Index}
}

func aimAt(p *solitaire.Position, card solitaire.Card, m solitaire.Move, movesLeft int) coach.Aim {
	aim := AimAt(*p, card)
	if movesLeft == 0 || aim.Pile == m.From && aim.Depth <= m.Count {
		return coach.Aim{}
	}
	return aim
}

// Declined is a tempting move that is not made, and what it would cost.
type Declined struct {
	Why Objection
	// Card is the deepest that the move would take.
	Card solitaire.Card
}

// Objection is what speaks against a move.
type Objection uint8

// The objections.
const (
	NoObjection Objection = iota
	// TakesEmptyRow is for a card that would fill an empty row.
	TakesEmptyRow
	// TakesLastPlace is for a card that would cover the only place for its rank.
	TakesLastPlace
	// LengthensRow is for a card that would lie on a row which is then harder to clear.
	LengthensRow
	// HoldsLowerCard is for a card that could go up, but that a lower card can still be laid on.
	HoldsLowerCard
)

// adviseDraw looks for what the lessons would do first: play from the waste, clear a row, send a card up,
// or save a low card in an empty row.
func adviseDraw(p solitaire.Position) Advice {
	draw := solitaire.Draw()
	advice := Advice{Move: draw, Step: Step{Moves: []solitaire.Move{draw}}, MoveNumber: 1, StepNumber: 1, Steps: 1}
	moves := slices.DeleteFunc(p.LegalMoves(), func(m solitaire.Move) bool { return !isTempting(&p, m) })
	if len(moves) == 0 {
		return advice
	}
	m := moves[0]
	// The waste's card is the one that the draw buries, and an empty row is the last place that it would go to.
	for _, other := range moves {
		if other.From == solitaire.Waste && (m.From != solitaire.Waste || m.To.IsRow() && p.Len(m.To) == 0) {
			m = other
		}
	}
	card := p.FromTop(m.From, m.Count)
	advice.Declined = Declined{Why: LengthensRow, Card: card.Face()}
	switch {
	case m.To.IsFoundation():
		advice.Declined.Why = HoldsLowerCard
	case p.Len(m.To) == 0:
		advice.Declined.Why = TakesEmptyRow
	case placesFor(&p, card.Rank()) == 1:
		advice.Declined.Why = TakesLastPlace
	}
	return advice
}

func isTempting(p *solitaire.Position, m solitaire.Move) bool {
	if m == solitaire.Draw() || m.From.IsFoundation() {
		return false
	}
	ontoCard := m.To.IsFoundation() || p.Len(m.To) > 0
	if m.From == solitaire.Waste {
		rank := p.FromTop(m.From, 1).Rank()
		return ontoCard || rank <= lowCard || rank <= 5 && p.EmptyRows() > 1
	}
	return m.To.IsFoundation() && m.Count == 1 || ontoCard && m.Count == p.Available(m.From)
}
