package review

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/library"
)

// Findings is what is known of the game so far. The missed chances come within a moment, and the turns one by one.
type Findings struct {
	// Chances is nil until they are found.
	Chances  *steps.Chances
	Turns    []analysis.Turn
	Analysed bool // Turns holds them all.
	// Mistakes are those among the turns, without one that only repeats the one before.
	Mistakes []Mistake

	mode *Mode
}

// Mistake is a turn that is proved to have cost much, and what was better.
type Mistake struct {
	analysis.Turn
	// Fork is the move at which the game leaves the better line, and Steps are the rest of that line.
	// There are none if it was better to draw at once.
	Fork  int
	Steps []steps.Step
	// Goal is what the steps come to, if HasGoal is set.
	Goal    steps.Goal
	HasGoal bool
}

func startFindings(m *Mode) *Findings {
	f := &Findings{mode: m}
	game := m.Game().ID()
	if m.Game().Standing() == play.Practice { // Its moves may be anybody's, so nothing is kept of it.
		game = 0
	}
	record := solitaire.Record{Seed: m.Game().Seed(), Moves: m.moves}
	f.findChances(game, record)
	f.analyse(game, record)
	return f
}

func (f *Findings) findChances(game play.ID, record solitaire.Record) {
	m := f.mode
	var chances steps.Chances
	m.Work.NewTask().Start(func(ctx context.Context) {
		chances, _ = m.Library.Cache.Chances(ctx, game, record) // It fails only if it is stopped.
	}, func() {
		if m.subject.GoesOn { // What is on the table now is not missed yet.
			chances.Missed = slices.DeleteFunc(chances.Missed, func(missed steps.Missed) bool { return missed.AtEnd })
		}
		f.Chances = &chances
		m.Changed()
	})
}

func (f *Findings) analyse(game play.ID, record solitaire.Record) {
	m := f.mode
	task := m.Work.NewTask()
	var all []analysis.Turn
	task.Start(func(ctx context.Context) {
		if all = m.Library.Cache.Load(game, record.Moves).Turns; all != nil {
			return
		}
		var err error
		all, err = analysis.Analyse(ctx, record, func(turn analysis.Turn) {
			task.Report(ctx, func() {
				f.add(turn)
				m.Changed()
			})
		})
		if err == nil {
			m.Library.Cache.Keep(game, record.Moves, library.Study{Turns: all})
		}
	}, func() {
		f.finish(all)
		m.Changed()
	})
}

func (f *Findings) finish(all []analysis.Turn) {
	for _, turn := range all[len(f.Turns):] {
		f.add(turn)
	}
	f.Analysed = true
}

func (f *Findings) add(turn analysis.Turn) {
	f.Turns = append(f.Turns, turn)
	if !turn.IsMistake() {
		return
	}
	fork, better := f.fork(turn)
	view := f.mode.After(fork).View()
	mistake := Mistake{Turn: turn, Fork: fork, Steps: steps.Cut(view, better)}
	mistake.Goal, mistake.HasGoal = steps.GoalOf(view, better)
	repeats := func(earlier Mistake) bool {
		return mistake.HasGoal && earlier.HasGoal && earlier.Goal.Same(mistake.Goal)
	}
	if !slices.ContainsFunc(f.Mistakes, repeats) {
		f.Mistakes = append(f.Mistakes, mistake)
	}
}

// fork returns the move at which a turn leaves its better line, and the rest of that line.
// A run that was moved card by card does not leave it.
func (f *Findings) fork(turn analysis.Turn) (move int, better []solitaire.Move) {
	after := f.mode.After
	last := max(turn.End-1, turn.Move)
	move = turn.Move
	for better = turn.Better; len(better) > 1; better = better[1:] {
		from := after(move)
		reached, _ := from.Play(better[0])
		next := move + 1
		if next <= last && !after(next).SameCards(reached) {
			next = move + reached.SingleMoves() - from.SingleMoves()
		}
		if next > last || !after(next).SameCards(reached) {
			break
		}
		move = next
	}
	return move, better
}

// TurnAt returns the turn that a move belongs to, if it is analysed.
func (f *Findings) TurnAt(move int) (analysis.Turn, bool) {
	for _, turn := range slices.Backward(f.Turns) {
		if turn.Move <= move {
			return turn, move < turn.End || f.Analysed
		}
	}
	return analysis.Turn{}, false
}

// ChanceAt is the chance of a win after so many moves, if it is known. It is the one source of that figure,
// for the bar, the graph and the words. It holds through a turn, and changes with the card that ends it.
func (f *Findings) ChanceAt(move int) (chance float64, known bool) {
	turn, known := f.TurnAt(move)
	if move >= turn.End && turn.End > turn.Move {
		return min(max(turn.Chance-turn.Cost+turn.Luck, 0), 1), known
	}
	return turn.Chance, known
}

// CardAfter returns the unknown card that a turn brought to light, if it was finished.
func (f *Findings) CardAfter(turn analysis.Turn) (solitaire.Card, bool) {
	before := f.mode.After(turn.Move)
	after := f.mode.After(turn.End)
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if hidden := after.FaceDown(pile); hidden < before.FaceDown(pile) {
			return before.Cards(pile)[hidden], true
		}
	}
	return 0, false
}

// Missed returns the missed chances, in order.
func (f *Findings) Missed() []steps.Missed {
	if f.Chances == nil {
		return nil
	}
	return f.Chances.Missed
}

// MissedAt returns the chance that was missed after so many moves, if one was.
func (f *Findings) MissedAt(move int) (steps.Missed, bool) {
	i := slices.IndexFunc(f.Missed(), func(missed steps.Missed) bool { return missed.Move == move })
	if i < 0 {
		return steps.Missed{}, false
	}
	return f.Missed()[i], true
}

// MistakeAt returns the mistake that was made after so many moves, if one was.
func (f *Findings) MistakeAt(move int) (Mistake, bool) {
	i := slices.IndexFunc(f.Mistakes, func(mistake Mistake) bool { return mistake.Fork == move })
	if i < 0 {
		return Mistake{}, false
	}
	return f.Mistakes[i], true
}

// moments lists the moves of the missed chances and the mistakes, in order.
func (f *Findings) moments() (moves []int) {
	for _, missed := range f.Missed() {
		moves = append(moves, missed.Move)
	}
	for _, mistake := range f.Mistakes {
		moves = append(moves, mistake.Fork)
	}
	slices.Sort(moves)
	return moves
}

func (f *Findings) momentAfter(at int) (move int, found bool) {
	for _, move := range f.moments() {
		if move > at {
			return move, true
		}
	}
	return 0, false
}

func (f *Findings) momentBefore(at int) (move int, found bool) {
	for _, move := range slices.Backward(f.moments()) {
		if move < at {
			return move, true
		}
	}
	return 0, false
}
