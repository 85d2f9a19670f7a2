package play

// Standing says how a game relates to the statistics.
type Standing uint8

// The standings.
const (
	WillCount Standing = iota // its result is still to come
	Counted                   // it has given its result
	Practice                  // it never gives one
)

// Standing returns how the game relates to the statistics.
func (g *Game) Standing() Standing { return g.standing }

// Practice reports whether the game can no longer yield a result.
func (g *Game) Practice() bool { return g.standing != WillCount }
