package play

import (
	"fmt"
	"slices"
	"time"

	"diplomat/solitaire/deals"
)

// Origin is what a game is to its player. It is settled when the game begins, so that no later change of the date
// or the time zone can make it another. Its zero value is an ordinary deal.
type Origin struct {
	Source Source
	// Day is the date whose daily deal the game is, or 0.
	Day   deals.Day
	Rival Rival
}

// Source is who chose a game's deal.
type Source uint8

// The sources.
const (
	Dealt Source = iota
	FromFriend
	FromFile
)

var sourceNames = []string{Dealt: "", FromFriend: "friend", FromFile: "file"}

// Rival is how a friend did on a deal, by the challenge that they sent. Its zero value is no rival.
type Rival struct {
	Time  time.Duration
	Moves int
}

// Origin returns what the game is to its player.
func (g *Game) Origin() Origin { return g.origin }

// SetOrigin says what the game is to its player.
func (g *Game) SetOrigin(o Origin) { g.origin = o }

// addTo writes the origin into a record's notes.
func (o Origin) addTo(notes map[string]string) {
	if o.Source != Dealt {
		notes["source"] = sourceNames[o.Source]
	}
	if o.Day != 0 {
		notes["daily"] = o.Day.String()
	}
	if o.Rival != (Rival{}) {
		notes["rival"] = fmt.Sprint(int(o.Rival.Time.Seconds()), o.Rival.Moves)
	}
}

// originIn reads a record's notes. Any that it cannot read counts as absent.
func originIn(notes map[string]string) (o Origin) {
	o.Source = Source(max(slices.Index(sourceNames, notes["source"]), 0))
	o.Day, _ = deals.ParseDay(notes["daily"])

	var seconds, moves int
	_, err := fmt.Sscan(notes["rival"], &seconds, &moves)
	if err == nil && seconds >= 0 && moves > 0 {
		o.Source = FromFriend // Version 1.2 noted the rival alone.
		o.Rival = Rival{Time: time.Duration(seconds) * time.Second, Moves: moves}
	}
	return o
}
