package store

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"

	"diplomat/solitaire/play"
)

// BackUp writes one zip with all that the player has earned, and reports the share that is done. The settings are the
// caller's, and come back as they are in [Restored]. It includes what is only in memory, and needs no folder that can
// be written. Rather than finish what [Store.Restore] would refuse, it returns [ErrBackupTooBig].
func (s *Store) BackUp(ctx context.Context, w io.Writer, settings []byte, report func(share float64)) error {
	s.Reread()
	results := s.Results()
	unfinished := s.unfinishedGames()
	archived := s.archivedGames()
	names := s.noteNames("")
	steps := counter{ctx: ctx, report: report, total: len(archived) + len(names)}
	zip := newPacker(w, s.now())

	for _, id := range archived {
		if data := s.archivedFile(id); data != nil {
			zip.add(path.Join(archiveName, id.String()+gameEnding), data)
		}
		if err := steps.next(zip.err); err != nil {
			return err
		}
	}
	for _, name := range names {
		if n := s.note(name); n.revision > 0 && !isCache(name) {
			zip.add(path.Join(notesName, name+noteEnding), n.encode())
		}
		if err := steps.next(zip.err); err != nil {
			return err
		}
	}
	ways := map[play.ID]int{}
	for _, g := range unfinished {
		name := g.ID().String()
		ways[g.ID()]++
		if ways[g.ID()] > 1 {
			name += fmt.Sprint("-", ways[g.ID()])
		}
		zip.add(path.Join(backupGames, name+gameEnding), encodeGame(g.Record()))
	}
	if settings != nil {
		zip.add(settingsName, settings)
	}
	zip.add(resultsName, encodeResults(results))
	zip.add(seenName, seenFile.encode(s.seenMarks()))
	// This comes after the notes, since reading an old analysis brings out the progress inside it.
	zip.add(progressName, progressFile.encode(s.progressMarks()))
	return zip.finish()
}

// unfinishedGames returns this copy's game, if it is unfinished, and all that wait.
func (s *Store) unfinishedGames() (games []*play.Game) {
	if own := s.savedGame(); own != nil && own.Unfinished() {
		games = append(games, own)
	}
	for _, w := range s.Waiting() {
		games = append(games, w.Game)
	}
	return games
}

// savedGame returns a copy of the game on the table, or nil.
func (s *Store) savedGame() *play.Game {
	s.memory.Lock()
	defer s.memory.Unlock()
	if s.game == nil {
		return nil
	}
	g := s.game.Copy()
	s.clock.catchUp(g)
	return g
}

// archivedGames lists the games in the archive's folder, and those that have yet to reach it.
func (s *Store) archivedGames() []play.ID {
	games := s.archive.list()
	s.memory.Lock()
	defer s.memory.Unlock()
	games = slices.AppendSeq(games, maps.Keys(s.concluded))
	slices.Sort(games)
	return slices.Compact(games)
}

// archivedFile returns a game's record, or nil if there is no whole one.
func (s *Store) archivedFile(id play.ID) []byte {
	s.memory.Lock()
	data := s.concluded[id]
	s.memory.Unlock()
	if data != nil {
		return data
	}
	return s.archive.sound(id)
}

// counter counts the steps of a long job.
type counter struct {
	ctx         context.Context
	report      func(share float64)
	done, total int
}

// next follows a step that ended with an error or nil. It returns what should stop the job, if anything.
func (c *counter) next(outcome error) error {
	if outcome != nil {
		return outcome
	}
	c.done++
	c.report(float64(c.done) / float64(c.total))
	return c.ctx.Err()
}
