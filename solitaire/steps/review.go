package steps

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// Missed is a chance that the player let go.
type Missed struct {
	// Move is the number of moves played before it.
	Move int `json:"move"`
	Chance
	// Times is how often it was passed by, which counts as once.
	Times int `json:"times"`
	// AtEnd says that the game was left with it on the table.
	AtEnd bool `json:"at_end,omitempty"`
}

// Chances tells how a game's chances went.
type Chances struct {
	// Found counts the turns that began with a chance, and in which none was missed.
	Found  int      `json:"found"`
	Missed []Missed `json:"missed"`
}

// Total is the number of chances that the game had.
func (c Chances) Total() int { return c.Found + len(c.Missed) }

// Review finds the chances of a game that is over. When cancelled it returns the context's error.
func Review(ctx context.Context, record solitaire.Record) (Chances, error) {
	var chances Chances
	p := solitaire.Deal(record.Seed)
	hadChance := offersChance(ctx, p)
	for i, m := range record.Moves {
		next, err := p.Play(m)
		if err != nil {
			return chances, fmt.Errorf("move %d: %w", i+1, err)
		}
		if ctx.Err() != nil {
			return chances, ctx.Err()
		}
		if m == solitaire.Draw() || buries(p, m) {
			if chance, missed := MissedBy(ctx, p.View(), m); missed {
				chances.add(Missed{Move: i, Chance: chance, Times: 1})
				hadChance = false
			}
		}
		if next.Hidden() < p.Hidden() {
			if hadChance {
				chances.Found++
			}
			hadChance = offersChance(ctx, next)
		}
		p = next
	}
	if step, found := leftOnTable(ctx, p); found {
		chances.add(Missed{Move: len(record.Moves), Chance: Chance{Step: step, Gain: leastGain}, Times: 1, AtEnd: true})
	}
	return chances, ctx.Err()
}

// buries spares most moves the cost of a view.
func buries(p solitaire.Position, m solitaire.Move) bool {
	_, found := buried(p, m)
	return found
}

func offersChance(ctx context.Context, p solitaire.Position) bool {
	if !p.Allows(solitaire.Draw()) {
		return false
	}
	_, found := MissedBy(ctx, p.View(), solitaire.Draw())
	return found
}

func (c *Chances) add(missed Missed) {
	same := func(earlier Missed) bool { return earlier.Goal.Same(missed.Goal) }
	if i := slices.IndexFunc(c.Missed, same); i >= 0 && !missed.AtEnd {
		c.Missed[i].Times++
		return
	}
	c.Missed = append(c.Missed, missed)
}

// goodPosition is the chance of a win above which a game should not have been left.
const goodPosition = 0.5

// leftOnTable returns the step with which a game that was left in a good position would have gone on.
func leftOnTable(ctx context.Context, p solitaire.Position) (Step, bool) {
	if p.Won() {
		return Step{}, false
	}
	start, _ := p.View().StandIn() // A position's own view is sound.
	plan := (&Guide{StepsOnly: true}).plan(ctx, start)
	if len(plan.steps) == 0 {
		return Step{}, false
	}
	return plan.steps[0], chanceAfter(start, MovesOf(plan.steps)) >= goodPosition
}

// chanceAfter is the net's chance of a win after the moves of a turn.
func chanceAfter(start solitaire.Position, line []solitaire.Move) float32 {
	if end := (Step{Moves: line}).After(start); end.Won() {
		return 1
	}
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	var board search.Board
	e.Deal, board = search.Seen(start.View())
	e.Start()
	e.Add(board)
	return search.Chance(e.Weigh(search.TrainedNet(), search.FullTrust, line).Odds)
}

// Foremost returns at most so many missed chances, in order: the greatest of each stretch of them,
// so that they come from across the game.
func (c Chances) Foremost(most int) (foremost []Missed) {
	if len(c.Missed) <= most {
		return c.Missed
	}
	for i := range most {
		stretch := c.Missed[i*len(c.Missed)/most : (i+1)*len(c.Missed)/most]
		foremost = append(foremost, slices.MaxFunc(stretch, func(a, b Missed) int {
			return cmp.Compare(a.weight(), b.weight())
		}))
	}
	return foremost
}

// weight puts what anybody can see, and would want to be shown, ahead of what only gains more.
func (m Missed) weight() float64 {
	const plainness = 1.5
	if m.Buried || m.AtEnd {
		return m.Gain + plainness
	}
	return m.Gain
}
