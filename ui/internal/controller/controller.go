// Package controller is what the player is doing: the game, the store, the
// coach and the background work. It tells its listeners what happened, and knows
// no window. All its methods belong on the UI thread, unless they say otherwise.
package controller

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
)

// Controller owns the game in progress.
type Controller struct {
	loop      Loop
	store     *store.Store
	listeners []func(Event)

	game     *play.Game
	coach    coach.Coach
	activity Activity
	thought  thought
	show     *Show // nil unless watching
	pace     Pace  // of every show
	hint     hinting
	deadEnd  bool
	checking task // for a dead end
	drilling task
	tutor    tutor

	paused   bool
	holds    Hold
	tick     timer
	notices  Notices
	newcomer bool

	// SendsUp makes safe cards go up by themselves.
	SendsUp bool
}

// Launch is what the controller starts from.
type Launch struct {
	DataDir string
	// Asked is the seed on the command line, and Last the one on the table last time; 0 if none.
	Asked, Last solitaire.Seed
	// Grade is that of a new deal.
	Grade deals.Grade
}

// Open reads the store and puts a game on the table.
func Open(l Loop, launch Launch) *Controller {
	c := &Controller{loop: l}
	var found store.Found
	c.store, found = store.Open(launch.DataDir, l.Now, func(t store.Trouble) { l.Do(func() { c.noteTrouble(t) }) })
	c.notices = Notices{Trouble: found.Trouble, GameWaiting: found.Waiting}
	c.newcomer = found.Game == nil && len(c.store.Results()) == 0 && launch.Last == 0
	c.begin(c.firstGame(found, launch))
	return c
}

// firstGame is the saved game, unless it is over or a seed can replace it at no cost.
func (c *Controller) firstGame(found store.Found, launch Launch) *play.Game {
	switch saved := found.Game; {
	case saved != nil && (launch.Asked == 0 || launch.Asked == saved.Seed() || isAtStake(saved)):
		return saved
	case launch.Asked != 0:
		return c.newGame(launch.Asked)
	case c.newcomer:
		return c.newGame(c.unplayed(deals.Easy))
	case !found.Finished && launch.Last != 0 && !slices.Contains(c.store.LiveSeeds(), launch.Last):
		if len(c.store.SeenSeeds()) == 0 { // the folder that knew whether it was played is gone
			c.store.See(launch.Last, store.Seen)
		}
		return c.newGame(launch.Last)
	}
	return c.newGame(c.unplayed(launch.Grade))
}

// Game returns the game on the table, to be read but not changed.
func (c *Controller) Game() *play.Game { return c.game }

// Newcomer reports whether this is the first launch, and the player has yet to move or to answer the welcome.
func (c *Controller) Newcomer() bool { return c.newcomer }

// EndWelcome follows the player's answer.
func (c *Controller) EndWelcome() {
	c.newcomer = false
	c.changed()
}

// Listen adds a listener.
func (c *Controller) Listen(listener func(Event)) { c.listeners = append(c.listeners, listener) }

func (c *Controller) tell(event Event) {
	for _, listener := range c.listeners {
		listener(event)
	}
}

// moved follows every change of position, and so ends all that was about the last one.
func (c *Controller) moved(event Event) {
	if c.activity != Watching || c.game.Position().Won() {
		c.become(Idle)
	}
	c.deadEnd = false
	c.lookForDeadEnd()
	c.weighDraw()
	c.save()
	c.tell(event)
	c.changed()
}

// save follows every change to the game.
func (c *Controller) save() {
	if c.game.Started() || c.game.Aids() != 0 {
		c.store.See(c.game.Seed(), store.Seen)
	}
	if c.game.Position().Won() {
		c.concludeWin()
	}
	c.store.Save(c.game)
}

// changed follows every change of state.
func (c *Controller) changed() {
	c.runClock()
	c.tell(Changed{})
}
