// Package game is the mode in which the player's own game is played. It lasts as long as the program, and waits
// while another mode has the table.
package game

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Mode is the game on the table.
type Mode struct {
	mode.Base
	Clock    *Clock
	Adviser  *mode.Adviser
	Tutor    *Tutor
	Guidance *Guidance
	Dealer   *Dealer
	// SendsUp makes safe cards go up by themselves.
	SendsUp bool

	game     *play.Game
	deadEnd  bool
	checking *work.Task // for a dead end
}

// New puts a game on the table.
func New(shared mode.Shared, launch Launch) *Mode {
	m := &Mode{Base: mode.NewBase(shared, nil)}
	m.checking = m.Work.NewTask()
	m.Clock = &Clock{mode: m, tick: m.Work.NewTimer()}
	m.Adviser = mode.NewAdviser(&m.Base, m.playWithSafeCards)
	m.Tutor = &Tutor{mode: m, judging: m.Work.NewTask()}
	m.Guidance = &Guidance{mode: m}
	m.Dealer = &Dealer{mode: m, tidying: m.Work.NewTask()}
	m.Listen(m.hear)
	m.Dealer.open(launch)
	return m
}

// Game implements [mode.Mode].
func (m *Mode) Game() *play.Game { return m.game }

// IsJudging implements [mode.Mode].
func (m *Mode) IsJudging() bool { return m.Tutor.judging.Running() }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	unfinished := !m.Position().Won()
	switch c {
	case mode.Undo:
		return mode.When(m.game.CanUndo(), m.undo)
	case mode.Redo:
		return mode.When(m.game.CanRedo(), m.redo)
	case mode.SendUp:
		return mode.When(unfinished, m.sendUp)
	case mode.Hint:
		return mode.When(unfinished, m.hint)
	case mode.Watch:
		return mode.When(unfinished, m.watch)
	case mode.PlayHint:
		if m.Adviser.HasHint() {
			return mode.Always(m.Adviser.PlayHint)
		}
	case mode.Cancel:
		if m.Adviser.IsBusy() || m.Tutor.Warning() != nil {
			return mode.Always(m.Cancel)
		}
	case mode.Pause:
		if m.Show() == nil {
			return mode.When(m.game.UnderWay(), m.Clock.TogglePause)
		}
	}
	return m.Base.Action(c)
}

// Touch implements [mode.Mode]. Asking whether the game can be won goes on, since that takes a while.
// So does the tutor's warning, which the touch may be about to ignore.
func (m *Mode) Touch() {
	if m.Show() != nil || m.Adviser.HasHint() {
		m.Cancel()
	}
}

// Cancel ends whatever is going on besides the player's own moves.
func (m *Mode) Cancel() {
	m.Adviser.Stop()
	m.Tutor.withdraw()
	m.Changed()
}

// StopWatching ends a show, and all thinking for it.
func (m *Mode) StopWatching() {
	if m.Show() != nil {
		m.Cancel()
	}
}

// hear is the mode's first listener, so the game is saved before the window shows a change.
func (m *Mode) hear(event mode.Event) {
	switch event.(type) {
	case mode.Moved, mode.Rewound, mode.Dealt:
		m.afterMove()
	case mode.Changed:
		m.Clock.run()
	}
}

// afterMove ends all that was about the last position.
func (m *Mode) afterMove() {
	m.Tutor.withdraw()
	m.Guidance.resting = false
	m.deadEnd = false
	m.lookForDeadEnd()
	m.save()
}

func (m *Mode) save() {
	m.Library.Witness(library.Saved, m.game)
	if m.Position().Won() && m.game.Standing() == play.WillCount {
		m.Library.Witness(library.Winning, m.game)
		m.Library.Conclude(m.game)
	}
	m.Library.Save(m.game)
}

// Witness tells the help rule of an occasion in this game, and saves what comes of it.
func (m *Mode) Witness(occasion library.Occasion) {
	before := m.game.Aids()
	m.Library.Witness(occasion, m.game)
	if m.game.Aids() != before {
		m.save()
	}
}

// DeadEnd reports whether it is proved that no moves can turn a card or win.
func (m *Mode) DeadEnd() bool { return m.deadEnd }

// lookForDeadEnd is the only thinking that runs unasked, and takes a moment at most.
func (m *Mode) lookForDeadEnd() {
	m.checking.Stop()
	p := m.Position()
	if p.Len(solitaire.Stock) > 0 || p.Won() {
		return
	}
	var dead bool
	m.checking.Start(func(ctx context.Context) { dead = solver.DeadEnd(ctx, p.View()) }, func() {
		m.deadEnd = dead
		if dead {
			m.StopWatching()
			m.Changed()
		}
	})
}

// Flush waits until the game is on the disk, or cannot be put there.
func (m *Mode) Flush() error {
	m.Library.Save(m.game)
	return m.Library.Flush()
}

// Close implements [mode.Mode].
func (m *Mode) Close() {
	m.Base.Close()
	m.game.Pause()
	m.Library.Save(m.game)
}
