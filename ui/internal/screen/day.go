package screen

import (
	"diplomat/solitaire/deals"
)

// Today is the player's local date. It is read whenever it is used, since the app may stay open past midnight.
func (f *Frame) Today() deals.Day { return deals.DayOf(f.Loop.WallClock()) }
