package steps

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// These are chances of a win, when no single step helps.
const (
	// Below worthTwoSteps it pays to look two steps ahead.
	worthTwoSteps = 0.95
	// Below worthALongPlan it pays to look further than a person does.
	worthALongPlan = 0.8
)

// lowCard is the highest rank that no row needs much, even if a lower card has yet to go up.
const lowCard = 3

// PlainTurn is the turn of a player who takes one good step after another, and sees two ahead at most. Unless the
// steps show a card, a draw is to follow them. The stock must not be empty.
func PlainTurn(ctx context.Context, start solitaire.Position) []Step {
	return stepByStep(ctx, start, twoSteps)
}

// stepByStep plays a turn, and looks so far when the game is in danger. It ends, since a card only goes up and any
// other step leads to a table that the search likes more.
func stepByStep(ctx context.Context, start solitaire.Position, inDanger effort) (all []Step) {
	for p := start; !start.EndsTurn(p) && ctx.Err() == nil; {
		next := nextSteps(ctx, p, inDanger)
		if len(next) == 0 {
			break
		}
		all = append(all, next...)
		p = p.After(MovesOf(next)...)
	}
	return all
}

func nextSteps(ctx context.Context, p solitaire.Position, inDanger effort) []Step {
	if up, found := plainMoveUp(p); found {
		return Cut(p, []solitaire.Move{up})
	}
	steps, chance := planWith(ctx, p, oneStep)
	switch {
	case steps != nil:
	case chance < worthALongPlan:
		steps, _ = planWith(ctx, p, inDanger)
	case chance < worthTwoSteps:
		steps, _ = planWith(ctx, p, twoSteps)
	}
	return steps
}

// plainMoveUp finds a card that needs no thought: a safe one, or a low one from the waste.
func plainMoveUp(p solitaire.Position) (solitaire.Move, bool) {
	if up, found := p.SafeMove(); found {
		return up, true
	}
	return lowFromWaste(p)
}

func lowFromWaste(p solitaire.Position) (solitaire.Move, bool) {
	up := p.MoveUp(solitaire.Waste, 1)
	return up, p.Allows(up) && p.FromTop(solitaire.Waste, 1).Rank() <= lowCard
}

// FreeGain finds a move up that needs no thought, and that saves a card from the waste, turns one or empties a row.
// The plain turn never draws past one.
func FreeGain(p solitaire.Position) (solitaire.Move, bool) {
	for up := range p.SafeMoves() {
		if up.From == solitaire.Waste || up.Count == p.Available(up.From) {
			return up, true
		}
	}
	return lowFromWaste(p)
}

// planWith also returns the chance of a win with a draw instead.
func planWith(ctx context.Context, start solitaire.Position, try effort) ([]Step, float32) {
	l := lookAt(ctx, start, try)
	defer l.close()
	return l.plan(), search.Chance(l.drawing.Odds)
}

// withoutDetours shortens a line wherever a card is moved twice, and could go straight to its place or stay.
func withoutDetours(start solitaire.Position, line []solitaire.Move) []solitaire.Move {
	end := start.After(line...)
	for i, first := range line {
		for j := i + 1; j < len(line); j++ {
			if line[j].From != first.To || line[j].Count != first.Count {
				continue
			}
			straight := []solitaire.Move{{From: first.From, To: line[j].To, Count: first.Count}}
			if first.From == line[j].To {
				straight = nil
			}
			for _, shorter := range [][]solitaire.Move{
				slices.Concat(line[:i], straight, line[i+1:j], line[j+1:]),
				slices.Concat(line[:i], line[i+1:j], straight, line[j+1:]),
			} {
				played, reached := withinTurn(start, shorter)
				if len(played) == len(shorter) && reached.SameCards(end) {
					return withoutDetours(start, shorter)
				}
			}
		}
	}
	return line
}

// tidied cuts steps anew if their moves have a detour.
func tidied(start solitaire.Position, steps []Step) []Step {
	line := MovesOf(steps)
	if shorter := withoutDetours(start, line); len(shorter) < len(line) {
		return Cut(start, shorter)
	}
	return steps
}
