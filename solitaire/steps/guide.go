package steps

import (
	"context"
	"reflect"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/search"
)

// Guide gives the hints. It plans a whole turn and keeps to it, which is why following it never loops.
// Its zero value is ready for use, and a copy may be used at the same time as the original.
type Guide struct {
	// StepsOnly makes it do without the coach while there are cards to draw, and without take-backs.
	StepsOnly bool

	plan []planned // It is never written to, since copies share it.
	// reached is how far the plan has been advised. A plan may pass one table twice, with twins changing places.
	reached int
}

// planned is one move of a plan, and the table from which it is made.
type planned struct {
	view   solitaire.View
	advice Advice
}

// Advise returns the next move. It reports false if it finds no way to a new card or a win, or is cancelled.
func (g *Guide) Advise(ctx context.Context, v solitaire.View) (Advice, bool) {
	if at := g.find(v); at >= 0 {
		g.reached = at
		return g.plan[at].advice, true
	}
	start, err := v.StandIn()
	if err != nil || start.Won() {
		return Advice{}, false
	}
	steps, long := g.turn(ctx, start)
	if ctx.Err() != nil || len(steps) == 0 && v.Stock == 0 {
		return Advice{}, false
	}
	advice := Explain(start, steps)
	for i := range advice {
		advice[i].Long = long
	}
	if end := start.After(MovesOf(steps)...); !start.EndsTurn(end) && v.Stock > 0 {
		advice = append(advice, adviseDraw(end))
	}
	g.keep(start, advice)
	return advice[0], true
}

// Adopt makes some steps from a table the guide's plan.
func (g *Guide) Adopt(start solitaire.Position, steps []Step) {
	advice := Explain(start, steps)
	if len(advice) == 0 {
		advice = append(advice, adviseDraw(start))
	}
	g.keep(start, advice)
}

func (g *Guide) keep(p solitaire.Position, all []Advice) {
	g.plan = nil
	g.reached = 0
	for _, advice := range all {
		g.plan = append(g.plan, planned{p.View(), advice})
		p = p.After(advice.Move)
	}
}

// find looks for a table in the plan: first ahead, and then behind, where an undo leads. It returns -1 for none.
func (g *Guide) find(v solitaire.View) int {
	for i := range g.plan {
		at := (g.reached + i) % len(g.plan)
		if reflect.DeepEqual(g.plan[at].view, v) {
			return at
		}
	}
	return -1
}

// Planned returns the next move if a table lies on the way of the plan. It does not search.
func (g *Guide) Planned(v solitaire.View) (Advice, bool) {
	if at := g.find(v); at >= 0 {
		return g.plan[at].advice, true
	}
	return Advice{}, false
}

// leastRescue is what a long plan must add to the chance of a win, to be worth following.
const leastRescue = 0.03

// turn is the plain turn, or one that the net likes more. So a turn by the hints is never worse than the plain one,
// against which the teacher measures.
func (g *Guide) turn(ctx context.Context, start solitaire.Position) (steps []Step, long bool) {
	switch {
	case start.Len(solitaire.Stock) == 0:
		return g.ending(ctx, start)
	case g.StepsOnly:
		return tidied(start, stepByStep(ctx, start, threeSteps)), false
	}
	plain := tidied(start, PlainTurn(ctx, start))
	chance := chanceAfter(start, MovesOf(plain))
	if chance >= worthALongPlan {
		return plain, false
	}
	line, end := withinTurn(start, coach.Coach{}.Turn(ctx, start.View()))
	if !start.EndsTurn(end) { // The coach may leave a safe card lying.
		line = append(line, MovesOf(PlainTurn(ctx, end))...)
	}
	line = withoutDetours(start, line)
	long = isLong(line)
	if gain := chanceAfter(start, line) - chance; gain <= 0 || long && gain < leastRescue {
		return plain, false
	}
	return Cut(start, line), long
}

// ending takes any way on, since there is no draw to fall back on. That is a long plan only if it has a step that
// gains nothing by itself.
func (g *Guide) ending(ctx context.Context, start solitaire.Position) (steps []Step, long bool) {
	var line []solitaire.Move
	p := start
	for up, found := p.SafeMove(); found && !start.EndsTurn(p); up, found = p.SafeMove() {
		line = append(line, up)
		p = p.After(up)
	}
	if !start.EndsTurn(p) {
		line = append(line, coach.Coach{NoTakeBacks: g.StepsOnly}.Turn(ctx, p.View())...)
	}
	line = withoutDetours(start, line)
	steps = Cut(start, line)
	onlyPrepares := func(s Step) bool { return !s.Goal.Kind.IsGain() }
	return steps, isLong(line) && slices.ContainsFunc(steps, onlyPrepares)
}

func isLong(line []solitaire.Move) bool {
	takesBack := func(m solitaire.Move) bool { return m.From.IsFoundation() }
	return len(line) > 2*MostMoves || slices.ContainsFunc(line, takesBack)
}

func chanceAfter(start solitaire.Position, line []solitaire.Move) float32 {
	return search.Chance(float32(Odds(start, line)))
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
