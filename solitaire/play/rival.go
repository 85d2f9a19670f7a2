package play

import (
	"fmt"
	"time"
)

// Rival is how a friend did on a deal, by the challenge that they sent. Its zero value is no rival.
type Rival struct {
	Time  time.Duration
	Moves int
}

// Rival returns whom the game is played against.
func (g *Game) Rival() Rival { return g.rival }

// SetRival says whom the game is played against.
func (g *Game) SetRival(r Rival) { g.rival = r }

// note is the rival as a record holds it: the seconds, and the moves.
func (r Rival) note() string { return fmt.Sprint(int(r.Time.Seconds()), r.Moves) }

func parseRival(note string) Rival {
	var seconds, moves int
	if _, err := fmt.Sscan(note, &seconds, &moves); err != nil || seconds < 0 || moves < 1 {
		return Rival{}
	}
	return Rival{time.Duration(seconds) * time.Second, moves}
}
