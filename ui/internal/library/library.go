// Package library holds what the player has earned: results, the archive, progress, and the cache of analyses.
// It knows no table and no window. Its methods belong on the UI thread, unless they say otherwise.
package library

import (
	"context"
	"io"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/work"
)

// Files is the part of the store that needs no rule of the library's. Its methods may be called from any goroutine.
type Files interface {
	Save(*play.Game)
	SaveClock(*play.Game)
	Results() []play.Result
	Archived(play.ID) (solitaire.Record, error)
	LiveSeeds() []solitaire.Seed
	LastReset() string
	StreamBackup(ctx context.Context, w io.Writer, report func(share float64)) error
	Reread()
	WhyNotSaved() error
	Flush() error
	WaitingGames() []*play.Game
	SetAside() error
}

// Library is the player's data folder.
type Library struct {
	Files
	Analyses Analyses
	Chances  Chances
	Progress Progress
	// OnChange is told when the notices or the results have changed.
	OnChange func()
	// OnRestore is told what a backup has brought.
	OnRestore func(store.Restored)

	store   *store.Store
	loop    work.Loop
	work    *work.Scope
	notices Notices
}

// Notices is what the player should be told about the saved files.
type Notices struct {
	Trouble     store.Trouble
	GameWaiting bool
}

// Open reads a data folder.
func Open(loop work.Loop, dir string) (*Library, store.Found) {
	l := &Library{loop: loop, work: work.NewScope(loop), OnChange: func() {}, OnRestore: func(store.Restored) {}}
	files, found := store.Open(dir, loop.Now, func(latest store.Trouble) {
		loop.Do(func() { l.noteTrouble(latest) })
	})
	l.store = files
	l.Files = files
	l.Analyses = Analyses{files}
	l.Chances = Chances{files}
	l.Progress = Progress{files}
	l.notices = Notices{Trouble: found.Trouble, GameWaiting: found.Waiting}
	return l, found
}

// Notices returns one-time news until it is dismissed, and [store.NotSaved] for as long as it is true.
func (l *Library) Notices() Notices { return l.notices }

func (l *Library) noteTrouble(latest store.Trouble) {
	l.notices.Trouble = l.notices.Trouble&^store.NotSaved | latest
	l.OnChange()
}

// DismissNotices forgets the one-time news.
func (l *Library) DismissNotices() {
	l.notices = Notices{Trouble: l.notices.Trouble & store.NotSaved}
	l.OnChange()
}

// ForgetDamagedGame drops that notice, which is untrue once another game is on the table.
func (l *Library) ForgetDamagedGame() { l.notices.Trouble &^= store.GameDamaged }

// Unplayed picks a deal of a grade, and one that is new to the player if it can.
func (l *Library) Unplayed(grade deals.Grade, besides ...solitaire.Seed) solitaire.Seed {
	return deals.Pick(grade, slices.Concat(l.store.SeenSeeds(), l.store.LiveSeeds(), besides))
}

// SwitchTo returns a waiting game, or nil if it cannot be had. The saved game then waits in its turn.
// It waits for the disk, since a move made meanwhile would be saved over that game.
func (l *Library) SwitchTo(game play.ID) *play.Game {
	other, _ := l.store.SwitchTo(game) // If saving has failed, the store says so itself.
	return other
}

// Close ends the library's work, and waits for the disk. It must be the last call.
func (l *Library) Close() error {
	l.work.End()
	return l.store.Close()
}

// Reset clears the results in the background.
func (l *Library) Reset(done func(error)) {
	var err error
	l.loop.Go(func() { _, err = l.store.Reset() }, func() {
		l.OnChange()
		done(err)
	})
}

// Restore merges a backup. It may be called from any goroutine.
func (l *Library) Restore(ctx context.Context, r io.Reader, report func(share float64)) (store.Restored, error) {
	restored, err := l.store.RestoreContext(ctx, r, report)
	if err != nil {
		return restored, err
	}
	l.loop.Do(func() {
		l.notices.GameWaiting = l.notices.GameWaiting || restored.Waiting
		l.OnRestore(restored)
		l.OnChange()
	})
	return restored, nil
}
