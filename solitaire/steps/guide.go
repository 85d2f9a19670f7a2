package steps

import (
	"context"
	"reflect"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/search"
)

// Guide advises in steps. It keeps to a plan once it has one, which is why following it never loops.
// Its zero value is ready for use, and a copy may be used at the same time as the original.
type Guide struct {
	// StepsOnly makes it do without the coach while there are cards to draw, and without take-backs.
	StepsOnly bool

	pending []pending // It is never written to, since copies share it.
	// lookedFar is the number of hidden cards when it last looked beyond one step, plus one.
	// It does that once a turn, since the two ways of looking could undo each other's moves for ever.
	lookedFar int
}

// pending is one move of a plan, and the table from which it is made.
type pending struct {
	view   solitaire.View
	advice Advice
}

// plan is the steps to take next. Without any, a card is to be drawn.
type plan struct {
	steps []Step
	long  bool
}

// Advise returns the next move. It reports false if it finds no way to a new card or a win, or is cancelled.
func (g *Guide) Advise(ctx context.Context, v solitaire.View) (Advice, bool) {
	if advice, found := g.Planned(v); found {
		return advice, true
	}
	start, err := v.StandIn()
	if err != nil || start.Won() {
		return Advice{}, false
	}
	next := g.plan(ctx, start)
	switch {
	case ctx.Err() != nil:
		return Advice{}, false
	case len(next.steps) == 0:
		return adviseDraw(start), v.Stock > 0
	}
	g.keep(start, next)
	return g.pending[0].advice, true
}

// Adopt makes a step from a table the guide's plan.
func (g *Guide) Adopt(v solitaire.View, step Step) {
	if start, err := v.StandIn(); err == nil {
		g.keep(start, plan{steps: []Step{step}})
	}
}

func (g *Guide) keep(p solitaire.Position, next plan) {
	g.pending = nil
	for _, advice := range Explain(p, next.steps) {
		advice.Long = next.long
		g.pending = append(g.pending, pending{p.View(), advice})
		p, _ = p.Play(advice.Move)
	}
}

// Planned returns the next move if a table lies on the way of the plan that was last advised. It does not search.
func (g *Guide) Planned(v solitaire.View) (Advice, bool) {
	// A plan may pass a table twice, with twins changing places, so the later one is taken.
	for _, next := range slices.Backward(g.pending) {
		if reflect.DeepEqual(next.view, v) {
			return next.advice, true
		}
	}
	return Advice{}, false
}

// These are chances of a win, when no single step helps.
const (
	// Below worthTwoSteps it looks two steps ahead.
	worthTwoSteps = 0.95
	// Below worthALongPlan it asks the coach.
	worthALongPlan = 0.8
	// leastRescue is what a long plan must add, to be worth following.
	leastRescue = 0.03
)

func (g *Guide) plan(ctx context.Context, start solitaire.Position) plan {
	if up, found := start.SafeMove(); found {
		return plan{steps: cut(start, []solitaire.Move{up})}
	}
	if start.Len(solitaire.Stock) == 0 {
		return g.askCoach(ctx, start)
	}
	if up := lowFromWaste(start); start.Allows(up) {
		return plan{steps: cut(start, []solitaire.Move{up})}
	}
	near := lookAt(ctx, start, oneStep)
	defer near.close()
	mayLookFar := g.lookedFar != start.Hidden()+1
	if mayLookFar {
		if steps := near.plan(); steps != nil {
			return plan{steps: steps}
		}
	}
	if chance, found := near.chance(); found {
		return plan{steps: []Step{chance.Step}}
	}
	if !mayLookFar {
		return plan{}
	}
	return g.lookFar(ctx, start, search.Chance(near.drawing.Odds))
}

// lookFar looks beyond one step, if the chance of a win is poor enough for that to be worth a person's while.
func (g *Guide) lookFar(ctx context.Context, start solitaire.Position, chance float32) (far plan) {
	switch {
	case chance < worthALongPlan && !g.StepsOnly:
		far = g.askCoach(ctx, start)
		if far.long && chanceAfter(start, MovesOf(far.steps)) < chance+leastRescue {
			far = plan{}
		}
	case chance < worthALongPlan:
		far = planWith(ctx, start, threeSteps)
	case chance < worthTwoSteps:
		far = planWith(ctx, start, twoSteps)
	}
	if len(far.steps) > 0 {
		g.lookedFar = start.Hidden() + 1
	}
	return far
}

func planWith(ctx context.Context, start solitaire.Position, try effort) plan {
	l := lookAt(ctx, start, try)
	defer l.close()
	return plan{steps: l.plan()}
}

// askCoach cuts the coach's turn into steps. It is a long plan if it has more than two steps' worth of moves.
// With the stock empty there is no draw to fall back on, so any way on is taken, and it is a long plan only
// if it has a step that gains nothing by itself.
func (g *Guide) askCoach(ctx context.Context, start solitaire.Position) plan {
	player := coach.Coach{NoTakeBacks: g.StepsOnly}
	steps := cut(start, player.Turn(ctx, start.View()))
	moves := MovesOf(steps)
	takesBack := false
	for _, m := range moves {
		takesBack = takesBack || m.From.IsFoundation()
	}
	onlyGains := true
	for _, step := range steps {
		onlyGains = onlyGains && step.Goal.Kind.IsGain()
	}
	plainEnding := start.Len(solitaire.Stock) == 0 && onlyGains
	return plan{steps: steps, long: takesBack || len(moves) > 2*MostMoves && !plainEnding}
}

// Game is a deal as a guide has played it.
type Game struct {
	solitaire.Record
	Won bool
	// Steps holds the moves again, step by step. A draw is a step with no goal.
	Steps []Step
	// LongPlans counts those among the plans.
	LongPlans int
}

// Play lets the guide play a deal alone.
func (g *Guide) Play(seed solitaire.Seed) Game {
	game := Game{Record: solitaire.Record{Seed: seed}}
	p := solitaire.Deal(seed)
	for !p.Won() {
		advice, found := g.Advise(context.Background(), p.View())
		next, err := p.Play(advice.Move)
		if !found || err != nil {
			break
		}
		if advice.MoveNumber == 1 {
			game.Steps = append(game.Steps, advice.Step)
		}
		if advice.Long && advice.MoveNumber == 1 && advice.StepNumber == 1 {
			game.LongPlans++
		}
		game.Moves = append(game.Moves, advice.Move)
		p = next
	}
	game.Won = p.Won()
	return game
}
