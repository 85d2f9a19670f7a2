package screen

import (
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
)

// Today is the player's local date. It is read whenever it is used, since the app may stay open past midnight.
func (f *Frame) Today() deals.Day { return deals.DayOf(f.Loop.Now()) }

// DayOfDeal returns the day whose deal a seed is, if that is today or an earlier day.
func (f *Frame) DayOfDeal(seed solitaire.Seed) (day deals.Day, daily bool) {
	return deals.DayUpTo(seed, f.Today())
}
