package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"diplomat/solitaire/play"
)

// ErrCannotStore says that a backup is sound, but could not be put into the data folder. The disk's own error
// comes with it.
var ErrCannotStore = errors.New("the backup could not be stored")

// Restored is what a backup brought.
type Restored struct {
	// Added and Known count its results that were new, and that were here already.
	Added, Known int
	// Games counts its unfinished games that were new here, or at a later move. They are now waiting ones.
	Games int
	// Settings are as [Store.BackUp] was given them, or nil.
	Settings []byte
}

// Restore merges a file from [Store.BackUp] or [Store.Reset] with what is here, and reports the share that is done.
// It removes nothing, and after an error it has changed nothing.
func (s *Store) Restore(ctx context.Context, r io.Reader, report func(share float64)) (Restored, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBackupBytes+1))
	if err != nil {
		return Restored{}, err
	}
	b, err := decodeBackup(ctx, data, func(share float64) { report(share / 2) })
	if err != nil {
		return Restored{}, err
	}
	restored, err := s.adopt(ctx, b, func(share float64) { report((1 + share) / 2) })
	switch {
	case err == nil:
		return restored, nil
	case ctx.Err() != nil:
		return Restored{}, ctx.Err()
	}
	return Restored{}, fmt.Errorf("%w: %w", ErrCannotStore, err)
}

// adopt puts a backup into the data folder as one change.
func (s *Store) adopt(ctx context.Context, b backup, report func(share float64)) (restored Restored, err error) {
	s.Reread()
	if err := s.Flush(); err != nil {
		return restored, err
	}
	c, err := beginChange(s.dir)
	if err != nil {
		return restored, err
	}
	defer c.end()

	// The bulk takes a while, and needs no lock, so saving goes on meanwhile.
	steps := counter{ctx: ctx, report: report, total: len(b.archived) + len(b.notes)}
	for id, data := range b.archived {
		if err := steps.next(s.stageArchived(c, id, data)); err != nil {
			return restored, err
		}
	}
	for name, n := range b.notes {
		b.progress = append(b.progress, drillsInside(name, n, s.now())...)
		if err := steps.next(s.stageNote(c, name, n)); err != nil {
			return restored, err
		}
	}
	err = s.afterFlush(func() error {
		return s.rework(func() error {
			restored, err = s.commitBackup(c, b)
			return err
		})
	})
	return restored, err
}

func (s *Store) stageArchived(c *change, id play.ID, data []byte) error {
	if s.archive.sound(id) != nil {
		return nil
	}
	return c.put(s.archive.path(id), data)
}

func (s *Store) stageNote(c *change, name string, n note) error {
	_, err := s.noteOnDisk(name)
	isEarned := noteName.MatchString(name) && !isCache(name)
	if !isEarned || errors.Is(err, errNewerFile) || n.revision <= s.note(name).revision {
		return nil
	}
	return c.put(s.notePath(name), n.encode())
}

// commitBackup stages the files that running copies share, and then commits all. It needs both locks.
func (s *Store) commitBackup(c *change, b backup) (restored Restored, err error) {
	results := union(nil, b.results)
	seen := slices.Concat(b.seen, seenByResults(results))
	if err := seenFile.stage(c, s.dir, seen); err != nil {
		return restored, err
	}
	if err := progressFile.stage(c, s.dir, b.progress); err != nil {
		return restored, err
	}
	restored.Added, err = s.ledger.stage(c, results, s.now())
	if err != nil {
		return restored, err
	}
	restored.Known = len(results) - restored.Added

	arrived := s.gamesThatAdd(b)
	for _, w := range arrived {
		if err := c.put(s.waitingPath(w.file), encodeGame(w.Record())); err != nil {
			return restored, err
		}
	}
	if err := c.commit(); err != nil {
		return restored, err
	}
	_, _ = s.ledger.load() // The files are in place, so a failure here is mended by the next save.
	s.adoptResults(0)
	s.dropSuperseded(arrived)
	s.lookAround()
	s.noteOldReviews(func(name string) bool { return b.notes[name].revision > 0 })
	restored.Games = len(arrived)
	restored.Settings = b.settings
	return restored, nil
}
