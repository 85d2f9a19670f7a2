// Package coach gives advice from what a player can see. It cannot peek: all
// it is ever handed is a [solitaire.View].
package coach

import (
	"context"
	"reflect"

	"diplomat/solitaire"
)

// Coach plans up to the next unknown card and then keeps to its plan, which is
// why following it never loops. Its zero value is ready for use, and a copy may
// be used at the same time as the original.
type Coach struct {
	// NoTakeBacks forbids it to take cards back from the foundations.
	NoTakeBacks bool

	plan []step // never written to, since copies share it
}

// step is one move of a plan, and the table from which it is made.
type step struct {
	view   solitaire.View
	advice Advice
}

// Advise returns the next move. It reports false if it finds no way to a new
// card or a win, or is cancelled.
func (c *Coach) Advise(ctx context.Context, v solitaire.View) (Advice, bool) {
	for i, s := range c.plan {
		if reflect.DeepEqual(s.view, v) {
			c.plan = c.plan[i:]
			return s.advice, true
		}
	}
	p, err := v.StandIn()
	if err != nil {
		return Advice{}, false
	}
	moves := c.choose(ctx, v)
	if len(moves) == 0 || ctx.Err() != nil {
		return Advice{}, false
	}
	l := follow(p, moves).purposeful().safeFirst()
	c.plan = make([]step, len(l.moves))
	for i, advice := range l.explain() {
		c.plan[i] = step{l.tables[i].View(), advice}
	}
	return c.plan[0].advice, true
}

// Turn returns the moves up to the next unknown card or a win, without their reasons. It returns none if it
// finds no such way, or is cancelled.
func (c *Coach) Turn(ctx context.Context, v solitaire.View) []solitaire.Move { return c.choose(ctx, v) }

// Play lets the coach play a deal alone, and returns its game, won or lost.
func Play(seed solitaire.Seed) (game solitaire.Record, won bool) { return new(Coach).Play(seed) }

// Play is the package's [Play] with this coach's settings.
func (c *Coach) Play(seed solitaire.Seed) (game solitaire.Record, won bool) {
	game.Seed = seed
	p := solitaire.Deal(seed)
	for !p.Won() {
		advice, found := c.Advise(context.Background(), p.View())
		next, err := p.Play(advice.Move)
		if !found || err != nil {
			break
		}
		p, game.Moves = next, append(game.Moves, advice.Move)
	}
	return game, p.Won()
}
