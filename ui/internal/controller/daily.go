package controller

import (
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
)

// Mark is how far the player has come with a deal.
type Mark uint8

// The marks.
const (
	Untried Mark = iota
	Tried
	Won
	WonCleanly
)

// Today is the player's local date.
func (c *Controller) Today() deals.Day { return deals.DayOf(c.loop.Now()) }

// Marks derives the best mark of each deal from the results, and from the game on the table.
func (c *Controller) Marks() map[solitaire.Seed]Mark {
	marks := map[solitaire.Seed]Mark{}
	if c.AtStake() {
		marks[c.game.Seed()] = Tried
	}
	for _, r := range c.Results() {
		mark := Tried
		if r.Clean() {
			mark = WonCleanly
		} else if r.Won {
			mark = Won
		}
		marks[r.Seed] = max(marks[r.Seed], mark)
	}
	return marks
}

// Day returns the day whose deal is on the table, if it is that of today or an earlier day.
func (c *Controller) Day() (day deals.Day, daily bool) {
	if today := c.Today(); c.game.Seed() == deals.Daily(today) {
		return today, true
	}
	day, daily = deals.DayOfSeed(c.game.Seed())
	return day, daily && day < c.Today()
}
