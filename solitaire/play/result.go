package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"diplomat/solitaire"
)

// ID identifies one attempt at a deal, so that its result counts once.
type ID uint64

func newID() ID { return ID(rand.Uint64()) }

func (id ID) String() string { return fmt.Sprintf("%016x", uint64(id)) }

// ParseID reads what [ID.String] wrote.
func ParseID(text string) (ID, error) {
	id, err := strconv.ParseUint(text, 16, 64)
	return ID(id), err
}

// Aids is the set of things that made a game easier. Nothing ever leaves it.
type Aids uint8

// The aids.
const (
	Undo     Aids = 1 << iota
	Hint          // any advice from the coach or the solver
	TakeBack      // a card came back from the foundations
	Repeat        // the seed had been played before
)

var aidNames = [...]string{"undo", "hint", "takeback", "repeat"}

// Has reports whether the set holds aid.
func (a Aids) Has(aid Aids) bool { return a&aid != 0 }

// String lists the aids as files hold them: "undo+hint", or "none".
func (a Aids) String() string {
	var names []string
	for i, name := range aidNames {
		if a.Has(1 << i) {
			names = append(names, name)
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, "+")
}

// ParseAids reads what [Aids.String] wrote.
func ParseAids(text string) (aids Aids, err error) {
	for name := range strings.SplitSeq(text, "+") {
		if i := slices.Index(aidNames[:], name); i >= 0 {
			aids |= 1 << i
		} else if name != "none" {
			return aids, fmt.Errorf("unknown aid %q", name)
		}
	}
	return aids, nil
}

// Note records that an aid was used.
func (g *Game) Note(aid Aids) { g.aids |= aid }

// Aids returns the aids used so far.
func (g *Game) Aids() Aids { return g.aids }

// Result is how a game ended.
type Result struct {
	ID                 ID
	Seed               solitaire.Seed
	Date               time.Time
	Won                bool
	Time               time.Duration
	Moves, SingleMoves int
	Aids               Aids
}

// Clean reports whether the game was won without any aid.
func (r Result) Clean() bool { return r.Won && r.Aids == 0 }

// Conclude ends the game as it stands, won or lost, and returns its result.
// It does so once: what is played afterwards changes no result. A game without a
// move has no result.
func (g *Game) Conclude() (Result, bool) {
	if g.Practice() || !g.Started() {
		return Result{}, false
	}
	g.standing = Counted
	p := g.Position()
	return Result{
		ID: g.id, Seed: g.seed, Date: g.clock.now().UTC().Truncate(time.Second), Won: p.Won(),
		Time:  g.clock.Elapsed().Truncate(time.Millisecond),
		Moves: p.Moves(), SingleMoves: p.SingleMoves(), Aids: g.aids,
	}, true
}
