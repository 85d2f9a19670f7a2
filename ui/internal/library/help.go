package library

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

// This file is the help rule. It alone decides whether a game counts as helped or as a repeat.
// The modes only tell it what the player has seen.

// Occasion is a moment at which the player sees something, or uses what they have seen.
type Occasion uint8

// The occasions that concern the player's own game.
const (
	Dealt           Occasion = iota // It is laid out.
	DealtFromMemory                 // It is laid out again, because the settings name it as the last one.
	FirstMove                       // Its first move is about to be made.
	Saved                           // It has changed.
	Advised                         // The coach, the tutor, the solver or a review has spoken of it.
	Watched                         // The coach plays it.
	DeadEndReviewed                 // It is reviewed, or practised, while it stands at a dead end.
	Undone                          // A move of it is taken back.
	Winning                         // It is won, and about to give its result.
)

// The occasions that concern another game, which may be of the same deal as the player's own or a waiting one.
const (
	OtherOpened   Occasion = iota + Winning + 1 // Its moves are put on the table as practice.
	OtherReviewed                               // Its moves are gone through.
	SolutionShown                               // The solver shows how its deal is won.
	OtherLeft                                   // The player has played it, and leaves it.
)

// facts is what the rule goes by. Those that are seldom needed are functions.
type facts struct {
	own, other *play.Game // the same, unless the occasion concerns another game

	insight         func() store.Insight // into the deal that the occasion concerns, before it
	openElsewhere   func() bool          // another window has that deal on its table
	deadEndReviewed func() bool
	nothingSeen     func() bool // no deal at all is known to have been seen
}

// consequence is what an occasion leaves behind.
type consequence struct {
	aids            play.Aids     // of the player's games at stake of that deal
	insight         store.Insight // into the deal that the occasion concerns
	deadEndReviewed bool
}

// aidsOfInsight says what a game starts with, when so much of its deal has been seen.
var aidsOfInsight = [...]play.Aids{store.Seen: play.Repeat, store.Solved: play.Repeat | play.Hint}

func ruleForOwnGame(occasion Occasion, f facts) (c consequence) {
	helped := f.own.Aids().Has(play.Hint)
	switch occasion {
	case Dealt:
		c.aids = aidsOfInsight[f.insight()]
	case DealtFromMemory:
		c.aids = aidsOfInsight[f.insight()]
		if f.nothingSeen() { // The folder that knew whether it was played is gone.
			c.aids = play.Repeat
		}
	case FirstMove:
		if f.own.Aids() == 0 { // Another window may have played the deal since it was laid out.
			c.aids = aidsOfInsight[f.insight()]
		}
		c.insight = lookAhead(f)
	case Saved:
		if f.own.Started() || f.own.Aids() != 0 {
			c.insight = store.Seen
		}
	case Advised:
		c = consequence{aids: play.Hint, insight: store.Seen}
	case Watched:
		c = consequence{aids: play.Hint, insight: store.Solved}
	case DeadEndReviewed: // It stays a loss without help, unless the player undoes.
		c.deadEndReviewed = true
	case Undone:
		if !helped && f.deadEndReviewed() {
			c.aids = play.Hint
		}
	case Winning:
		// A helped game's moves may all be the coach's, and another window may have shown a solution since the deal.
		if helped || f.insight() == store.Solved {
			c = consequence{aids: play.Hint, insight: store.Solved}
		}
	}
	return c
}

func ruleForOtherGame(occasion Occasion, f facts) (c consequence) {
	switch occasion {
	case OtherOpened, OtherReviewed:
		c.insight = max(store.Seen, lookAhead(f))
		c.aids = play.Hint
	case SolutionShown:
		c.insight = store.Solved
	case OtherLeft:
		c.aids = play.Repeat | f.other.Aids()&play.Hint
		if f.other.Standing() == play.Practice {
			c.aids |= play.Hint
		}
	}
	return c
}

// lookAhead is what comes of looking into a deal while another window is playing it.
// That gives the game there more than a repeat would have.
func lookAhead(f facts) store.Insight {
	if f.insight() != store.Unseen && f.openElsewhere() {
		return store.Solved
	}
	return store.Unseen
}

// Witness applies the help rule to an occasion in the player's own game.
func (l *Library) Witness(occasion Occasion, own *play.Game) {
	c := ruleForOwnGame(occasion, l.factsOf(own, own))
	own.Note(c.aids)
	l.store.See(own.Seed(), c.insight)
	if c.deadEndReviewed {
		l.Progress.MarkReviewed(own.ID())
	}
}

// WitnessOther applies the help rule to an occasion that concerns another game. Its aids go to every game at stake
// that has the same deal, whether that is the player's own or a waiting one.
func (l *Library) WitnessOther(occasion Occasion, own, other *play.Game) {
	c := ruleForOtherGame(occasion, l.factsOf(own, other))
	l.store.See(other.Seed(), c.insight)
	// The player's own finished games have told what they show already, as they were played.
	if (occasion == OtherOpened || occasion == OtherReviewed) && other.Standing() == play.Practice {
		l.noteIfSolution(other.Record())
	}
	gains := func(g *play.Game) bool {
		return g != other && g.Seed() == other.Seed() && g.AtStake() && g.Aids()|c.aids != g.Aids()
	}
	if gains(own) {
		own.Note(c.aids)
	}
	for _, w := range l.Waiting() {
		if gains(w.Game) && !w.Elsewhere {
			aided := w.Copy()
			aided.Note(c.aids)
			l.SetAside(aided)
		}
	}
}

func (l *Library) factsOf(own, other *play.Game) facts {
	return facts{
		own:             own,
		other:           other,
		insight:         func() store.Insight { return l.store.InsightInto(other.Seed()) },
		openElsewhere:   func() bool { return slices.Contains(l.store.LiveSeeds(), other.Seed()) },
		deadEndReviewed: func() bool { return l.Progress.WasReviewed(own.ID()) },
		nothingSeen:     func() bool { return len(l.store.SeenSeeds()) == 0 },
	}
}

// noteIfSolution searches in the background. It is not stopped by anything, since what was seen must stay seen.
func (l *Library) noteIfSolution(record solitaire.Record) {
	l.loop.Go(func() {
		if isAllButWon(record) {
			l.store.See(record.Seed, store.Solved)
		}
	}, func() {})
}

// isAllButWon knows a solution that lacks only its last moves. Undone moves count, since they can be redone.
func isAllButWon(record solitaire.Record) bool {
	const (
		lastDraws = 15
		glance    = 20_000 // positions
	)
	record.Moves = slices.Concat(record.Moves, record.Redo)
	end, _ := record.Replay()
	if end.Len(solitaire.Stock) > lastDraws {
		return false
	}
	verdict, _ := solver.Solve(context.Background(), end, solver.Budget{Positions: glance})
	return verdict == solver.Winnable
}
