// Package library holds what the player has earned: results, the archive, progress, and the cache of reviews.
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
	"diplomat/solitaire/teacher"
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
	BackUp(ctx context.Context, w io.Writer, settings []byte, report func(share float64)) error
	WhyNotSaved() error
	Flush() error
	Waiting() []store.Waiting
	SetAside(*play.Game)
	TakeUp(*play.Game) *play.Game
	Discard(*play.Game)
}

// Library is the player's data folder.
type Library struct {
	Files
	Cache    Cache
	Progress Progress
	// OnChange is told when the troubles, the results or the waiting games may have changed.
	OnChange func()
	// OnRestore is told when a backup has been merged.
	OnRestore func()

	store   *store.Store
	loop    work.Loop
	work    *work.Scope
	trouble store.Trouble
	// studied holds the finished games that have been looked into, with nil for one whose moves are not kept.
	studied map[play.ID]*teacher.Review
}

// Open reads a data folder.
func Open(loop work.Loop, dir string) (*Library, store.Found) {
	l := &Library{loop: loop, work: work.NewScope(loop), OnChange: func() {}, OnRestore: func() {}}
	files, found := store.Open(dir, loop.WallClock, func(latest store.Trouble) {
		loop.Do(func() { l.noteTrouble(latest) })
	})
	l.store = files
	l.Files = files
	l.Cache = Cache{store: files}
	l.studied = map[play.ID]*teacher.Review{}
	l.Progress = Progress{files.Progress()}
	l.trouble = found.Trouble
	return l, found
}

// Trouble returns one-time news until it is dismissed, and [store.NotSaved] for as long as it is true.
func (l *Library) Trouble() store.Trouble { return l.trouble }

func (l *Library) noteTrouble(latest store.Trouble) {
	l.trouble = l.trouble&^store.NotSaved | latest
	l.OnChange()
}

// DismissTrouble forgets the one-time news.
func (l *Library) DismissTrouble() {
	l.trouble &= store.NotSaved
	l.OnChange()
}

// Reread learns in the background what other windows have done, and then calls done.
func (l *Library) Reread(done func()) {
	l.work.NewTask().Start(func(context.Context) { l.store.Reread() }, func() {
		l.OnChange()
		done()
	})
}

// Unplayed picks a deal of a grade, and one that is new to the player if it can.
func (l *Library) Unplayed(grade deals.Grade, besides ...solitaire.Seed) solitaire.Seed {
	return deals.Pick(grade, slices.Concat(l.store.SeenSeeds(), l.store.LiveSeeds(), besides))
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
	restored, err := l.store.Restore(ctx, r, report)
	if err != nil {
		return restored, err
	}
	l.loop.Do(func() {
		clear(l.studied) // The backup may have brought moves that were missing.
		l.OnRestore()
		l.OnChange()
	})
	return restored, nil
}
