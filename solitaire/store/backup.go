package store

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"diplomat/solitaire/play"
)

// BackUp is [Store.StreamBackup], but writes nothing unless the backup is complete.
func (s *Store) BackUp(w io.Writer) error {
	var whole bytes.Buffer
	if err := s.StreamBackup(context.Background(), &whole, func(float64) {}); err != nil {
		return err
	}
	_, err := whole.WriteTo(w)
	return err
}

// StreamBackup writes one zip with the results, the archive, the insights, the
// progress, the notes and the games under way, and reports the share that is done.
// It includes what is only in memory, and needs no folder that can be written.
// Rather than finish what [Store.Restore] would refuse, it returns [ErrBackupTooBig].
func (s *Store) StreamBackup(ctx context.Context, w io.Writer, report func(share float64)) error {
	s.Reread()
	_ = s.Flush() // This is only to learn other copies' results.
	s.lookAround()
	results := s.Results()
	unfinished := s.gamesOnTables()
	archived := s.archivedGames()
	noteNames := s.NoteNames("")
	steps := counter{ctx: ctx, report: report, total: len(archived) + len(noteNames)}
	zip := newPacker(w, s.slots.now())

	for _, id := range archived {
		if data := s.archivedFile(id); data != nil {
			zip.add(path.Join(archiveName, id.String()+gameEnding), data)
		}
		if err := steps.next(zip.err); err != nil {
			return err
		}
	}
	for _, name := range noteNames {
		n := s.note(name)
		// An analysis can be made again. That of a game under way stays, since it shows that the game was reviewed.
		game, isAnalysis := analysedGame(name)
		if n.revision > 0 && (!isAnalysis || unfinished[game] != nil) {
			zip.add(path.Join(notesName, name+noteEnding), n.encode())
		}
		if err := steps.next(zip.err); err != nil {
			return err
		}
	}
	for id, data := range unfinished {
		zip.add(path.Join(backupGames, id.String()+gameEnding), data)
	}
	zip.add(resultsName, encodeResults(results))
	zip.add(seenName, seenFile.encode(s.seenMarks()))
	// This comes after the notes, since reading an old analysis brings out the progress inside it.
	zip.add(progressName, progressFile.encode(s.progressMarks()))
	return zip.finish()
}

// gamesOnTables returns this copy's game, and the games under way in all other slots.
func (s *Store) gamesOnTables() records {
	games := records{}
	for place, g := range s.slots.games() {
		if !s.slots.isOwn(place) && g.UnderWay() {
			games[g.ID()] = encodeGame(g.Record())
		}
	}
	s.memory.Lock()
	record := s.game
	clock := s.clock
	s.memory.Unlock()
	if record != nil {
		g, _ := play.Restore(*record, s.slots.now) // A game wrote it, so it is sound.
		clock.catchUp(g)
		games[g.ID()] = encodeGame(g.Record())
	}
	return games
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

// resetPattern matches the files that resets leave, which sort by date.
const resetPattern = "results-backup-*.txt"

// LastReset returns the path of the file that the latest [Store.Reset] left, or "" if there is none.
func (s *Store) LastReset() string {
	names, _ := fs.Glob(os.DirFS(s.slots.dir), resetPattern)
	if len(names) == 0 {
		return ""
	}
	return filepath.Join(s.slots.dir, slices.Max(names))
}
